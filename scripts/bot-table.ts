import { bundled } from '../bench/bundled.js';

await bundled('bots')();
