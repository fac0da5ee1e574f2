import { renderEffect, renderMusic, type Work } from './mix.js';
import type { Soundtrack } from './tune.js';
import { SAMPLE_RATE } from './voice.js';
import { encodeWav } from './wav.js';

/** One audio file and the named spans in it, as howler takes them. */
export interface Sheet {
  src: string;
  sprite: Record<string, [startMs: number, lengthMs: number, loops: boolean]>;
}

/** A soundtrack, rendered. */
export interface Album {
  effects: Sheet;
  /** Has the span `loop`, and `jingle` if the game has one. */
  music: Sheet;
}

/** Padding round each span, in samples, which keeps resampling from blurring its ends. */
const MARGIN = SAMPLE_RATE / 20;
const SLICE_MS = 4;

function* renderSheet(spans: [name: string, samples: Float32Array][]): Work<Sheet> {
  const toMs = (samples: number): number => (samples * 1000) / SAMPLE_RATE;
  const silence = new Float32Array(MARGIN);
  const sprite: Sheet['sprite'] = {};
  let start = MARGIN;
  const clips = spans.flatMap(([name, samples]) => {
    const loops = name === 'loop';
    sprite[name] = [toMs(start), toMs(samples.length), loops];
    start += samples.length + 2 * MARGIN;
    return loops
      ? [samples.subarray(-MARGIN), samples, samples.subarray(0, MARGIN)]
      : [silence, samples, silence];
  });
  return { src: yield* encodeWav(clips), sprite };
}

function* renderAlbum({ music, jingle, effects }: Soundtrack): Work<Album> {
  const effectSpans: [string, Float32Array][] = [];
  for (const [name, tune] of Object.entries(effects)) {
    effectSpans.push([name, yield* renderEffect(tune)]);
  }
  const musicSpans: [string, Float32Array][] = [['loop', yield* renderMusic(music, true)]];
  if (jingle) musicSpans.push(['jingle', yield* renderMusic(jingle, false)]);
  return { effects: yield* renderSheet(effectSpans), music: yield* renderSheet(musicSpans) };
}

/** A message, unlike a timer, is not delayed by the browser. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let deadline = 0; ;) {
    if (performance.now() > deadline) {
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    const step = work.next();
    if (step.done) return step.value;
  }
}

const albums = new WeakMap<Soundtrack, Promise<Album>>();

/** Renders once a page, in slices short enough to fit between frames. */
export function albumOf(soundtrack: Soundtrack): Promise<Album> {
  const album = albums.get(soundtrack) ?? inSlices(renderAlbum(soundtrack));
  albums.set(soundtrack, album);
  return album;
}
