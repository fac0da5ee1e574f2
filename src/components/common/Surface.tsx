import type { CSSProperties, ReactElement, ReactNode } from 'react';

interface SurfaceProps {
  isDark: boolean;
  className: string;
  style?: CSSProperties;
  children: ReactNode;
}

/** Inside this, none of the host's CSS applies but for the `--coinop-*` variables. */
export function Surface({ isDark, className, ...rest }: SurfaceProps): ReactElement {
  return <div className={`coinop ${className}${isDark ? ' coinop-dark' : ''}`} {...rest} />;
}
