import { createReader } from '../../../engine/reader.js';
import { custom, isObject, stringOrNumber } from '../../../engine/specs.js';
import type { Result } from '../../../runtime/callbacks.js';
import type { Commands } from '../../../runtime/commands.js';
import { withLateLabels } from '../../../runtime/lateLabels.js';
import { callHost } from '../../../runtime/problems.js';
import { shareOf } from '../../../runtime/props/share.js';
import type { Text } from '../../../runtime/text.js';

/** The label for the button, and if there was no way to share, the words to copy by hand. */
export type Shared = [label: string, toCopy?: string];

/** `#/games` and `#!/games` are routes. Any other fragment may be a token, as any query may. */
const HASH_ROUTE = /^#!?\/[^?&#]*/;

function pageUrl(): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const [route = ''] = HASH_ROUTE.exec(location.hash) ?? [];
  return canonical?.href || location.href.replace(/[?#].*/, '') + route;
}

/** An empty one leaves the link out. */
const link = custom('a URL', (value) => {
  if (typeof value !== 'string' && !(value instanceof URL)) return undefined;
  try {
    return value && new URL(value, location.href).href;
  } catch {
    return undefined;
  }
});

function messageFor(result: Result, textOf: Text, commands: Commands): [text: string, url: string] {
  let chosen: unknown;
  callHost((copy) => (chosen = commands.extend(shareOf)?.(copy)), { ...result });
  const complaints: string[] = [];
  // A promise would outlast the press, without which a browser shares nothing.
  if (chosen !== undefined && chosen !== null && (!isObject(chosen) || chosen.then)) {
    complaints.push('share must return { text, url } at once. Using the default.');
  }
  const read = createReader(isObject(chosen) ? chosen : {}, complaints, 'share’s ');
  const usual = withLateLabels(textOf)('shareText', {
    title: textOf('title'),
    score: result.score,
  });
  const message: [string, string] = [
    read('text', stringOrNumber, usual),
    read('url', link, pageUrl()),
  ];
  for (const complaint of complaints) commands.reportProblem('props', complaint);
  return message;
}

export async function share(result: Result, textOf: Text, commands: Commands): Promise<Shared> {
  const [text, url] = messageFor(result, textOf, commands);
  const whole = [text, url].filter(Boolean).join(text.includes('\n') ? '\n' : ' ');
  try {
    await navigator.share({ title: textOf('title'), text, ...(url && { url }) });
    return ['share'];
  } catch (error) {
    if ((error as Error).name === 'AbortError') return ['share'];
  }
  try {
    await navigator.clipboard.writeText(whole);
    return ['copied'];
  } catch {
    return ['share', whole];
  }
}
