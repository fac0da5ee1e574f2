/** What PostgreSQL's `uuid` holds. */
const ID_BYTES = 16;

/** The first bytes of a buffer, as an id. */
export function hexOf(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer, 0, ID_BYTES);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const isHexId = (text: unknown): text is string =>
  typeof text === 'string' && /^[\da-f]{32}$/.test(text);

/** One that nobody can guess. */
export const randomId = (): string =>
  hexOf(crypto.getRandomValues(new Uint8Array(ID_BYTES)).buffer);
