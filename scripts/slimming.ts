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
 * Members that only our own modules see: the most used, the rest of the shell's, the games'. A
 * minifier must leave every member alone, so these are shortened here. Only what is listed changes,
 * and `test:build` refuses a name that the platform, a string, the manual or stored data also uses.
 */
const PRIVATE_NAMES = `
  about appearance attempt born changeSettings choices commands config controller device fault
  figures goalValues hasFailed hear icon isDark isLive isMidRun isPractice isRealTime isSeen isTitle
  known layout lineup merged namespace onPress pen prompt read reportProblem setRunning settle slot
  stays storageLocation table transact work

  adopt advance announce announcement announcer answer applyShake ask attach attachPointers
  beforeStart between callbacks can cancelNewGame caption catchUp centreOf chainsSwipes chance
  chanceOfFour changedAt chosen colours complaints completeEvents configure connect countStep
  countThinking cursor edits fail flush footer getSnapshot handle handleRef hasEnded hasMovement
  hasTouchArrows hold isAccountedFor isAsking isBehind isDemoShown isFrozen isMashing isOpen isStale
  isStandingIn isTouch last lasts loadBot loadSounds magnification meter mirror moveTo nameOf notify
  onChoose onFailure onHold onStep openSlot pack pages panels pick post postProblem prepare primary
  publish rampSteps record recordSoFar recover refreshComingRun refreshSettings releaseAll reset
  resetKey screenCount setDemoStopped setPen showsDifficulty slides snap snapshot soundOff soundOn
  spawned stamp startFraction steps stops subject subscribe swiped tap tilt undoDepth unitsPerPixel
  unpack wasSlowed write

  afloat bankSnake bonuses bossEvery broodDistance buffered chargeBoost chargeDistance companionWait
  darts extraBugs extraKills extraPace facing firstStage gaitSteps halfHeight halfLength
  hasCompanion hasExtraLife hasWater hatchSteps haunts health hitBy homeReach hoopRadius hundredths
  interlude isBoxedIn isBright isFenced isFlat isFlipped isGolden isRefund isResting isSpecialQueued
  isSwingBuffered junctions killsToLevel laidAt lapSteps lastX lastY logSnake loitering longLogs
  lootChance minSpeed movers nextId pace paint passenger perLevel pickups previousX queuedAim reach
  recoverySteps reeling respawnMargin restSteps riding safeDistance scene scorpions setPlayback
  shots speedSpread stagesPerRun steeredSteps stepsLeft stepsToArrival swungFrom terrain thinning
  thinsAt throughStreets timers trickleSteps trickleUpTo vehicles velocity visitor
`
  .trim()
  .split(/\s+/);

/** Without those that are members already, such as `x` and the names of chords. */
const LETTERS = [...'etnrislcfhupmgvwjkqzTNRIOSLHUPMVWJKQZXY_$'];

/** Pairs of the commonest letters compress best. One of them is a word that is a member already. */
const COMMONEST = LETTERS.slice(0, 17);
const PAIRS = COMMONEST.flatMap((first) => COMMONEST.map((second) => first + second));
const SHORT_NAMES = [...LETTERS, ...PAIRS.filter((pair) => pair !== 'up')];

export const shortNames = Object.fromEntries(
  PRIVATE_NAMES.map((name, index) => [name, SHORT_NAMES[index]]),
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
