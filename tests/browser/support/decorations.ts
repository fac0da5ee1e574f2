import { openTab } from './fixtures.js';
import type { Tab } from './tab.js';

/**
 * Starts a run with the clock held, and waits for its lazily loaded decorations. In the page,
 * `written` lists all lettering, with its box if it is on the playfield itself, and `marks` lists
 * where the player's marker was drawn.
 */
export async function startWithDecorations(
  id: string,
  props = {},
  { lang = 'en', ...options } = {},
) {
  const tab = await openTab({ width: 320, ...options });
  await tab.run((language) => {
    document.documentElement.lang = language;
    Object.assign(window, { written: [], marks: [] });
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, drawImage } = prototype;

    function boxOf(pen, words, x, y) {
      const unit = pen.canvas.width / harness.game.session.game.size.width;
      const ink = pen.measureText(words);
      const [from, to] = [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ].map((corner) => pen.getTransform().transformPoint(corner));
      return { left: from.x / unit, top: from.y / unit, right: to.x / unit, bottom: to.y / unit };
    }

    prototype.fillText = function (words, x, y, ...rest) {
      written.push({ words, box: this.canvas.isConnected && boxOf(this, words, x, y) });
      fillText.call(this, words, x, y, ...rest);
    };
    prototype.drawImage = function (image, ...where) {
      if (/drawMarker/.test(new Error().stack)) marks.push(`${where}`);
      drawImage.call(this, image, ...where);
    };
    harness.clock.hold();
  }, lang);
  await tab.mount(id, { seed: 3, volume: 0, ...props });
  await untilDecorated(tab, () => tab.run(() => harness.game.handle.start()));
  return tab;
}

/** Calls `start`, which must start a run, and waits for the run's decorations to be drawn. */
export async function untilDecorated(tab: Tab, start: () => Promise<unknown>) {
  const loading = tab.page.waitForResponse(/decorations/);
  await start();
  await tab.run(() => harness.clock.frames(1));
  await tab.run(`import("${(await loading).url()}").then(() => harness.clock.frames(1))`);
}
