import type * as HowlerModule from 'howler';
import { albumOf, type Album, type Sheet } from './album.js';
import { MAX_VOICES } from './mix.js';
import type { Soundtrack } from './tune.js';

type Library = Pick<typeof HowlerModule, 'Howl' | 'Howler'>;
type Howl = HowlerModule.Howl;

/** What should be heard now. */
export interface Mood {
  /** A different object means a different run, whose music starts from the top. */
  run: object;
  /** `over` stops the music but lets the last effect ring. */
  state: 'playing' | 'over' | 'silent';
  musicVolume: number;
  effectsVolume: number;
}

/** One effect, started twice within this time, would only sound louder. */
const MIN_REPEAT_MS = 45;

/** Plays a soundtrack on its own `Howl`s. howler is shared with the host, so its globals are only read. */
export class Player {
  readonly #library: Library;
  readonly #soundtrack: Soundtrack;
  readonly #album: Album;
  readonly #onError: (cause: unknown) => void;
  readonly #lastPlayedAt = new Map<string, number>();
  #howls: { music: Howl; effects: Howl } | undefined;
  #mood: Mood | undefined;
  #musicId: number | undefined;
  /** howler may start a sound a moment late, and would start it twice if asked again meanwhile. */
  #isMusicStarting = false;
  #voices: number[] = [];

  constructor(
    library: Library,
    soundtrack: Soundtrack,
    album: Album,
    onError: (cause: unknown) => void,
  ) {
    this.#library = library;
    this.#soundtrack = soundtrack;
    this.#album = album;
    this.#onError = onError;
  }

  /** Call on every change and every gesture: it also recovers from a suspended or unloaded state. */
  setMood(mood: Mood): void {
    if (mood.run !== this.#mood?.run || mood.state === 'over') this.#stopMusic();
    this.#mood = mood;
    if (mood.state === 'playing') {
      this.#ensureHowls();
      const { ctx } = this.#library.Howler;
      if (ctx && ctx.state !== 'running') {
        ctx.resume().then(
          () => this.#applyMood(),
          () => {}, // It is tried again on the next gesture.
        );
      }
    }
    this.#applyMood();
  }

  hear(events: { type: string }[], state: unknown): void {
    if (this.#mood?.state !== 'playing') return;
    this.#ensureHowls();
    for (const event of events) {
      if (event.type === 'levelUp' && this.#soundtrack.jingle) {
        this.#stopMusic();
        this.#applyMood();
      }
      const cue = this.#soundtrack.cue(event, state);
      if (typeof cue === 'string') this.#playEffect(cue, 0);
      else if (cue) this.#playEffect(...cue);
    }
  }

  dispose(): void {
    for (const howl of Object.values(this.#howls ?? {})) howl.off().unload();
    this.#howls = this.#mood = this.#musicId = undefined;
  }

  /** The host's `Howler.unload()` unloads ours too. */
  #ensureHowls(): void {
    if (this.#howls && this.#howls.effects.state() !== 'unloaded') return;
    for (const howl of Object.values(this.#howls ?? {})) howl.off();
    this.#musicId = undefined;
    this.#isMusicStarting = false;
    const music = this.#create(this.#album.music);
    const effects = this.#create(this.#album.effects);
    this.#howls = { music, effects };
    // howler unpacks a file in one go, so the two files take separate tasks.
    effects.once('load', () => music.load()).load();
    music.on('play', () => {
      this.#isMusicStarting = false;
      this.#applyMood();
    });
    music.on('end', (id) => {
      if (id === this.#musicId && !music.loop(id)) this.#playMusic(music, 'loop');
    });
  }

  #create({ src, sprite }: Sheet): Howl {
    const howl: Howl = new this.#library.Howl({
      src,
      sprite,
      format: ['wav'],
      preload: false,
      onload: () => this.#applyMood(),
      // Being unloaded while decoding is reported as an error too.
      onloaderror: (_id, cause) => howl.state() !== 'unloaded' && this.#onError(cause),
    });
    return howl;
  }

  /** howler queues what it cannot play yet and lets it all go at once, so such sounds are dropped. */
  #canPlay(howl: Howl | undefined): howl is Howl {
    return howl?.state() === 'loaded' && this.#library.Howler.ctx?.state === 'running';
  }

  #applyMood(): void {
    if (!this.#howls || !this.#mood) return;
    const { music, effects } = this.#howls;
    const { state, musicVolume, effectsVolume } = this.#mood;
    if (effects.state() === 'loaded') {
      effects.volume(effectsVolume);
      if (state === 'silent') effects.stop();
    }
    if (music.state() !== 'loaded' || this.#isMusicStarting) return;
    music.volume(musicVolume);
    const id = this.#musicId;
    if (state !== 'playing' || musicVolume === 0) {
      if (id !== undefined) music.pause(id);
    } else if (this.#canPlay(music)) {
      if (id === undefined) this.#playMusic(music, this.#soundtrack.jingle ? 'jingle' : 'loop');
      else if (!music.playing(id)) this.#playMusic(music, id);
    }
  }

  #playMusic(music: Howl, spanOrId: string | number): void {
    this.#isMusicStarting = true;
    this.#musicId = music.play(spanOrId);
  }

  #stopMusic(): void {
    if (this.#musicId !== undefined) this.#howls?.music.stop();
    this.#musicId = undefined;
  }

  #playEffect(name: string, semitones: number): void {
    const effects = this.#howls?.effects;
    const now = performance.now();
    const isRepeat = now - (this.#lastPlayedAt.get(name) ?? -Infinity) < MIN_REPEAT_MS;
    if (isRepeat || !this.#mood?.effectsVolume || !this.#canPlay(effects)) return;
    this.#lastPlayedAt.set(name, now);
    this.#voices = this.#voices.filter((id) => effects.playing(id));
    if (this.#voices.length >= MAX_VOICES) effects.stop(this.#voices.shift());
    const id = effects.play(name);
    if (semitones) effects.rate(2 ** (semitones / 12), id);
    this.#voices.push(id);
  }
}

export async function createPlayer(
  soundtrack: Soundtrack,
  onError: (cause: unknown) => void,
): Promise<Player> {
  const [loaded, album] = await Promise.all([import('howler'), albumOf(soundtrack)]);
  // howler is CommonJS, and some bundlers give only its default export.
  const library: Library = 'Howl' in loaded ? loaded : (loaded as { default: Library }).default;
  return new Player(library, soundtrack, album, onError);
}
