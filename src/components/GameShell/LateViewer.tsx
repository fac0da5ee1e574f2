import { useEffect, type ReactNode } from 'react';
import { useShell } from './shell.js';
import { useLoaded } from './useLoaded.js';
import type * as Viewer from './viewer/Viewer.js';

const loadViewer = (): Promise<typeof Viewer> => import('./viewer/Viewer.js');

/** If the viewer cannot be fetched, the game goes back to its menu. */
export function LateViewer(): ReactNode {
  const { commands } = useShell();
  const loaded = useLoaded(true, 'replay', loadViewer, commands);
  useEffect(() => {
    if (loaded === null) commands.watch(null);
  });
  return loaded && <loaded.Viewer />;
}
