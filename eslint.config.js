import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url));

/** Forbids static and dynamic imports whose path matches. */
function banImports(pattern, message) {
  const source = `[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`;
  return {
    selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)${source}`,
    message,
  };
}

const noReact = banImports('^react|/(hooks|components)/', 'Games and the engine know no React.');
const noGames = banImports('/games/', 'The engine, the hooks and the shell know no game.');
const noOtherGame = banImports(`\\.\\./(games/)?(${games.join('|')})/`, 'No game imports another.');

/** Everything else in Math differs between JavaScript engines, or is random. */
const EXACT_MATH = 'abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2';
const inexact = 'Rules must give the same result in every JavaScript engine.';
const determinism = [
  {
    selector: `MemberExpression[object.name='Math'][property.name!=/^(${EXACT_MATH})$/]`,
    message: inexact,
  },
  { selector: "VariableDeclarator[init.name='Math']", message: inexact },
  { selector: ":matches([operator='**'], [operator='**='])", message: inexact },
  { selector: 'Identifier[name=/^(Date|performance|crypto|window|document)$/]', message: inexact },
  banImports('/(drawing|audio)/|/(view|art|sounds)(\\.js|/)', 'Rules know no drawing or sound.'),
];

/** A game's files are held to the determinism rules unless they are named as presentation. */
const PRESENTATION = ['{game,view,art,poster,sounds,controls}.ts', '{view,art}/**'];

const restrict = (...entries) => ({ 'no-restricted-syntax': ['error', ...entries] });

export default typescript.config(
  {
    ignores: ['**/dist', '**/.next', '**/next-env.d.ts', 'storybook-static', '.sizes', '.scratch'],
  },
  js.configs.recommended,
  typescript.configs.strict,
  jsxA11y.flatConfigs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': ['error', { additionalHooks: 'useBrowserLayoutEffect' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['application', 'document'] }],
      'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['tests/**', 'scripts/**', 'bench/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { files: ['src/engine/**'], rules: restrict(noReact, noGames) },
  {
    files: ['src/engine/{math,random,rules,run}.ts'],
    rules: restrict(noReact, noGames, ...determinism),
  },
  {
    files: ['src/hooks/**'],
    rules: restrict(noGames, banImports('/components/', 'Hooks do not import components.')),
  },
  { files: ['src/components/GameShell/**'], rules: restrict(noGames) },
  { files: ['src/games/**'], rules: restrict(noReact, noOtherGame, ...determinism) },
  {
    files: PRESENTATION.map((pattern) => `src/games/*/${pattern}`),
    rules: restrict(noReact, noOtherGame),
  },
);
