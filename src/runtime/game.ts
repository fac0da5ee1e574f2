import type { CreateBot } from '../engine/bot.js';
import type { Size } from '../engine/math.js';
import type { OptionSpecs } from '../engine/options.js';
import type { Difficulty, Options, Rules } from '../engine/rules.js';
import type { Run } from '../engine/run.js';
import type { GameTypes } from '../engine/types.js';
import type { Soundtrack, StockSound } from './audio/tune.js';
import type { Logo } from './drawing/logo.js';
import type { GameView, View } from './drawing/view.js';
import type {
  BarButton,
  Figure,
  HudFigure,
  Mirror,
  Prompt,
  Readings,
  Stakes,
  Summary,
} from './hud.js';
import type { ControlBinding, Controller, GameInput } from './input/controls.js';
import type { GameLabel, HelpLabel, LabelOf, ShellLabel } from './labels.js';
import type { Lesson, Look } from './look.js';
import type { Text } from './text.js';
import type { ReportProblem } from './problems.js';
import type { CarryOver } from './session/deals.js';
import type { OpenSlot } from './session/saveSlot.js';
import type { OpenWardrobe } from './skin/wardrobe.js';

/** What `createGame` takes. */
export interface GameDefinition<
  Types extends GameTypes = GameTypes,
  Control extends string = Types['control'],
  Label extends string = Types['label'],
  Colour extends string = Types['colour'],
> {
  /** From `defineRules`. */
  rules: Rules<Types>;
  /** The playfield, in the units that the view draws in. */
  size: Size;
  /** The `title`, the `goal`, a name for each control, and any text of the game's own. */
  labels: Record<Label, string> &
    Record<NoInfer<Control>, string> &
    Record<'title' | 'goal', string> &
    Partial<Record<HelpLabel, string>>;
  /** Called for each run. It turns what the player does into the rules' actions. */
  input(send: (action: NoInfer<Types>['action']) => void): GameInput<NoInfer<Control>>;
  /** Called for each run. It draws the state. */
  view(): GameView<NoInfer<Types>, NoInfer<Colour>>;
  /** The game's own controls. Each gets a button, named by its label. */
  controls?: Record<Control, ControlBinding>;
  /** Colours by role: the defaults of the `palette` prop. */
  palette?: Record<Colour, string>;
  /** What the HUD and the result show beside the score. Omitted: the level and the lives, if any. */
  hud?(state: NoInfer<Types>['state']): HudFigure<NoInfer<Label> | ShellLabel>[];
  /** For each type of event, and for `music`: an audio URL, or the name of a stock sound. */
  sounds?: Record<string, StockSound | (string & {})>;
}

/** The private extension of a definition: what the runtime runs, and the built-in games fill in. */
export interface Game<Types extends GameTypes = GameTypes> extends Omit<
  GameDefinition<Types>,
  'labels' | 'input' | 'view' | 'hud'
> {
  labels: Record<Types['label'] | Types['control'] | GameLabel, string> &
    Record<'title' | 'goal', string>;
  look?(palette: Record<Types['colour'], string>, isDark: boolean): Look;
  logo?(palette: Record<Types['colour'], string>): Logo;
  /** The scores for bronze, silver and gold, under the standard rules. */
  medals?: Record<Difficulty, number[]>;
  /** In order. Omitted: moving, or pointing in a game that has no arrows. */
  lessons?: Lesson[];
  /** What the HUD calls the score, if not `score`. */
  scoreLabel?: Types['label'];
  /** Props that change only what is shown. */
  display?: OptionSpecs;
  /** A CSS cursor for the playfield during play. */
  cursor?: string;
  /** Shows the touch arrows, although the input has no `direction`. */
  hasTouchArrows?: boolean;
  /** A control that deals another opening on the title screen. It sends the action of its name. */
  beforeStart?: Types['control'];
  /** From `keepDeal`, for a game that has `beforeStart`. */
  carryOver?: CarryOver;
  /** From `savedAs`, for a game whose run is kept for later. */
  openSlot?: OpenSlot;
  /** A practice run is never saved and enters no table. */
  isPractice?(options: Options<Types>): boolean;
  /** Its own controls that the props have taken away. */
  removedControls?(props: Record<string, unknown>): Types['control'][];
  /** What `onGameOver` has in this game alone. */
  details?(state: Types['state']): Types['details'];
  input(
    send: (action: Types['action']) => void,
    state: Types['state'],
    reportProblem: ReportProblem,
  ): Controller<Types>;
  view(): View<Types>;
  /** React renders when this or the next three change, so round what changes often. */
  hud(state: Types['state'], display: Types['display']): Figure<LabelOf<Types>>[];
  /** In live play, what the HUD shows in place of the latest. */
  paceHud?(run: Run<Types>): Readings;
  /** The HUD can wait for a later step, unless this one had an event. Never on a whole second. */
  isHudQuiet?(run: Run<Types>): boolean;
  buttons?(state: Types['state']): BarButton<Types>[];
  prompt?(state: Types['state']): Prompt<Types> | undefined;
  mirror?(state: Types['state']): Mirror<Types>;
  stakes?(state: Types['state']): Stakes<Types>;
  /** What the result screen says. */
  summary?(state: Types['state'], display: Types['display']): Summary<Types>;
  /** For a screen reader. The shell already announces levels, lives and the result. */
  announce?(
    event: Types['event'],
    state: Types['state'],
    text: Text<LabelOf<Types>>,
  ): string | undefined;
  loadSounds?(): Promise<{ soundtrack: Soundtrack<Types> }>;
  loadSkin?(): Promise<{ openWardrobe: OpenWardrobe }>;
  /** A released version of the game that its rules have since left behind, for its replays. */
  loadEarlier?(rulesVersion: number): Promise<{ game: Game }> | undefined;
  loadBot?(): Promise<{ createBot: CreateBot<Types> }>;
}

/** Runs none of a game's own code. It holds the title screen while the real one cannot be started. */
export function standInFor({ rules, size, labels }: Game): Game {
  const nothing = (): object => ({});
  const status = { score: 0, over: false };
  return {
    rules: {
      ...rules,
      options: {},
      create: nothing,
      act: nothing,
      tick: nothing,
      status: () => status,
    },
    size,
    labels,
    input: nothing,
    view: () => ({ draw() {} }),
    hud: () => [],
  };
}
