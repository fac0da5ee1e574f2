import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** CSS that the build cannot lower, and that Chrome 111, Firefox 115 or Safari 16.4 lacks. */
const TOO_NEW =
  /:has\(|(rgb|hsl|lab|lch|color)\(from |light-dark\(|subgrid|@property|@scope|style\(--|\b(round|mod)\(/;

const styled = readdirSync('src/components', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(css|tsx)$/.test(file))
  .map((file) => [file, readFileSync(join('src/components', file), 'utf8')]);

test('no style needs more than the oldest browsers that the manual names', () => {
  expect(styled.map(([file]) => file)).toContain(join('GameShell', 'cabinet.css'));
  const found = styled.filter(([, code]) => TOO_NEW.test(code.replaceAll('Math.round(', '')));
  expect(found.map(([file]) => file)).toEqual([]);
});
