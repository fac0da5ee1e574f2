import { createContext, useContext } from 'react';
import type { Figure } from '../../engine/game.js';
import type { Input } from '../../engine/input/input.js';
import type { Text } from '../../engine/labels.js';
import type { Config } from '../../engine/props/config.js';
import type { Session } from '../../engine/session/session.js';
import type { Snapshot } from '../../engine/session/snapshot.js';
import type { Device } from '../../hooks/useDevices.js';
import type { HighScoresResult } from '../../hooks/useHighScores.js';

/** What the parts of a mounted game share. */
export interface Shell extends Snapshot {
  root: HTMLElement;
  session: Session;
  input: Input;
  config: Config;
  text: Text;
  device: Device;
  table: HighScoresResult;
}

export const ShellContext = /* @__PURE__ */ createContext<Shell | null>(null);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}

export function figureText({ value, format, max }: Figure, text: Text): string {
  return format ? text(format, { value, max }) : text(value);
}
