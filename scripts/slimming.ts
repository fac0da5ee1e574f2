// Steps of the package's build that save bytes on every page, which a host's bundler cannot.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin } from 'vite';

/**
 * A built-in game passes through `defineRules` and `createGame` unchanged: it is checked, and
 * needs no adapting. That happens whenever a test loads one, so visitors need not download either.
 */
export const checkedInAdvance: Plugin = {
  name: 'checked-in-advance',
  enforce: 'pre',
  transform: {
    filter: { id: /src\/(games\/[^/]+\/rules\.ts|components\/\w+\.tsx)$/ },
    handler: (code) =>
      code
        .replace('defineRules<Types>(', '(')
        .replace('isBuiltIn: true,', '')
        .replace(
          "{ createGame } from './createGame.js'",
          "{ componentOf as createGame } from './GameShell/componentOf.js'",
        ),
  },
};

/** `createElement` takes children as arguments, which is shorter than a `children` prop. */
export const childrenAsArguments: Plugin = {
  name: 'children-as-arguments',
  enforce: 'pre',
  config: () => ({
    oxc: { jsx: { runtime: 'classic', pragma: 'jsxElement', pragmaFrag: 'JsxFragment' } },
  }),
  transform: {
    filter: { id: /\.tsx$/ },
    // Last, because Vite's own `jsxInject` would push 'use client' off the first line.
    handler: (code) =>
      `${code}\nimport { createElement as jsxElement, Fragment as JsxFragment } from 'react';`,
  },
};

/**
 * A host's bundler names a lazy chunk after its file, and spells that name in the eager code. So
 * each private module that is loaded on demand becomes `<its path>/coinop.js`.
 */
export function fileNames(): Plugin {
  let lazyIds: string[] = [];
  return {
    name: 'file-names',
    buildEnd() {
      lazyIds = [...this.getModuleIds()].filter((id) => {
        const { isEntry, dynamicImporters } = this.getModuleInfo(id)!;
        return !isEntry && dynamicImporters.length > 0;
      });
    },
    outputOptions: (options) => ({
      ...options,
      entryFileNames: ({ name, facadeModuleId }) =>
        lazyIds.includes(facadeModuleId!)
          ? `${name}/coinop.js`
          : // A host's bundler must not mistake an inlined stylesheet for a CSS file.
            `${name.replace(/\.css.*/, '-css')}.js`,
    }),
  };
}

/**
 * Members that only our own modules see. A minifier must leave every member alone, so these are
 * shortened here. Only what is listed changes, and `test:build` refuses a name that the platform, a
 * string, the manual or stored data also uses. `npm run names` keeps the list by the same rules.
 */
const PRIVATE_NAMES = readFileSync('scripts/private-names.txt', 'utf8').trim().split(/\s+/);

/** Without those that are members already, such as `x` and the names of chords. */
const LETTERS = [...'etnrislcfhupmgvwjkqzTNRIOSLHUPMVWJKQZXY_$'];

/** Pairs of the commonest letters compress best. Two of them are words that are members already. */
const COMMONEST = LETTERS.slice(0, 18);
const PAIRS = COMMONEST.flatMap((first) => COMMONEST.map((second) => first + second));
const SHORT_NAMES = [...LETTERS, ...PAIRS.filter((pair) => !['up', 'mi'].includes(pair))];

/** What every game's page downloads at once, more or less. Its commonest members get one letter. */
const sharedCode = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !/^games|Arcade|audio/.test(file))
  .map((file) => readFileSync(join('src', file), 'utf8'))
  .join();
const usesOf = (name: string): number => sharedCode.split(new RegExp(`[.{,]\\s*${name}\\b`)).length;

export const shortNames = Object.fromEntries(
  PRIVATE_NAMES.map((name) => ({ name, uses: usesOf(name) }))
    .sort((a, b) => b.uses - a.uses)
    .map(({ name }, index) => [name, SHORT_NAMES[index]]),
);

export const shortPrivateNames: Plugin = {
  name: 'short-private-names',
  renderChunk: (code, { fileName }) =>
    minifySync(fileName, code, {
      module: true,
      compress: false,
      mangle: false,
      codegen: { removeWhitespace: false },
      mangleProps: { include: new RegExp(`^(${PRIVATE_NAMES.join('|')})$`), cache: shortNames },
    }).code,
};
