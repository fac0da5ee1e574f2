// Takes off the list of private names any that `test:build` would refuse, and prints what could join.
import { writeFileSync } from 'node:fs';
import { declared, exported, foreign, published, spelt } from '../tests/build/memberNames.js';
import { shortNames } from './slimming.js';

const refused = new Set([...exported, ...foreign, ...published, ...spelt]);
const allowed = [...declared].filter((name) => !refused.has(name)).sort();
const listed = Object.keys(shortNames);
const isListed = (name: string): boolean => listed.includes(name);

writeFileSync('scripts/private-names.txt', `${allowed.filter(isListed).join('\n')}\n`);
console.log('Taken off:', ...listed.filter((name) => !allowed.includes(name)));
// These are not added, since a name can be public by its type before the manual mentions it.
console.log('Could join:', ...allowed.filter((name) => name.length > 2 && !isListed(name)));
