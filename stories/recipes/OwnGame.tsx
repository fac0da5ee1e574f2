import { useRef, useState } from 'react';
import { useCanvas, useGameLoop, useHighScores } from 'react-coinop';

// Tower: drop each sliding slab on the one below. Whatever overhangs is cut off.
const WIDTH = 320;
const HEIGHT = 360;
const SLAB_HEIGHT = 22;
const SLABS_IN_VIEW = 9;
/** A drop this close, in logical units, loses nothing. */
const PERFECT = 4;

interface Slab {
  x: number;
  width: number;
}

interface Tower {
  slabs: Slab[];
  /** The slab in the air. Its speed is in logical units a second. */
  moving: Slab & { lastX: number; speed: number };
  /** How many slabs have scrolled out of view. */
  camera: number;
}

function createTower(): Tower {
  const moving = { x: 0, lastX: 0, width: 160, speed: 130 };
  return { slabs: [{ x: 80, width: 160 }], moving, camera: 0 };
}

function advance(tower: Tower, seconds: number) {
  const { moving } = tower;
  moving.lastX = moving.x;
  moving.x += moving.speed * seconds;
  if (moving.x < 0) moving.speed = Math.abs(moving.speed);
  if (moving.x + moving.width > WIDTH) moving.speed = -Math.abs(moving.speed);
  tower.camera += (Math.max(0, tower.slabs.length - SLABS_IN_VIEW) - tower.camera) * seconds * 6;
}

/** Returns false if the slab missed the tower. */
function drop(tower: Tower): boolean {
  const top = tower.slabs[tower.slabs.length - 1] as Slab;
  const offset = Math.abs(tower.moving.x - top.x) < PERFECT ? 0 : tower.moving.x - top.x;
  const width = top.width - Math.abs(offset);
  if (width <= 0) return false;
  tower.slabs.push({ x: top.x + Math.max(offset, 0), width });
  const x = tower.slabs.length % 2 ? 0 : WIDTH - width;
  tower.moving = { x, lastX: x, width, speed: 130 + tower.slabs.length * 7 };
  return true;
}

function paint(pen: CanvasRenderingContext2D, { slabs, moving, camera }: Tower, alpha: number) {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#1b1650');
  sky.addColorStop(1, '#b0568f');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const inAir = { ...moving, x: moving.lastX + (moving.x - moving.lastX) * alpha };
  [...slabs, inAir].forEach(({ x, width }, floor) => {
    const y = HEIGHT - (floor + 1 - camera) * SLAB_HEIGHT;
    pen.fillStyle = `hsl(${40 + floor * 11} 80% 42%)`;
    pen.fillRect(x, y, width, SLAB_HEIGHT);
    pen.fillStyle = `hsl(${40 + floor * 11} 90% 64%)`;
    pen.fillRect(x, y, width, SLAB_HEIGHT - 5);
  });
}

export function OwnGame() {
  const tower = useRef(createTower());
  const [isPlaying, setPlaying] = useState(false);
  const [score, setScore] = useState(0);
  const { best, add } = useHighScores('tower');
  const { ref, getContext } = useCanvas({ width: WIDTH, height: HEIGHT, onResize: () => draw(1) });

  function draw(alpha: number) {
    const pen = getContext();
    if (pen) paint(pen, tower.current, alpha);
  }

  function finish() {
    if (isPlaying) add({ score });
    setPlaying(false);
  }

  function press() {
    if (!isPlaying) {
      tower.current = createTower();
      setScore(0);
      setPlaying(true);
    } else if (drop(tower.current)) setScore(score + 1);
    else finish();
  }

  useGameLoop({
    running: isPlaying,
    update: (seconds) => advance(tower.current, seconds),
    render: draw,
  });

  // A button gives the game Space, Enter, clicks and taps, and takes no key from the page.
  return (
    <div style={{ maxWidth: 420, margin: 'auto', textAlign: 'center' }}>
      <p role="status">
        Height {score}, best {best}
      </p>
      <button
        onClick={press}
        onBlur={finish}
        style={{ width: '100%', padding: 0, font: 'inherit' }}
      >
        <canvas ref={ref} style={{ display: 'block', width: '100%' }} />
        {isPlaying ? 'Drop' : 'Build a tower'}
      </button>
    </div>
  );
}
