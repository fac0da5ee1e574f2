import { onDemand } from '../../runtime/drawing/onDemand.js';
import type { Frame, View } from '../../runtime/drawing/view.js';
import type { Point } from '../../engine/math.js';
import { cameraOn, isInView } from './land.js';
import { TILE } from './tuning.js';
import type { Types, World } from './types.js';
import { drawBug, drawLoot, drawShot, drawWizard, onGrid, placeOf } from './view/actors.js';
import { Ground } from './view/ground.js';
import { Woods, type Actor } from './view/woods.js';

/** No picture reaches further than this from its centre. */
const OVERHANG = 24;

/** The loot and the bugs that are in view. */
function actorsOf(frame: Frame<Types>, world: World, camera: Point): Actor[] {
  const actors: Actor[] = [];
  for (const loot of world.loot) {
    if (!isInView(camera, loot, OVERHANG)) continue;
    actors.push({ y: loot.y, draw: () => drawLoot(frame, loot, onGrid(loot)) });
  }
  for (const bug of world.bugs) {
    if (!isInView(camera, bug, OVERHANG)) continue;
    const place = placeOf(bug, frame.alpha);
    const lift = bug.kind === 'moth' ? 2 * TILE : 0;
    actors.push({ y: place.y + lift, draw: () => drawBug(frame, world, bug, onGrid(place)) });
  }
  return actors;
}

const decorationsForView = /* @__PURE__ */ onDemand(() => import('./view/decorations.js'));

export function createView(): View<Types> {
  const loadDecorations = decorationsForView();
  let ground: Ground | undefined;
  let woods: Woods | undefined;

  return {
    onEvent(event, world, frame) {
      if (event.type === 'trod') ground?.repaint(event.tile);
      loadDecorations(world)?.onEvent(event, world, frame);
    },

    draw(world, frame) {
      const decorations = loadDecorations(world, frame.isTitle);
      const { pen, palette } = frame;
      if (ground?.land !== world.land || ground.palette !== palette) {
        ground = new Ground(world, palette);
      }
      if (woods?.land !== world.land) woods = new Woods(world.land);
      // He glides while he walks, and the camera with him. At rest he is on the grid like the rest.
      const { x, y, lastX, lastY } = world.wizard;
      const wizard =
        x === lastX && y === lastY ? onGrid(world.wizard) : placeOf(world.wizard, frame.alpha);
      const camera = cameraOn(wizard);

      pen.imageSmoothingEnabled = false;
      pen.save();
      decorations?.effects.applyShake?.(frame);
      pen.translate(...frame.snap(-camera.x, -camera.y));
      ground.draw(frame, camera);
      woods.draw(frame, camera, [
        ...actorsOf(frame, world, camera),
        { y: wizard.y, draw: () => drawWizard(frame, world, wizard, decorations?.drawOutfit) },
      ]);
      for (const shot of world.shots) drawShot(frame, shot);
      const isMoving = decorations?.drawOnMap(world, frame, wizard);
      pen.restore();

      decorations?.drawOnScreen(world, frame, { x: wizard.x - camera.x, y: wizard.y - camera.y });
      return isMoving;
    },
  };
}
