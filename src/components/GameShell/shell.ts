import { createContext, useContext } from 'react';
import type { Commands } from '../../runtime/commands.js';
import type { Figure } from '../../runtime/hud.js';
import type { Text } from '../../runtime/text.js';
import type { Snapshot } from '../../runtime/snapshot.js';
import type { ScoreEntry, Scores } from '../../runtime/storage/scores.js';

/** What the parts of a mounted game share. */
export interface Shell extends Snapshot {
  root: HTMLElement;
  commands: Commands;
  /** This run's table, best first. */
  scores: ScoreEntry[];
  record: Scores;
  /** A browser lays it out, as jsdom does not, and its later styles have come. */
  isOnScreen: boolean;
  /** In play. */
  showsArrows: boolean;
}

export const ShellContext = /* @__PURE__ */ createContext<Shell | null>(null);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}

export function figureText({ value, format, max }: Figure, text: Text): string {
  if (format) return text(format, { value, max });
  return typeof value === 'number' ? text(value) : value;
}
