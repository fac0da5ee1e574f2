// Takes off the list of private names any that `test:build` would refuse, and prints what could join.
import { declared, foreign, published, spelt } from '../tests/build/memberNames.js';
import { saveShortNames, shortNames } from './privateNames.js';

const refused = new Set([...foreign, ...published, ...spelt]);
const allowed = [...declared].filter((name) => !refused.has(name)).sort();
const listed = Object.keys(shortNames);

saveShortNames(Object.entries(shortNames).filter(([name]) => allowed.includes(name)));
console.log('Taken off:', ...listed.filter((name) => !allowed.includes(name)));
// These are not added, since a name can be public by its type before the manual mentions it.
console.log('Could join:', ...allowed.filter((name) => name.length > 2 && !listed.includes(name)));
