import { useEffect, useRef, useState, type RefObject } from 'react';
import { createReader, readPartial } from '../../engine/reader.js';
import { stringOrNumber } from '../../engine/specs.js';
import { createText, type Text } from '../../runtime/text.js';
import { watchPage, type Page } from '../../runtime/page/page.js';
import { warnOfProps } from '../../runtime/problems.js';
import { isDarkTheme, readTheme } from '../../runtime/props/common.js';
import { baseCss } from './baseCss.js';
import { useBrowserLayoutEffect } from '../../hooks/common/useBrowserLayoutEffect.js';
import { useStyles } from './useStyles.js';

interface SurfaceState<Label> {
  rootRef: RefObject<HTMLDivElement | null>;
  isMounted: boolean;
  isDark: boolean;
  text: Text<Label>;
}

/** The theme, the labels and the styles of a component that is not a game. It warns of `complaints`. */
export function useSurface<Label extends string>(
  props: object,
  complaints: string[],
  defaultLabels: Record<Label, string>,
  getCss: () => string,
): SurfaceState<Label> {
  const rootRef = useRef<HTMLDivElement>(null);
  // It is `null` on a server and while hydrating.
  const [page, setPage] = useState<Page | null>(null);
  useBrowserLayoutEffect(() => watchPage(rootRef.current as HTMLElement, setPage), []);
  useEffect(() => warnOfProps(complaints));
  useStyles(rootRef, baseCss);
  useStyles(rootRef, getCss);
  const labels = readPartial(props, complaints, 'labels', stringOrNumber, defaultLabels);
  return {
    rootRef,
    isMounted: page !== null,
    isDark: isDarkTheme(readTheme(createReader(props, complaints)), page),
    text: createText(labels, page?.language ?? 'en'),
  };
}
