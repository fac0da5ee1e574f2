import { unknownKey, createReader } from '../../engine/reader.js';
import { watchValue } from '../equality.js';
import type { ReportProblem } from '../problems.js';
import { address, PATIENCE_SECONDS, quoteUrl } from '../props/address.js';
import type { AudioFile, AudioFiles } from './render.js';

/** The `sounds` prop, laid over a game's own sounds. */
export interface HostSounds {
  /** A role is silent while its file is on its way. The result stays the same object until one changes. */
  filesFor(sounds: object | null): AudioFiles;
  disconnect(): void;
}

interface Download {
  /** Once it has come, and for as long as it seems sound. */
  file?: AudioFile;
  hasFailed?: true;
  stop(): void;
}

/** Decoded, even this much MP3 takes about 100 MB. */
const MAX_MEGABYTES = 5;

/**
 * howler can neither give up a download nor bound it, so the file is fetched here first, and then
 * found in the browser's cache. Resolves to what is wrong with it, if anything.
 */
async function faultOf(url: string, signal: AbortSignal): Promise<string | undefined> {
  const response = await fetch(url, { signal });
  if (!response.ok) return `is missing (HTTP ${response.status})`;
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    bytes += chunk.length;
    if (bytes > MAX_MEGABYTES * 1e6) return `is over ${MAX_MEGABYTES} MB`;
  }
  return bytes ? undefined : 'is empty';
}

/** `roles` is `null` where any event of a site's own game may be given a sound. */
export function openHostSounds(
  own: AudioFiles,
  roles: string[] | null,
  onChange: () => void,
  reportProblem: ReportProblem,
): HostSounds {
  const downloads = new Map<string, Download>();
  const hasNewFiles = watchValue([]);
  let files = own;

  function begin(role: string, src: string): Download {
    const fetching = new AbortController();
    const timer = setTimeout(
      () => fail(`took over ${PATIENCE_SECONDS} s`),
      PATIENCE_SECONDS * 1000,
    );
    const download: Download = {
      stop() {
        clearTimeout(timer);
        fetching.abort();
      },
    };

    function fail(fault: string, cause?: unknown): void {
      if (fetching.signal.aborted) return;
      download.stop();
      download.hasFailed = true;
      reportProblem('audio', `sounds.${role}, ${quoteUrl(src)}, ${fault}. Using ours.`, cause);
      onChange();
    }

    function pass(): void {
      if (fetching.signal.aborted) return;
      clearTimeout(timer);
      download.file = {
        src,
        onFail: (cause) => fail('is not audio that this browser can play', cause),
      };
      onChange();
    }

    // What is in the page already needs no fetching, which a CSP might refuse.
    (src.startsWith('data:') ? Promise.resolve(undefined) : faultOf(src, fetching.signal)).then(
      (fault) => (fault ? fail(fault) : pass()),
      (cause: unknown) => fail('could not be fetched. Another origin must allow it by CORS', cause),
    );
    return download;
  }

  /** By role. An empty string stands for silence. */
  function readUrls(sounds: object): [role: string, url: string][] {
    const complaints: string[] = [];
    const read = createReader(sounds, complaints, 'sounds.');
    const urls = Object.entries(sounds).flatMap(([role, given]): [string, string][] => {
      if (roles && !roles.includes(role)) {
        complaints.push(unknownKey('sounds', role, roles));
        return [];
      }
      const url = read(role, address, '');
      return url || given === null ? [[role, url]] : [];
    });
    for (const complaint of complaints) reportProblem('props', complaint);
    return urls;
  }

  function keepOnly(urls: string[]): void {
    for (const [url, download] of downloads) {
      if (urls.includes(url)) continue;
      download.stop();
      downloads.delete(url);
    }
  }

  return {
    filesFor(sounds) {
      const urls = readUrls(sounds ?? {});
      keepOnly(urls.map(([, url]) => url));
      const chosen = urls.flatMap(([role, url]): [string, AudioFile | undefined][] => {
        if (url && !downloads.has(url)) downloads.set(url, begin(role, url));
        const download = downloads.get(url);
        return download?.hasFailed ? [] : [[role, download?.file]];
      });
      if (!hasNewFiles(chosen)) return files;
      files = { music: own.music, effects: new Map(own.effects) };
      for (const [role, file] of chosen) {
        if (role === 'music') files.music = file;
        else if (file) files.effects.set(role, file);
        else files.effects.delete(role);
      }
      return files;
    },
    disconnect: () => keepOnly([]),
  };
}
