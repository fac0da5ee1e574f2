import { useRef, type RefObject } from 'react';
import { createText, type Text } from '../engine/labels.js';
import { isDarkTheme, readTheme } from '../engine/props/common.js';
import { createReader, readPartial, words } from '../engine/props/specs.js';
import { usePage } from '../hooks/usePage.js';
import { useStyles } from '../hooks/useStyles.js';
import { baseCss } from './Surface.js';

interface SurfaceState<Label> {
  rootRef: RefObject<HTMLDivElement | null>;
  isMounted: boolean;
  isDark: boolean;
  text: Text<Label>;
}

/** The theme, the labels and the styles of a component that is not a game. */
export function useSurface<Label extends string>(
  props: object,
  complaints: string[],
  defaultLabels: Record<Label, string>,
  getCss: () => string,
): SurfaceState<Label> {
  const rootRef = useRef<HTMLDivElement>(null);
  const page = usePage(rootRef);
  useStyles(rootRef, baseCss);
  useStyles(rootRef, getCss);
  const labels = readPartial(props, complaints, 'labels', words, defaultLabels);
  return {
    rootRef,
    isMounted: page !== null,
    isDark: isDarkTheme(readTheme(createReader(props, complaints)), page),
    text: createText(labels, page?.language ?? 'en'),
  };
}
