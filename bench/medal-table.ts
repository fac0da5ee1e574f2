import { bundled } from './bundled.js';

await bundled('medals')();
