// Two steps of the package's build that save bytes on every page, which a host's bundler cannot.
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
        .replace(
          "{ createGame } from './createGame.js'",
          "{ componentOf as createGame } from './GameShell/componentOf.js'",
        ),
  },
};

/**
 * Members that only our own modules see, the most used first. A minifier must leave every member
 * alone, so these are shortened here. Only what is listed changes, and `test:build` refuses a name
 * that the platform, a string, the manual or stored data also uses.
 */
const PRIVATE_NAMES = `
  about appearance attempt born chanceOfFour changeSettings colours commands complaints config
  controller device fault figures hasFailed hear isDark isLive isMidRun isPractice isRealTime
  isSeen isTitle layout lineup merged namespace paint pen reportProblem scene goalValues setRunning
  settle slot steps storageLocation table transact work

  adopt announce announcement announcer answer applyShake ask attach attachPointers beforeStart
  between bonuses callbacks can cancelNewGame catchUp centreOf chainsSwipes chance changedAt choices
  configure connect countStep countThinking discard facing fail handle handleRef hasMovement
  hasTouchArrows health isAsking isBehind isDemoShown isFlipped isFrozen isMashing isOpen isSpecialQueued
  isStale isStandingIn isTouch lastX lastY loadBot loadSounds mirror nameOf notify onChoose
  onFailure onHold onPress onStep onUse openSlot pack panels pick post postProblem prepare
  previousX primary prompt publish queuedAim reach record recordSoFar recover reeling
  refreshComingRun refreshSettings releaseAll resetKey screenCount setDemoStopped setPen
  setPlayback magnification shots showsDifficulty slides snap snapshot spawned stamp stays stepsLeft stops
  subject swiped terrain tilt timers undoDepth unitsPerPixel unpack velocity wasSlowed
`
  .trim()
  .split(/\s+/);

/** Without those that are members already, such as `x` and the names of chords. */
const LETTERS = [...'etnrislcfhupmgvwjkqzTNRIOSLHUPMVWJKQZXY_$'];

export const shortNames = Object.fromEntries(
  PRIVATE_NAMES.map((name, index) => [
    name,
    ['', 'e', 't', 'n', 'r'][Math.floor(index / LETTERS.length)] + LETTERS[index % LETTERS.length],
  ]),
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
