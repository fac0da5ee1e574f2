// Rewrites the tables of labels, in docs/labels.md and on each game's page, from the labels in the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { arcadeLabels } from '../src/components/Arcade/props.js';
import { shellLabels, tableLabels } from '../src/runtime/labels.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';

const MARK = '<!-- Below here is written by "npm run docs:labels". -->';

function section(heading: string, labels: Record<string, string>): string {
  const rows = Object.entries(labels).map(
    ([key, text]) => `| \`${key}\` | ${text && `\`${text}\``} |`,
  );
  return [`## ${heading}\n`, '| Key | Default |', '| - | - |', ...rows].join('\n');
}

async function rewrite(page: string, ...sections: string[]) {
  const [introduction] = readFileSync(page, 'utf8').split(MARK);
  const text = [introduction, MARK, ...sections].join('\n\n');
  writeFileSync(page, await format(text, { ...(await resolveConfig(page)), filepath: page }));
}

const menuLabels = Object.entries(shellLabels).filter(([key]) => !(key in tableLabels));
await rewrite(
  'docs/labels.md',
  section('Every game, and HighScores', tableLabels),
  section('Every game', Object.fromEntries(menuLabels)),
  section('Arcade', arcadeLabels),
);
for (const { id } of BUILT_IN_GAMES) {
  const { labels } = await import(`../src/games/${id}/labels.js`);
  await rewrite(`docs/games/${id}.md`, section('Labels', labels));
}
