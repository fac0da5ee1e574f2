import type { Text } from '../../../runtime/text.js';

/** The label for the button, and if there was no way to share, the words to copy by hand. */
export type Shared = [label: string, toCopy?: string];

export async function share(textOf: Text, score: number): Promise<Shared> {
  const title = textOf('title');
  const text = textOf('shareText', { title, score });
  const url = location.href.replace(/[?#].*/, '');
  try {
    await navigator.share({ title, text, url });
    return ['share'];
  } catch (error) {
    if ((error as Error).name === 'AbortError') return ['share'];
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return ['copied'];
  } catch {
    return ['share', `${text} ${url}`];
  }
}
