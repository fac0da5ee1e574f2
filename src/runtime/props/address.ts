import { custom, isObject } from '../../engine/specs.js';

const MAX_QUOTED_URL = 200;

/** How long a picture or a sound may take to come. */
export const PATIENCE_SECONDS = 10;

/** A URL as text, as a `URL`, or as the `{ src }` that Next makes of an imported picture. */
export const address = /* @__PURE__ */ custom('a URL', (value) => {
  const text = value instanceof URL ? value.href : isObject(value) ? value.src : value;
  return typeof text === 'string' ? text.trim() : undefined;
});

/** A `data:` URL can be megabytes long. */
export const quoteUrl = (url: string): string => `"${url.slice(0, MAX_QUOTED_URL)}"`;
