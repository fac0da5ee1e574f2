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
 * Members that only our own modules see. A minifier must leave every property alone, so these are
 * shortened here. Only what is listed changes, and a test refuses any name that the platform, the
 * manual or a string also uses.
 */
export const PRIVATE_NAMES = `
  adopt announcement announcer answer applyShake attachPointers attempt beforeStart between
  cancelNewGame catchUp centreOf chainsSwipes chance chanceOfFour changedAt changeSettings choices
  colours commands complaints completeEvents config countStep countThinking discard
  ending figures handleRef hasFailed hasMovement hasTouchArrows hear isAsking isBuiltIn isDark
  isDemoShown isFrozen isLive isMashing isMidRun isOpen isPractice isRealTime isSeen isStale
  isStandingIn isTitle isTouch lineup loadBot loadSounds mirror nameOf notify onChoose onFailure
  onHold onPress onStep onUse openSlot pack panels postProblem prepare publish recordSoFar recover
  refreshComingRun refreshSettings releaseAll reportProblem resetKey screenCount setDemoStopped
  setPen setPlayback setRunning settle showsDifficulty snapshot stays storageLocation swiped
  transact undoDepth unitsPerPixel unpack wasSlowed born strength burst shake stamp snap fault
  about namespace pen reach spawned slides tilt pick stops swinging previousX lastX lastY
`
  .trim()
  .split(/\s+/);

const LETTERS = [...'etnrioslcdfhupmgvwjkqzETNRIOSLHUPMVWJKQZXY_$'];

/** Single letters first, but for those that are properties already, such as `x` and the chords. */
const shortNames = Object.fromEntries(
  PRIVATE_NAMES.map((name, index) => [
    name,
    ['', 'e', 't', 'n'][Math.floor(index / LETTERS.length)] + LETTERS[index % LETTERS.length],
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
