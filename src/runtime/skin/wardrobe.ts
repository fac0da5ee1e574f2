import { readPartial } from '../../engine/reader.js';
import type { Skin } from '../drawing/view.js';
import { watchValue } from '../equality.js';
import type { ReportProblem } from '../problems.js';
import { address, quoteUrl } from '../props/address.js';
import { downloadPicture, scaledCopy } from './download.js';
import type { Art } from './fitting.js';

/** Keeps the pictures that `sprites` names, and what a game makes of them. */
export interface Wardrobe {
  /** Its result stays the same object for as long as the same pictures are ready. */
  settle(sprites: object | null, isPlaying: boolean): Skin | undefined;
  /** Stops what is still downloading. The next `settle` takes that up again. */
  disconnect(): void;
}

export type OpenWardrobe = (onChange: () => void, reportProblem: ReportProblem) => Wardrobe;

/** With none of its members, it has failed. */
interface Download {
  stop?: () => void;
  image?: HTMLImageElement;
  art?: Art;
}

const FIGURE_PIXELS = 384 * 384;
const BACKGROUND_PIXELS = 1920 * 1280;
/** A larger picture takes more than a frame to decode, so it waits for a break in play. */
const QUICK_PIXELS = 1000 * 1000;

/** `dress` turns the pictures that are ready into what the game's view paints with. */
export function wardrobeOf<Role extends string>(
  roles: readonly Role[],
  dress: (arts: Partial<Record<Role, Art>>) => object,
): OpenWardrobe {
  const noUrls = Object.fromEntries(['logo', ...roles].map((role) => [role, '']));

  return (onChange, reportProblem) => {
    /** By role and URL, since a background is kept larger than a figure. */
    const downloads = new Map<string, Download>();
    const hasNewPictures = watchValue([]);
    let skin: Skin | undefined;

    function begin(role: string, url: string): Download {
      const download: Download = {};
      download.stop = downloadPicture(
        url,
        (image) => {
          Object.assign(download, { stop: undefined, image });
          onChange();
        },
        (fault) => {
          download.stop = undefined;
          reportProblem('props', `sprites.${role}, ${quoteUrl(url)}, ${fault}. Using ours.`);
        },
      );
      return download;
    }

    function artOf(role: string, download: Download, isPlaying: boolean): Art | undefined {
      const { image } = download;
      const isSlow = image && image.naturalWidth * image.naturalHeight > QUICK_PIXELS;
      if (image && !(isSlow && isPlaying)) {
        download.art = scaledCopy(image, role === 'background' ? BACKGROUND_PIXELS : FIGURE_PIXELS);
        download.image = undefined;
      }
      return download.art;
    }

    function keepOnly(isKept: (key: string, download: Download) => boolean): void {
      for (const [key, download] of downloads) {
        if (isKept(key, download)) continue;
        download.stop?.();
        downloads.delete(key);
      }
    }

    return {
      settle(sprites, isPlaying) {
        const complaints: string[] = [];
        const urls = readPartial({ sprites }, complaints, 'sprites', address, noUrls);
        for (const complaint of complaints) reportProblem('props', complaint);
        // jsdom loads no picture, and has nothing to paint one on.
        if (typeof CanvasRenderingContext2D === 'undefined') return undefined;

        const keys: string[] = [];
        const arts: Record<string, Art> = {};
        let logoUrl: string | undefined;
        for (const [role, url] of Object.entries(urls)) {
          if (!url) continue;
          const key = `${role} ${url}`;
          const download = downloads.get(key) ?? begin(role, url);
          downloads.set(key, download);
          keys.push(key);
          const art = role !== 'logo' && artOf(role, download, isPlaying);
          if (art) arts[role] = art;
          else if (role === 'logo' && download.image) logoUrl = url;
        }
        keepOnly((key) => keys.includes(key));

        const ready = [...Object.entries(arts), ...(logoUrl ? [logoUrl] : [])];
        if (hasNewPictures(ready)) skin = { ...dress(arts as Record<Role, Art>), logoUrl };
        return skin;
      },
      disconnect: () => keepOnly((_key, { stop }) => !stop),
    };
  };
}
