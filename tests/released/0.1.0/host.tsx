// A site written against release 0.1.0. It must compile and run, unchanged, against every later one.
import { useRef, useState, type ComponentProps, type ComponentRef, type Ref } from 'react';
import {
  Arcade,
  CodingWizard,
  dailySeed,
  Frogger,
  Game2048,
  HighScores,
  Jogger,
  ScorpionRoundup,
  useCanvas,
  useGameLoop,
  useHighScores,
  type ArcadeProps,
  type CanvasHandle,
  type CanvasOptions,
  type CodingWizardHandle,
  type CodingWizardProps,
  type CodingWizardStats,
  type FroggerHandle,
  type FroggerProps,
  type FroggerStats,
  type Game2048Handle,
  type Game2048Props,
  type Game2048Stats,
  type GameChangeEvent,
  type GameErrorEvent,
  type GameHandle,
  type GameId,
  type GameLoopOptions,
  type GameOverEvent,
  type GameProps,
  type GameStatus,
  type HighScoreEvent,
  type HighScoresOptions,
  type HighScoresProps,
  type HighScoresResult,
  type JoggerHandle,
  type JoggerProps,
  type JoggerStats,
  type LevelUpEvent,
  type LifeLostEvent,
  type NewScore,
  type ScoreEntry,
  type ScoreEvent,
  type ScoreStorage,
  type ScorpionRoundupHandle,
  type ScorpionRoundupProps,
  type ScorpionRoundupStats,
  type StartEvent,
  type StateChangeEvent,
  type WinEvent,
} from 'react-coinop';
import * as entry2048 from 'react-coinop/2048';
import * as codingWizardEntry from 'react-coinop/coding-wizard';
import * as froggerEntry from 'react-coinop/frogger';
import * as joggerEntry from 'react-coinop/jogger';
import * as scorpionRoundupEntry from 'react-coinop/scorpion-roundup';
import * as names from './names.js';
import * as check from './unions.js';

export type Log = (name: string, fields: Record<string, unknown>) => void;

/** Each game from the root, beside the same game from its own entry point. */
export const imports = [
  [Game2048, entry2048.Game2048],
  [ScorpionRoundup, scorpionRoundupEntry.ScorpionRoundup],
  [Frogger, froggerEntry.Frogger],
  [Jogger, joggerEntry.Jogger],
  [CodingWizard, codingWizardEntry.CodingWizard],
];

export type EntryTypes = [
  [entry2048.Game2048Props, entry2048.Game2048Handle, entry2048.WinEvent],
  [scorpionRoundupEntry.ScorpionRoundupProps, scorpionRoundupEntry.ScorpionRoundupHandle],
  [froggerEntry.FroggerProps, froggerEntry.FroggerHandle],
  [joggerEntry.JoggerProps, joggerEntry.JoggerHandle],
  [codingWizardEntry.CodingWizardProps, codingWizardEntry.CodingWizardHandle],
];

/** The payload types take a game's words as a parameter, and a host may have spelt those out. */
export const spelledOut = (
  event: GameOverEvent<{
    id: 'mine';
    reason: 'point';
    cause: 'fall';
    stats: { floors: number };
    control: 'drop';
    label: 'floors';
    colour: 'brick';
  }>,
): ['mine', number] => [event.game, event.stats.floors];

function about({ game, difficulty, seed }: Omit<StartEvent, 'resumed'>) {
  return { game, difficulty: check.difficulty(difficulty), seed: seed satisfies string };
}

/** Reads every field of every callback. */
export function callbacks(log: Log) {
  return {
    onStart: (event: StartEvent) =>
      log('onStart', { ...about(event), resumed: event.resumed satisfies boolean }),
    onScore({ score, delta, reason, ...event }: ScoreEvent) {
      log('onScore', { ...about(event), ...({ score, delta } satisfies Numbers), reason });
    },
    onLevelUp: (event: LevelUpEvent) =>
      log('onLevelUp', { ...about(event), level: event.level satisfies number }),
    onLifeLost({ lives, cause, ...event }: LifeLostEvent) {
      log('onLifeLost', { ...about(event), lives: lives satisfies number, cause });
    },
    onHighScore({ score, previousBest, ...event }: HighScoreEvent) {
      log('onHighScore', { ...about(event), ...({ score, previousBest } satisfies Numbers) });
    },
    onGameOver(event: GameOverEvent) {
      const { score, level, durationMs } = event;
      log('onGameOver', {
        ...about(event),
        ...({ score, level, durationMs } satisfies Numbers),
        outcome: check.outcome(event.outcome),
        stats: event.stats satisfies object,
        variant: event.variant satisfies string,
        assisted: event.assisted satisfies boolean,
        isBest: event.isBest satisfies boolean,
        rank: event.rank satisfies number | null,
        entryId: event.entryId satisfies string | null,
      });
    },
    onStateChange: (event: StateChangeEvent) =>
      log('onStateChange', {
        ...about(event),
        state: check.state(event.state),
        previous: check.state(event.previous),
        reason: check.stateReason(event.reason),
      }),
    onError: (event: GameErrorEvent) =>
      log('onError', {
        ...about(event),
        kind: check.errorKind(event.kind),
        message: event.message satisfies string,
        cause: event.cause,
      }),
  };
}

type Numbers = Record<string, number>;

/** Every prop that all games share, but for the callbacks and those keyed by a game's own names. */
export function commonProps(storage: ScoreStorage) {
  return {
    difficulty: 'hard',
    seed: dailySeed(new Date('2026-12-25T23:59:00Z')),
    paused: false,
    pauseOnBlur: false,
    muted: false,
    defaultMuted: true,
    volume: 0.5,
    theme: 'dark',
    touchControls: true,
    features: { share: true, nameEntry: true, fullscreen: true, highScores: true },
    playerName: 'Ada',
    demo: false,
    autoFocus: true,
    storageKey: 'site',
    storage,
    className: 'slot',
    style: { maxHeight: 500 },
    id: 'game',
    'aria-label': 'Our game',
    'data-slot': 'hero',
  } as const satisfies GameProps & { 'data-slot': string };
}

const fill = <Key extends string, Value>(keys: Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

/** Overrides every label, key and colour. */
function renamed<Label extends string, Control extends string, Role extends string>(all: {
  labels: Label[];
  keys: Control[];
  palette: Role[];
}) {
  return {
    labels: fill(all.labels, (label) => `«${label}»`),
    keys: fill(all.keys, (control) => [`F${all.keys.indexOf(control) + 1}`]),
    palette: fill(all.palette, () => '#336699'),
  };
}

/** Every rule prop, set for a short run. */
export const ownProps = {
  '2048': { size: 3, target: 16 } satisfies Game2048Props,
  'scorpion-roundup': {
    startLevel: 20,
    maxEscapes: 1,
    catchesPerLevel: 1,
  } satisfies ScorpionRoundupProps,
  frogger: { startLevel: 2, lives: 1, timeLimit: 10 } satisfies FroggerProps,
  jogger: { startLevel: 9, units: 'km' } satisfies JoggerProps,
  'coding-wizard': { startLevel: 9, lives: 1, map: 'random' } satisfies CodingWizardProps,
};

export const statsKeys = {
  '2048': ['moves', 'bestTile', 'undos', 'hints'] satisfies (keyof Game2048Stats)[],
  'scorpion-roundup': [
    'caught',
    'lost',
    'golden',
    'swings',
    'accuracy',
    'streak',
    'bestStreak',
  ] satisfies (keyof ScorpionRoundupStats)[],
  frogger: ['hops', 'homes', 'flies', 'companions'] satisfies (keyof FroggerStats)[],
  jogger: ['miles', 'runsFinished', 'goodies', 'powerUps'] satisfies (keyof JoggerStats)[],
  'coding-wizard': ['bugs', 'bosses', 'tiles', 'spells'] satisfies (keyof CodingWizardStats)[],
};

interface GameSlotProps extends Omit<GameProps, 'labels' | 'keys' | 'palette'> {
  game: GameId;
  handle: { current: GameHandle | null };
  isRenamed?: boolean;
}

/** One game by its id, with its own props and its own type of ref. */
export function GameSlot({ game, handle, isRenamed, ...props }: GameSlotProps) {
  const keep = (given: GameHandle | null) => void (handle.current = given);
  switch (game) {
    case '2048':
      return (
        <Game2048
          {...ownProps[game]}
          {...props}
          {...(isRenamed && renamed(names.names2048))}
          ref={keep satisfies Ref<Game2048Handle>}
        />
      );
    case 'scorpion-roundup':
      return (
        <ScorpionRoundup
          {...ownProps[game]}
          {...props}
          {...(isRenamed && renamed(names.scorpionRoundupNames))}
          ref={keep satisfies Ref<ScorpionRoundupHandle>}
        />
      );
    case 'frogger':
      return (
        <Frogger
          {...ownProps[game]}
          {...props}
          {...(isRenamed && renamed(names.froggerNames))}
          ref={keep satisfies Ref<FroggerHandle>}
        />
      );
    case 'jogger':
      return (
        <Jogger
          {...ownProps[game]}
          {...props}
          {...(isRenamed && renamed(names.joggerNames))}
          ref={keep satisfies Ref<JoggerHandle>}
        />
      );
    case 'coding-wizard':
      return (
        <CodingWizard
          {...ownProps[game]}
          {...props}
          {...(isRenamed && renamed(names.codingWizardNames))}
          ref={keep satisfies Ref<CodingWizardHandle>}
        />
      );
    default:
      return check.unexpected(game);
  }
}

export function readStatus({ state, score, level, lives, stats }: GameStatus) {
  return {
    ...({ score, level } satisfies Numbers),
    state: check.state(state),
    lives: lives satisfies number | null,
    stats,
  };
}

/** A set position, one move from its target, with the page's own buttons. */
export function Puzzle({ log, ...props }: { log: Log } & ComponentProps<typeof Game2048>) {
  const game = useRef<ComponentRef<typeof Game2048>>(null);
  const board = [
    [8, 8, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  const onWin = (event: WinEvent) =>
    log('onWin', { ...about(event), game: event.game satisfies '2048', score: event.score });
  return (
    <>
      <Game2048
        {...callbacks(log)}
        {...props}
        {...{ onWin }}
        ref={game}
        initialBoard={board}
        target={16}
      />
      <button onClick={() => log('tile', { tile: game.current?.getStatus().stats.bestTile })}>
        Tell
      </button>
    </>
  );
}

/** The Arcade's payloads narrow by `game`, also when its props are taken from the component. */
const describeRun: ComponentProps<typeof Arcade>['onGameOver'] & object = (event) => {
  switch (event.game) {
    case '2048':
      return event.stats.bestTile;
    case 'scorpion-roundup':
      return event.stats.caught;
    case 'frogger':
      return event.stats.hops;
    case 'jogger':
      return event.stats.miles;
    case 'coding-wizard':
      return event.stats.bugs;
    default:
      return check.unexpected(event);
  }
};

export function Lobby({ log, storage }: { log: Log; storage: ScoreStorage }) {
  const props: ArcadeProps = {
    ...commonProps(storage),
    ...callbacks(log),
    games: ['frogger', '2048', 'jogger'],
    defaultGame: 'frogger',
    gameProps: { ...ownProps, frogger: { lives: 7, onGameOver: describeRun } },
    labels: { title: 'Lobby', frogger: 'Commute' },
    keys: { pause: ['x'] },
    onGameChange: ({ game }: GameChangeEvent) =>
      log('onGameChange', { game: game && check.gameId(game) }),
  };
  return <Arcade {...props} />;
}

export function RenamedLobby() {
  return (
    <Arcade
      labels={fill(names.arcadeLabels, (label) => `«${label}»`)}
      onGameChange={({ game }) => game && check.gameId(game)}
      onStart={({ game }) => check.gameId(game)}
    />
  );
}

export function Table(props: HighScoresProps) {
  return (
    <HighScores
      {...{ className: 'table', style: { margin: 1 }, id: 'table', theme: 'light' }}
      labels={fill(names.tableLabels, (label) => `«${label}»`)}
      {...props}
    />
  );
}

/** A site's own game, on the three hooks alone. */
export function Tower({ log, storage }: { log: Log; storage: ScoreStorage }) {
  const [running, setRunning] = useState(true);
  const options: HighScoresOptions = {
    difficulty: 'easy',
    variant: 'width=3',
    seed: 7,
    limit: 2,
    storageKey: 'site',
    storage,
  };
  const { scores, best, add, rename, clear }: HighScoresResult = useHighScores('tower', options);
  const size: CanvasOptions = { width: 30, height: 20, onResize: () => log('onResize', {}) };
  const { ref, getContext, toLogical }: CanvasHandle = useCanvas(size);
  const loop: GameLoopOptions = {
    update: (stepSeconds) => log('update', { stepSeconds }),
    render: (alpha) => log('render', { alpha, context: getContext() }),
    running,
    speed: 2,
  };
  useGameLoop(loop);

  function addFloor() {
    const score: NewScore = {
      score: best + 1,
      level: 2,
      name: 'Bo',
      difficulty: 'easy',
      assisted: true,
    };
    const entry: ScoreEntry | null = add(score);
    if (!entry) return;
    const { id, level, name, date, difficulty, variant, seed, assisted } = entry;
    log('added', {
      id,
      score: entry.score,
      level,
      name,
      date,
      difficulty,
      variant,
      seed,
      assisted,
    });
    rename(id, `${name} ${entry.score}`);
  }

  return (
    <>
      <canvas ref={ref} />
      <button onClick={(event) => log('point', toLogical(event))}>Aim</button>
      <button onClick={addFloor}>Add</button>
      <button onClick={clear}>Clear</button>
      <button onClick={() => setRunning(false)}>Stop</button>
      <output>{scores.map(({ name }) => name).join()}</output>
    </>
  );
}
