/** Returns the label for what happened, or `null` when there was no way to share. */
export async function share(title: string, text: string, url: string): Promise<string | null> {
  try {
    await navigator.share({ title, text, url });
    return 'share';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'share';
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return null;
  }
}
