import { useEffect, useState } from 'react';
import type { Commands } from '../../runtime/commands.js';

/**
 * Fetches a part of the shell that few pages use, when it is wanted. It gives `undefined` until
 * that has come, and `null` if it did not. The next time that it is wanted, it tries again.
 */
export function useLoaded<Part>(
  isWanted: unknown,
  name: string,
  load: () => Promise<Part>,
  commands: Commands,
): Part | null | undefined {
  const [part, setPart] = useState<Part | null>();
  useEffect(() => {
    if (!isWanted) return;
    load().then(setPart, (cause: unknown) => {
      setPart(null);
      commands.reportProblem('render', `${name} could not be loaded.`, cause);
    });
  }, [isWanted, name, load, commands]);
  return part;
}
