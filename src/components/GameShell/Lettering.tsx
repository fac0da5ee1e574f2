import type { CSSProperties, ReactElement } from 'react';
import type { Logo } from '../../runtime/drawing/logo.js';

export function Lettering({ logo }: { logo: Logo | string }): ReactElement {
  if (typeof logo === 'string') return <img className="coinop-lettering" src={logo} alt="" />;
  const { viewBox, strokes } = logo;
  return (
    <svg className="coinop-lettering" viewBox={viewBox} aria-hidden>
      {strokes.map(([path, colour, width], index) => (
        <path
          key={index}
          d={path}
          style={{ '--_stroke': colour, '--_stroke-width': width } as CSSProperties}
        />
      ))}
    </svg>
  );
}
