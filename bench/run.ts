// Prints the figures in docs/performance.md. Name some parts to run only those: npm run bench -- hint
import { cpus } from 'node:os';
import { launchChromium } from '../tests/browser/support/chromium.js';
import { startSite } from '../tests/browser/support/site.js';
import { bundled } from './bundled.js';
import { frames, sprites } from './frames.js';
import { heap } from './heap.js';
import { leaderboard } from './leaderboard.js';
import { minute } from './minute.js';
import { replays } from './replays.js';
import { sizes } from './sizes.js';
import { mount } from './tasks.js';
import { viewer } from './viewer.js';

const PARTS = {
  sizes,
  rules: bundled('rules'),
  replays,
  leaderboard,
  hint: bundled('hint'),
  viewer,
  frames,
  sprites,
  mount,
  minute,
  heap,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`,
  );

const site = await startSite({ react: 'production' });
const browser = await launchChromium();
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}`,
);
try {
  for (const name of wanted) await PARTS[name]({ browser, url: site.url });
} finally {
  await browser.close();
  site.close();
}
