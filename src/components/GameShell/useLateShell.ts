import { withLateLabels } from '../../runtime/lateLabels.js';
import { useShell, type Shell } from './shell.js';

/** The shell, for a part that is loaded on demand and shows labels whose defaults came with it. */
export function useLateShell(): Shell {
  const shell = useShell();
  return { ...shell, text: withLateLabels(shell.text) };
}
