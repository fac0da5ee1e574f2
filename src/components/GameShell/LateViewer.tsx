import { useEffect, useState, type ReactElement } from 'react';
import { useShell } from './shell.js';

/** Fetches the viewer, which few visitors ever open. Without it, the game goes back to its menu. */
export function LateViewer(): ReactElement | null {
  const { commands } = useShell();
  const [viewer, setViewer] = useState<ReactElement | null>(null);
  useEffect(() => {
    import('./viewer/Viewer.js').then(
      (loaded) => setViewer(<loaded.Viewer />),
      (cause: unknown) => {
        commands.reportProblem('render', 'The replay could not be loaded.', cause);
        commands.watch(null);
      },
    );
  }, [commands]);
  return viewer;
}
