// Writes the bundles that size-limit weighs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundleOurs } from '../tests/support/bundle.js';

mkdirSync('.sizes', { recursive: true });
for (const [name, code] of Object.entries(await bundleOurs()))
  writeFileSync(`.sizes/${name}.js`, code);
