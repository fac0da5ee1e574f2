import type { CSSProperties, ReactElement } from 'react';
import type { Game } from '../../runtime/game.js';

type SizerProps = Pick<Game, 'layout'>;

/** The width that the root asks for where its container shrinks to fit, in CSS px. */
const NATURAL_WIDTH = 1600;
/** The thinnest box that browsers lay out, in CSS px. */
const HAIRLINE = 1 / 64;

/** Gives the root its height: the aspect ratio, but at least `minHeight` and at most the viewport's. */
export function Sizer({ layout: { width, height, minHeight } }: SizerProps): ReactElement {
  return (
    <svg
      className="coinop-sizer"
      width={NATURAL_WIDTH}
      viewBox={`0 0 ${NATURAL_WIDTH} ${(NATURAL_WIDTH * height) / width}`}
      style={{ '--_min-height': `${minHeight}px` } as CSSProperties}
      aria-hidden
    />
  );
}

/**
 * The same size as `Sizer`, for server HTML. That has no stylesheet yet, and a strict CSP forbids
 * `style=""`, so it is built of SVG attributes alone: a box of the aspect ratio, a box that makes
 * up any shortfall from the least height, and a hairline that asks for the natural width.
 */
export function Placeholder({ layout: { width, height, minHeight } }: SizerProps): ReactElement {
  const viewBox = `0 0 ${width} ${height}`;
  const fitted = `min(100%, ${(100 * width) / height}svh)`;
  const shortfall = `max(0px, ${(minHeight * width) / height}px - ${fitted})`;
  const common = { display: 'block', 'aria-hidden': true };
  return (
    <>
      <svg {...common} viewBox={viewBox} width={fitted} />
      <svg {...common} viewBox={viewBox} width={shortfall} />
      <svg
        {...common}
        viewBox={`0 0 ${NATURAL_WIDTH} ${HAIRLINE}`}
        width="100%"
        height={HAIRLINE}
      />
    </>
  );
}
