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

    /** The words on each sprite that is lettered once and then stamped, with their box in its pixels. */
    const lettered = new WeakMap();

    function boxOf(pen, words, x, y) {
      const ink = pen.measureText(words);
      return [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ].map((corner) => pen.getTransform().transformPoint(corner));
    }

    function onPlayfield({ canvas }, [from, to]) {
      const unit = canvas.width / harness.game.session.game.size.width;
      const [left, right] = [from, to].map(({ x }) => x / unit);
      const [top, bottom] = [from, to].map(({ y }) => y / unit);
      return { left, top, right, bottom };
    }

    prototype.fillText = function (words, x, y, ...rest) {
      const corners = boxOf(this, words, x, y);
      lettered.set(this.canvas, { words, corners });
      written.push({ words, box: this.canvas.isConnected && onPlayfield(this, corners) });
      fillText.call(this, words, x, y, ...rest);
    };
    prototype.drawImage = function (image, ...where) {
      const { stack } = new Error();
      if (/drawMarker/.test(stack)) marks.push(`${where}`);
      if (/Effects\.draw/.test(stack) && lettered.has(image)) {
        const { words, corners } = lettered.get(image);
        const [x, y, width, height] = where;
        const placing = this.getTransform()
          .translate(x, y)
          .scale(width / image.width, height / image.height);
        const placed = corners.map((corner) => placing.transformPoint(corner));
        written.push({ words, box: onPlayfield(this, placed), image });
      }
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
