// A translation of every label of release 0.1.0, typed as that release's recipe typed it.
import type {
  ArcadeProps,
  Game2048Props,
  ScorpionRoundupProps,
  FroggerProps,
  JoggerProps,
  CodingWizardProps,
  GameId,
} from 'react-coinop';

type Words<Text, Found = never> = Text extends `${infer Word} ${infer Rest}`
  ? Words<Rest, Found | Word>
  : Found | (Text & string);
type Whole<Props extends { labels?: object }> = Required<NonNullable<Props['labels']>>;
type ShellWord =
  Words<'announceLevel announceLifeLost announceResult anonymous assisted back best cancel confirmRestart continue copied difficulty down easy effectsVolume exitFullscreen fullscreen gameOver hard help highScores keyBackspace keyEnter keyEscape keyShift keySpace left level lives move music musicVolume mute name newBest newGame noScores normal pause paused percent play playAgain quit rank ranked restart resume right score settings share shareText speed startDemo stopDemo unmute up won yourName'>;

declare function translate<Word extends string>(): Record<Word, string>;

export const arcade: Whole<ArcadeProps> = translate<
  GameId | Words<'allGames best loadFailed loading noScores retry title'>
>();

export const game2048: Whole<Game2048Props> = translate<
  | ShellWord
  | Words<'announceBlocked announceHint announceMerge announceMove announceUndo bestTile board empty endFinished endLocked finish goal helpGamepad helpPointer helpTouch hint hints keepGoing moves targetMade title undo undos'>
>();

export const scorpionRoundup: Whole<ScorpionRoundupProps> = translate<
  | ShellWord
  | Words<'accuracy announceGolden bestStreak caught endEscaped escapeNotice goal golden helpGamepad helpPointer helpTouch levelBanner lost outOf refundNotice streakNotice swing title'>
>();

export const frogger: Whole<FroggerProps> = translate<
  | ShellWord
  | Words<'allHome announceHome announceTime companions endCrocodile endFilledHome endMissedHome endOutOfBounds endSnake endSunkenTurtle endTime endVehicle endWater extraLife flies goal helpGamepad helpPointer helpTouch homes hops levelBanner time title'>
>();

export const jogger: Whole<JoggerProps> = translate<
  | ShellWord
  | Words<'distance endBus endCar endSweeper finished goal goodies helpGamepad helpPointer helpTouch keepMoving km mi powerUps run run10K run10Miles run1Mile run2Miles run50K run5K run5Miles runHalfMarathon runMarathon runUltra runsFinished shield shieldUsed shoes title toGo'>
>();

export const codingWizard: Whole<CodingWizardProps> = translate<
  | ShellWord
  | Words<'announceLoot bossBanner bosses bugs coffee endBitten fire freeze goal heart helpGamepad helpPointer helpTouch levelBanner lightning mana newMap noMana scroll shield special tiles title'>
>();

// @ts-expect-error: the game's own labels are missing
export const partial: Whole<FroggerProps> = translate<ShellWord>();

export const added: FroggerProps['labels'] = { play: 'Jugar', toBest: 'A {points} del récord' };
// @ts-expect-error: not a label
export const misspelt: FroggerProps['labels'] = { play: 'Jugar', toBets: '' };
// @ts-expect-error: not a text
export const mistyped: FroggerProps['labels'] = { play: 'Jugar', toBest: true };
