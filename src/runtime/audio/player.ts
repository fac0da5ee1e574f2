import type * as HowlerModule from 'howler';
import type { Game } from '../game.js';
import { MAX_VOICES } from './mix.js';
import { renderSoundtrack, type AudioFile, type AudioFiles } from './render.js';
import { isAsleep, sleepIfUnused, wake } from './sleep.js';
import type { Soundtrack } from './tune.js';

type Library = Pick<typeof HowlerModule, 'Howl' | 'Howler'>;
type Howl = HowlerModule.Howl;
export type OnError = (cause: unknown, what?: string) => void;

/** What should be heard now. */
export interface Playback {
  /** A different object means a different run, whose music starts from the top. */
  run: object;
  /** `over` stops the music but lets the last effect ring. */
  state: 'playing' | 'over' | 'silent';
  musicVolume: number;
  effectsVolume: number;
}

/** One effect, started twice within this time, would only sound louder. */
const MIN_REPEAT_MS = 45;
/** An effect that has waited this long for the context to wake no longer belongs to what is seen. */
const MAX_LATE_MS = 300;
const MAX_QUOTED_URL = 200;

/** Plays a soundtrack on its own `Howl`s. howler is shared with the host, so its settings are only read. */
export class Player {
  readonly #library: Library;
  readonly #soundtrack: Soundtrack;
  readonly #files: AudioFiles;
  readonly #onError: OnError;
  readonly #lastPlayedAt = new Map<string, number>();
  readonly #howls = new Map<AudioFile | undefined, Howl>();
  #playback: Playback | undefined;
  #musicId: number | undefined;
  /** howler may start a sound a moment late, and would start it twice if asked again meanwhile. */
  #isMusicStarting = false;
  #voices: { howl: Howl; id: number }[] = [];

  constructor(library: Library, soundtrack: Soundtrack, files: AudioFiles, onError: OnError) {
    this.#library = library;
    this.#soundtrack = soundtrack;
    this.#files = files;
    this.#onError = onError;
  }

  /** Call on every change and every gesture: it also recovers from a suspended or unloaded state. */
  setPlayback(playback: Playback): void {
    if (playback.run !== this.#playback?.run || playback.state === 'over') this.#stopMusic();
    this.#playback = playback;
    if (playback.state === 'playing') {
      this.#ensureHowls();
      const { Howler } = this.#library;
      if (Howler.ctx && !this.#isAwake) {
        wake(Howler).then(
          () => this.#applyPlayback(),
          () => {}, // It is tried again on the next gesture.
        );
      }
    }
    this.#applyPlayback();
  }

  hear(events: { type: string }[], state: unknown): void {
    if (this.#playback?.state !== 'playing') return;
    this.#ensureHowls();
    for (const event of events) {
      if (event.type === 'levelUp' && this.#soundtrack.jingle) {
        this.#stopMusic();
        this.#applyPlayback();
      }
      const cue = this.#soundtrack.cue(event, state);
      if (typeof cue === 'string') this.#playEffect(cue, 0);
      else if (cue) this.#playEffect(...cue);
    }
  }

  dispose(): void {
    for (const howl of this.#howls.values()) howl.off().unload();
    this.#howls.clear();
    this.#playback = this.#musicId = undefined;
    sleepIfUnused(this.#library.Howler);
  }

  get #music(): Howl | undefined {
    return this.#howls.get(this.#files.music);
  }

  get #isAwake(): boolean {
    const { Howler } = this.#library;
    return Howler.ctx?.state === 'running' && !isAsleep(Howler);
  }

  /** The host's `Howler.unload()` unloads ours too. */
  #ensureHowls(): void {
    const [first] = this.#howls.values();
    if (first && first.state() !== 'unloaded') return;
    for (const howl of this.#howls.values()) howl.off();
    this.#musicId = undefined;
    this.#isMusicStarting = false;

    let rendered: Howl | undefined;
    for (const file of new Set(this.#files.effects.values())) {
      const howl = this.#create(file).load();
      if (file.sprite) rendered = howl;
    }
    if (!this.#files.music) return;
    const music = this.#create(this.#files.music, !this.#files.music.sprite);
    // howler unpacks a file that we rendered in one go, so two of them take separate tasks.
    if (rendered) rendered.once('load', () => music.load());
    else music.load();
    music.on('play', () => {
      this.#isMusicStarting = false;
      this.#applyPlayback();
    });
    music.on('end', (id) => {
      if (id === this.#musicId && !music.loop(id)) this.#playMusic(music, 'loop');
    });
  }

  #create(file: AudioFile, loop = false): Howl {
    const what = file.sprite
      ? undefined
      : `The sound "${file.src.slice(0, MAX_QUOTED_URL)}" could not be loaded.`;
    const howl: Howl = new this.#library.Howl({
      ...file,
      loop,
      // The browser goes by a file's contents. This only keeps howler from going by its name.
      format: ['wav'],
      preload: false,
      onload: () => this.#applyPlayback(),
      // Being unloaded while decoding is reported as an error too.
      onloaderror: (_id, cause) => howl.state() !== 'unloaded' && this.#onError(cause, what),
    });
    this.#howls.set(file, howl);
    return howl;
  }

  /** howler queues what it cannot play yet and lets it all go at once, so such sounds are dropped. */
  #canPlay(howl: Howl | undefined): howl is Howl {
    return howl?.state() === 'loaded' && this.#isAwake;
  }

  #applyPlayback(): void {
    if (!this.#playback) return;
    const music = this.#music;
    const { state, musicVolume, effectsVolume } = this.#playback;
    for (const effects of this.#howls.values()) {
      if (effects === music || effects.state() !== 'loaded') continue;
      effects.volume(effectsVolume);
      if (state === 'silent') effects.stop();
    }
    if (music?.state() !== 'loaded' || this.#isMusicStarting) return;
    music.volume(musicVolume);
    const id = this.#musicId;
    if (state !== 'playing' || musicVolume === 0) {
      if (id !== undefined) music.pause(id);
    } else if (this.#canPlay(music)) {
      const opening = this.#soundtrack.jingle ? 'jingle' : 'loop';
      if (id === undefined) this.#playMusic(music, this.#files.music?.sprite && opening);
      else if (!music.playing(id)) this.#playMusic(music, id);
    }
  }

  #playMusic(music: Howl, spanOrId?: string | number): void {
    this.#isMusicStarting = true;
    this.#musicId = music.play(spanOrId);
  }

  #stopMusic(): void {
    if (this.#musicId !== undefined) this.#music?.stop();
    this.#musicId = undefined;
  }

  #playEffect(name: string, semitones: number): void {
    const file = this.#files.effects.get(name);
    const howl = this.#howls.get(file);
    const now = performance.now();
    const isRepeat = now - (this.#lastPlayedAt.get(name) ?? -Infinity) < MIN_REPEAT_MS;
    if (isRepeat || !this.#playback?.effectsVolume || howl?.state() !== 'loaded') return;
    this.#lastPlayedAt.set(name, now);

    const start = (): void => this.#startVoice(howl, file?.sprite && name, semitones);
    const { Howler } = this.#library;
    if (this.#canPlay(howl)) start();
    else if (isAsleep(Howler)) {
      wake(Howler).then(
        () => {
          const isTimely = performance.now() - now < MAX_LATE_MS;
          if (isTimely && this.#playback?.state !== 'silent' && this.#canPlay(howl)) start();
        },
        () => {}, // It is tried again for the next effect.
      );
    }
  }

  #startVoice(howl: Howl, span: string | undefined, semitones: number): void {
    this.#voices = this.#voices.filter((voice) => voice.howl.playing(voice.id));
    const oldest = this.#voices.length >= MAX_VOICES ? this.#voices.shift() : undefined;
    oldest?.howl.stop(oldest.id);
    const id = howl.play(span);
    if (semitones) howl.rate(2 ** (semitones / 12), id);
    this.#voices.push({ howl, id });
  }
}

/** A built-in game has composed its soundtrack. Any other has named its sounds. */
export async function createPlayer(game: Game, onError: OnError): Promise<Player> {
  async function prepare(): Promise<[Soundtrack, AudioFiles]> {
    const soundtrack =
      (await game.loadSounds?.())?.soundtrack ??
      (await import('./stock.js')).soundtrackOf(game.sounds ?? {}, onError);
    return [soundtrack, await renderSoundtrack(soundtrack)];
  }
  const [loaded, [soundtrack, files]] = await Promise.all([import('howler'), prepare()]);
  // howler is CommonJS, and some bundlers give only its default export.
  const library: Library = 'Howl' in loaded ? loaded : (loaded as { default: Library }).default;
  return new Player(library, soundtrack, files, onError);
}
