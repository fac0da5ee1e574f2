import { hexOf } from '../../common/hex.js';

const HMAC = { name: 'HMAC', hash: 'SHA-256' };

const bytesOf = (parts: unknown[]): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(JSON.stringify(parts));

export async function digestOf(parts: unknown[]): Promise<string> {
  return hexOf(await crypto.subtle.digest('SHA-256', bytesOf(parts)));
}

/** Gives a digest that only the secret's holder can. Each use has a `purpose` of its own. */
export type Sign = (purpose: string, ...parts: unknown[]) => Promise<string>;

export function createSigner(secret: string): Sign {
  const material = new TextEncoder().encode(secret);
  let key: ReturnType<typeof crypto.subtle.importKey> | undefined;
  return async (...parts) => {
    key ??= crypto.subtle.importKey('raw', material, HMAC, false, ['sign']);
    return hexOf(await crypto.subtle.sign(HMAC, await key, bytesOf(parts)));
  };
}

/** It takes as long wherever they differ, and so gives nothing of the genuine one away. */
export function isSameSecret(offered: string, genuine: string): boolean {
  let differences = offered.length ^ genuine.length;
  for (let index = 0; index < genuine.length; index++) {
    differences |= offered.charCodeAt(index) ^ genuine.charCodeAt(index);
  }
  return differences === 0;
}
