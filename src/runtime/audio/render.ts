import { renderEffect, renderMusic, type Work } from './mix.js';
import type { Soundtrack } from './tune.js';
import { SAMPLE_RATE } from './voice.js';
import { encodeWav } from './wav.js';

type Spans = Record<string, [startMs: number, lengthMs: number, loops: boolean]>;

/** One audio file, as howler takes it. One that we rendered holds several named spans. */
export interface AudioFile {
  src: string;
  sprite?: Spans;
  /** Only one from the `sounds` prop has this. It is played as it is, at no other pitch. */
  onFail?(cause: unknown): void;
}

/** A soundtrack that is ready to be loaded. */
export interface AudioFiles {
  /** By the effect's name. Those that we rendered share one file. */
  effects: Map<string, AudioFile>;
  /** If we rendered it, it has the span `loop`, and `jingle` if the game has one. */
  music: AudioFile | undefined;
}

/** Padding round each span, in samples, which keeps resampling from blurring its ends. */
const MARGIN = SAMPLE_RATE / 20;
const SLICE_MS = 4;

function* joinSpans(spans: [name: string, samples: Float32Array][]): Work<AudioFile> {
  const toMs = (samples: number): number => (samples * 1000) / SAMPLE_RATE;
  const silence = new Float32Array(MARGIN);
  const sprite: Spans = {};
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

function* renderFiles({ music, jingle, effects }: Soundtrack): Work<AudioFiles> {
  const files = new Map<string, AudioFile>();
  const effectSpans: [string, Float32Array][] = [];
  for (const [name, effect] of Object.entries(effects)) {
    if (typeof effect === 'string') files.set(name, { src: effect });
    else effectSpans.push([name, yield* renderEffect(effect)]);
  }
  const shared = yield* joinSpans(effectSpans);
  for (const [name] of effectSpans) files.set(name, shared);
  if (typeof music !== 'object')
    return { effects: files, music: music ? { src: music } : undefined };

  const musicSpans: [string, Float32Array][] = [['loop', yield* renderMusic(music, true)]];
  if (jingle) musicSpans.push(['jingle', yield* renderMusic(jingle, false)]);
  return { effects: files, music: yield* joinSpans(musicSpans) };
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

const rendered = new WeakMap<Soundtrack, Promise<AudioFiles>>();

/** Renders once a page, in slices short enough to fit between frames. */
export function renderSoundtrack(soundtrack: Soundtrack): Promise<AudioFiles> {
  const files = rendered.get(soundtrack) ?? inSlices(renderFiles(soundtrack));
  rendered.set(soundtrack, files);
  return files;
}
