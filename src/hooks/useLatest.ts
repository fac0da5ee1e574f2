import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';

/** React 18 warns about a layout effect on the server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** The value from the latest committed render, for listeners that outlive a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
