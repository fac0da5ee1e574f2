import type { ReactElement, ReactNode } from 'react';
import { withImportant } from './useStyles.js';
import rootCss from './root.css?inline';
import surfaceCss from './surface.css?inline';

/** The styles that every component shares. The root's own are left open to the host's. */
export function baseCss(): string {
  return rootCss + withImportant(surfaceCss);
}

interface SurfaceProps {
  isDark: boolean;
  className: string;
  children: ReactNode;
}

/** Inside this, none of the host's CSS applies but for the `--coinop-*` variables. */
export function Surface({ isDark, className, children }: SurfaceProps): ReactElement {
  return <div className={`coinop ${className}${isDark ? ' coinop-dark' : ''}`}>{children}</div>;
}
