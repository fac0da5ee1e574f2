const analysers = new WeakMap<AudioNode, AnalyserNode>();

/** Listens to what howler sends to the speakers. */
export const ears = {
  /** Audio contexts made, and sounds started, so far. */
  contexts: 0,
  starts: 0,

  /** The loudest sample of the last third of a second or so. */
  peak() {
    const output = globalThis.Howler?.masterGain;
    if (!output || output.context.state !== 'running') return 0;
    if (!analysers.has(output)) {
      analysers.set(output, output.connect(new AnalyserNode(output.context, { fftSize: 16384 })));
    }
    const samples = new Float32Array(16384);
    analysers.get(output)!.getFloatTimeDomainData(samples);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  },
};

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      ears.contexts++;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    // howler unlocks audio with a buffer of one sample.
    if ((this.buffer?.length ?? 0) > 1) ears.starts++;
    start.apply(this, given);
  };
}
