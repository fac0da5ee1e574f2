export { Game2048 } from './components/Game2048.js';
export type { Game2048Handle, Game2048Props, WinEvent } from './components/Game2048.js';
export type { Game2048Stats } from './games/2048/types.js';
export { ScorpionRoundup } from './components/ScorpionRoundup.js';
export type { ScorpionRoundupHandle, ScorpionRoundupProps } from './components/ScorpionRoundup.js';
export type { ScorpionRoundupStats } from './games/scorpion-roundup/types.js';
export { Frogger } from './components/Frogger.js';
export type { FroggerHandle, FroggerProps } from './components/Frogger.js';
export type { FroggerStats } from './games/frogger/types.js';
export { Jogger } from './components/Jogger.js';
export type { JoggerHandle, JoggerProps } from './components/Jogger.js';
export type { JoggerStats } from './games/jogger/types.js';
export { CodingWizard } from './components/CodingWizard.js';
export type { CodingWizardHandle, CodingWizardProps } from './components/CodingWizard.js';
export type { CodingWizardStats } from './games/coding-wizard/types.js';

export { Arcade } from './components/Arcade.js';
export type { ArcadeProps, GameChangeEvent } from './components/Arcade/props.js';
export type { GameId } from './engine/ids.js';
export { HighScores } from './components/HighScores.js';
export type { HighScoresProps } from './components/HighScores.js';

export { createGame } from './components/createGame.js';
export type { GameComponent } from './components/createGame.js';
export type { GameFrame, GameView } from './runtime/drawing/view.js';
export type { GameDefinition } from './runtime/game.js';
export type { GameInput, GamePointer } from './runtime/input/controls.js';

export { useCanvas } from './hooks/useCanvas.js';
export type { CanvasHandle, CanvasOptions } from './hooks/useCanvas.js';
export { useGameLoop } from './hooks/useGameLoop.js';
export type { GameLoopOptions } from './hooks/useGameLoop.js';
export { useHighScores } from './hooks/useHighScores.js';
export type { HighScoresOptions, HighScoresResult, NewScore } from './hooks/useHighScores.js';
export { dailySeed } from './runtime/daily/dailySeed.js';

export type { GameProps } from './components/common/props.js';
export type { ScreenProps } from './components/common/screens.js';
export type { GameHandle, GameStatus } from './runtime/handle.js';
export type {
  GameErrorEvent,
  GameOverEvent,
  GameState,
  HighScoreEvent,
  LevelUpEvent,
  LifeLostEvent,
  ScoreEvent,
  StartEvent,
  StateChangeEvent,
  VerifiedEvent,
} from './runtime/callbacks.js';
export type { Difficulty } from './engine/rules.js';
export type { ScoreStorage } from './runtime/storage/records.js';
export type { ScoreEntry } from './runtime/storage/scores.js';
