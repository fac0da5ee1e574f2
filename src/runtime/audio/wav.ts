import { inBlocks, type Work } from './mix.js';
import { SAMPLE_RATE } from './voice.js';

const HEADER_BYTES = 44;
/** A multiple of three, so that the pieces of base64 join without padding. */
const BASE64_CHUNK = 3 * 4096;

function writeHeader(file: DataView): void {
  const ascii = (at: number, text: string): void =>
    [...text].forEach((letter, index) => file.setUint8(at + index, letter.charCodeAt(0)));
  ascii(0, 'RIFF');
  file.setUint32(4, file.byteLength - 8, true);
  ascii(8, 'WAVEfmt ');
  file.setUint32(16, 16, true); // Length of the format chunk
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // Mono
  file.setUint32(24, SAMPLE_RATE, true);
  file.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second
  file.setUint16(32, 2, true); // Bytes a sample
  file.setUint16(34, 16, true); // Bits a sample
  ascii(36, 'data');
  file.setUint32(40, file.byteLength - HEADER_BYTES, true);
}

/** Joins clips in one WAV `data:` URI, the only source that howler can play under a strict CSP. */
export function* encodeWav(clips: Float32Array[]): Work<string> {
  const length = clips.reduce((sum, clip) => sum + clip.length, 0);
  const bytes = new Uint8Array(HEADER_BYTES + length * 2);
  const file = new DataView(bytes.buffer);
  writeHeader(file);

  let at = HEADER_BYTES;
  for (const clip of clips) {
    yield* inBlocks(clip.length, (from, to) => {
      for (let index = from; index < to; index++, at += 2) {
        file.setInt16(at, Math.round((clip[index] as number) * 0x7fff), true);
      }
    });
  }

  let uri = 'data:audio/wav;base64,';
  for (let from = 0; from < bytes.length; from += BASE64_CHUNK) {
    const chunk = bytes.subarray(from, from + BASE64_CHUNK);
    uri += btoa(Reflect.apply(String.fromCharCode, null, chunk) as string);
    yield;
  }
  return uri;
}
