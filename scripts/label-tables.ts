// Rewrites the tables in docs/labels.md from the labels in the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { arcadeLabels } from '../src/components/Arcade/props.js';
import { shellLabels, tableLabels } from '../src/engine/labels.js';
import { GAMES } from '../tests/support/games.js';

const PAGE = 'docs/labels.md';
const MARK = '<!-- Below here is written by "npm run docs:labels". -->';

function section(heading: string, labels: Record<string, string>): string {
  const rows = Object.entries(labels).map(
    ([key, words]) => `| \`${key}\` | ${words && `\`${words}\``} |`,
  );
  return [`## ${heading}\n`, '| Key | Default |', '| - | - |', ...rows].join('\n');
}

const menuLabels = Object.entries(shellLabels).filter(([key]) => !(key in tableLabels));
const sections = [
  section('Every game, and HighScores', tableLabels),
  section('Every game', Object.fromEntries(menuLabels)),
];
for (const { id, name } of GAMES) {
  sections.push(section(name, (await import(`../src/games/${id}/labels.js`)).labels));
}
sections.push(section('Arcade', arcadeLabels));

const [introduction] = readFileSync(PAGE, 'utf8').split(MARK);
const page = [introduction + MARK, ...sections].join('\n\n');
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
