import type { ReactElement } from 'react';

/** `path` is stroked path data on a 24×24 grid. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="coinop-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
