// Origins, bodies and headers.
import { MESSAGE_VERSION } from '../../common/messages.js';
import { MAX_LENGTH } from '../../engine/replay/format.js';
import { quote } from '../../engine/replay/refusal.js';
import { isObject } from '../../engine/specs.js';
import { deny } from './denial.js';

/** The longest replay, with its ticket and a name. */
export const MAX_BODY_BYTES = MAX_LENGTH + 24_000;

/**
 * Behind a proxy a request's own URL is not the one that the page used, so a browser's word comes
 * first. A program that is no browser sends no origin, and has nobody's cookies to misuse.
 */
export function checkOrigin({ url, headers }: Request, allowOrigins: string[]): void {
  const origin = headers.get('origin');
  const site = headers.get('sec-fetch-site');
  if (origin === null || site === 'same-origin' || allowOrigins.includes(origin)) return;
  const hosts = [new URL(url).host, headers.get('host'), headers.get('x-forwarded-host')];
  if (site === null && hosts.includes(origin.replace(/^https?:\/\//, ''))) return;
  deny('origin', `The origin ${quote(origin)} is not in the server’s allowOrigins.`);
}

async function readBody({ headers, body }: Request): Promise<string> {
  const tooLarge = (): never => deny('too-large', `A request has at most ${MAX_BODY_BYTES} bytes.`);
  if (Number(headers.get('content-length')) > MAX_BODY_BYTES) tooLarge();
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ['', 0];
  for (;;) {
    const chunk = await reader?.read().catch(() => deny('malformed', 'The body was cut short.'));
    if (!chunk?.value) return text;
    bytes += chunk.value.length;
    // To cancel the stream would close the connection in some servers, before they had replied.
    if (bytes > MAX_BODY_BYTES) tooLarge();
    text += decoder.decode(chunk.value, { stream: true });
  }
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** A POST carries any request as JSON. A GET only reads, and carries it as a query. */
export async function fieldsOf(request: Request): Promise<Record<string, unknown>> {
  if (request.method === 'POST') {
    const fields = parseObject(await readBody(request));
    return fields ?? deny('malformed', 'The body must be a JSON object.');
  }
  const fields = Object.fromEntries(new URL(request.url).searchParams);
  if (request.method !== 'GET' || /^\s*(ticket|run|rename)\s*$/i.test(fields.type ?? '')) {
    deny('method', 'Use POST, or GET to read a table or a replay.');
  }
  return fields;
}

/** An origin that is not allowed is only ever told so, and may read that much. */
export function respond(request: Request, status: number, reply: object): Response {
  const origin = request.headers.get('origin');
  return Response.json(
    { version: MESSAGE_VERSION, ...reply },
    {
      status,
      headers: {
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        vary: 'origin',
        ...(status === 405 && { allow: 'GET, POST' }),
        ...(origin && {
          'access-control-allow-origin': origin,
          'access-control-allow-credentials': 'true',
        }),
      },
    },
  );
}
