import { readFileSync } from 'node:fs';
import { Features } from 'lightningcss';
import { defineConfig } from 'vite';
import { arrowFunctions } from './scripts/arrows.js';
import { orderedModules } from './scripts/moduleOrder.js';
import {
  checkedInAdvance,
  childrenAsArguments,
  fileNames,
  inlinedHelpers,
  shortPrivateNames,
  tighterStyles,
} from './scripts/slimming.js';
import { shortenStyleNames } from './scripts/styleNames.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values<{ default?: string }>(exports).flatMap(({ default: built }) => {
  const source = built?.replace('./dist/', 'src/');
  return source?.replace(/\.js$/, source.includes('components/') ? '.tsx' : '.ts') ?? [];
});

export default defineConfig({
  plugins: [
    checkedInAdvance,
    childrenAsArguments,
    shortPrivateNames,
    shortenStyleNames(),
    tighterStyles,
    arrowFunctions,
    inlinedHelpers,
    fileNames(),
    orderedModules,
  ],
  // Nothing uses light-dark(), whose fallback would add two variables to every `color-scheme`.
  css: { lightningcss: { exclude: Features.LightDark } },
  build: {
    target: 'es2022',
    minify: false,
    cssMinify: true,
    cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
    lib: { entry: entries, formats: ['es'] },
    rolldownOptions: {
      external: [/^react(-dom)?(\/|$)/, 'howler'],
      // Named constants are folded here, since a host's minifier leaves most of them standing.
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        topLevelVar: false,
        minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
        // One file a module keeps 'use client', and lets a host's bundler drop the unused games.
        preserveModules: true,
        preserveModulesRoot: 'src',
      },
    },
  },
});
