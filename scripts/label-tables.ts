// Rewrites the tables of labels, in docs/labels.md and on each game's page, from the labels in the source.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { arcadeLabels } from '../src/components/Arcade/props.js';
import { tableLabels } from '../src/runtime/labels.js';
import { sharedLabels, sharedTableLabels } from '../src/runtime/leaderboard/labels.js';
import { BUILT_IN_GAMES } from '../tests/support/games.js';
import { shellLabels } from '../tests/support/labels.js';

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

const without = (labels: Record<string, string>, others: object) =>
  Object.fromEntries(Object.entries(labels).filter(([key]) => !(key in others)));

await rewrite(
  'docs/labels.md',
  section('Every game, and HighScores', tableLabels),
  section('Every game', without(shellLabels, { ...tableLabels, ...sharedLabels })),
  section('With a leaderboard: every game, and HighScores', sharedTableLabels),
  section('With a leaderboard: every game', without(sharedLabels, sharedTableLabels)),
  section('Arcade', arcadeLabels),
);
for (const { id } of BUILT_IN_GAMES) {
  const { labels } = await import(`../src/games/${id}/labels.js`);
  await rewrite(`docs/games/${id}.md`, section('Labels', labels));
}
