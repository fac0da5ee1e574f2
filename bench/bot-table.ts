import { bundled } from './bundled.js';

await bundled('bots')();
