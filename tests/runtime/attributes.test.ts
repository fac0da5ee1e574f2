import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  KINDS,
  PROP_BY_ATTRIBUTE,
  PROP_NAMES,
  valueOf,
} from '../../src/components/element/attributes.js';
import { EVENTS } from '../../src/components/element/events.js';
import { complaintsAbout } from '../../src/components/element/misspelt.js';

function read(attribute: string, text: unknown) {
  const complaints = [];
  return { value: valueOf(PROP_BY_ATTRIBUTE.get(attribute), text, complaints), complaints };
}

test.each([
  ['muted', '', true],
  ['muted', 'muted', true],
  ['pause-on-blur', 'Pause-On-Blur', true],
  ['pause-on-blur', ' false ', false],
  ['touch-controls', 'auto', 'auto'],
  ['daily', '', true],
  ['daily', '{"attempts": 3}', { attempts: 3 }],
  ['lives', ' 5\n', 5],
  ['roundseconds', '60', 60],
  ['lives', '', undefined],
  ['difficulty', ' ', undefined],
  ['seed', '007', '007'],
  ['seed', 'null', 'null'],
  ['player-name', '{Ann}', '{Ann}'],
  ['storage', 'null', null],
  [
    'initial-board',
    '[[2,0],[0,2]]',
    [
      [2, 0],
      [0, 2],
    ],
  ],
  ['games', 'frogger, 2048,', ['frogger', '2048']],
  ['games', '["jogger"]', ['jogger']],
  // The game reads these itself, or says what is wrong with them.
  ['muted', 'FALSE', 'FALSE'],
  ['muted', 'no', 'no'],
  ['lives', '05', '05'],
  ['volume', '0,5', '0,5'],
])('%s="%s" is read', (attribute, text, value) => {
  expect(read(attribute, text)).toEqual({ value, complaints: [] });
});

test.each(["{play: 'Go'}", '{“play”: “Go”}', '{"play": "Go",}', '[1,'])(
  '%s is named as bad JSON',
  (text) => {
    expect(read('game-props', text)).toEqual({
      value: undefined,
      complaints: [expect.stringMatching(/^game-props is not valid JSON/)],
    });
  },
);

test('any object or list comes through its JSON whole', () => {
  const names = PROP_NAMES.filter((name) => KINDS[name] !== 'text');
  const structures = fc.oneof(fc.array(fc.jsonValue()), fc.dictionary(fc.string(), fc.jsonValue()));
  fc.assert(
    fc.property(fc.constantFrom(...names), structures, (name, value) => {
      const text = JSON.stringify(value, null, 1);
      expect(JSON.stringify(valueOf(name, text, []), null, 1)).toBe(text);
    }),
  );
});

test('no text is dropped without a complaint, unless it is blank', () => {
  fc.assert(
    fc.property(fc.constantFrom(...PROP_BY_ATTRIBUTE.keys()), fc.string(), (attribute, text) => {
      fc.pre(text.trim() !== '');
      const { value, complaints } = read(attribute, text);
      expect(complaints).toHaveLength(value === undefined ? 1 : 0);
    }),
  );
});

test('each callback is the event that the manual names', () => {
  expect(EVENTS).toEqual({
    onStart: 'coinop-start',
    onScore: 'coinop-score',
    onLevelUp: 'coinop-level-up',
    onLifeLost: 'coinop-life-lost',
    onWin: 'coinop-win',
    onHighScore: 'coinop-high-score',
    onGameOver: 'coinop-game-over',
    onStateChange: 'coinop-state-change',
    onVerified: 'coinop-verified',
    onGameChange: 'coinop-game-change',
    onError: 'coinop-error',
  });
});

const ATTRIBUTES = [...PROP_BY_ATTRIBUTE.keys()];

test.each([
  ['dificulty', 'Did you mean difficulty?'],
  ['gmae', 'Did you mean game?'],
  ['mute', 'Did you mean muted?'],
  ['round-second', 'Did you mean round-seconds?'],
  ['round_seconds', 'Did you mean round-seconds?'],
  ['pallete', 'Did you mean palette?'],
  ['width', 'Set it in CSS.'],
  ['height', 'Set it in CSS.'],
])('the attribute %s is reported: %s', (name, advice) => {
  expect(complaintsAbout([name], ATTRIBUTES)).toEqual([
    `${name} is not an attribute, and is ignored. ${advice}`,
  ]);
});

test('attributes that are meant for HTML or a framework are not', () => {
  const others =
    'name tabindex itemprop loading is ref :game [seed] x-data v-cloak ng-version _ngcontent-c1';
  expect(complaintsAbout(others.split(' '), ATTRIBUTES)).toEqual([]);
});

test('an attribute with any one letter but its first left out, doubled or changed is reported', () => {
  const slips = fc.constantFrom(
    () => '',
    (letter) => letter + letter,
    () => 'q',
  );
  fc.assert(
    fc.property(fc.constantFrom(...ATTRIBUTES), fc.nat(), slips, (name, place, slip) => {
      const at = 1 + (place % (name.length - 1));
      const typed = name.slice(0, at) + slip(name[at]) + name.slice(at + 1);
      expect(complaintsAbout([typed], ATTRIBUTES)).toHaveLength(1);
    }),
  );
});
