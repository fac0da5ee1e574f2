import type { ReactElement, ReactNode } from 'react';

interface SurfaceProps {
  isDark: boolean;
  className: string;
  children: ReactNode;
}

/** Inside this, none of the host's CSS applies but for the `--coinop-*` variables. */
export function Surface({ isDark, className, children }: SurfaceProps): ReactElement {
  return <div className={`coinop ${className}${isDark ? ' coinop-dark' : ''}`}>{children}</div>;
}
