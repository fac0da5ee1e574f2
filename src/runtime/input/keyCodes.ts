import { times } from '../../engine/math.js';

const words = (text: string): string[] => text.trim().split(/\s+/);
const prefixed = (prefix: string, endings: string): string[] =>
  words(endings).map((ending) => prefix + ending);

const DIGITS = '0 1 2 3 4 5 6 7 8 9';

/** The values of `event.code` in the UI Events standard, with those that browsers add. */
export const KEY_CODES: readonly string[] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...prefixed('Digit', DIGITS),
  ...times(35, (index) => `F${index + 1}`),
  ...prefixed('Arrow', 'Up Down Left Right'),
  ...words('Shift Control Alt Meta OS Bracket').flatMap((pair) => prefixed(pair, 'Left Right')),
  ...prefixed(
    'Numpad',
    `${DIGITS} Add Backspace ChangeSign Clear ClearEntry Comma Decimal Divide Enter Equal Hash
    MemoryAdd MemoryClear MemoryRecall MemoryStore MemorySubtract Multiply ParenLeft ParenRight
    Star Subtract`,
  ),
  ...prefixed('Intl', 'Backslash Hash Ro Yen'),
  ...prefixed('Lang', '1 2 3 4 5'),
  ...prefixed('Browser', 'Back Favorites Forward Home Refresh Search Stop'),
  ...prefixed(
    'Media',
    'FastForward Pause Play PlayPause Record Rewind Select Stop TrackNext TrackPrevious',
  ),
  ...words('AudioVolume Volume').flatMap((volume) => prefixed(volume, 'Down Mute Up')),
  ...prefixed('Launch', 'App1 App2 Assistant ControlPanel Mail MediaPlayer ScreenSaver'),
  ...prefixed('Mail', 'Forward Reply Send'),
  ...words(`
    Backquote Backslash Comma Equal Minus Period Quote Semicolon Slash
    Backspace CapsLock ContextMenu Enter Escape Space Tab
    Delete End Help Home Insert PageDown PageUp
    Fn FnLock NumLock Pause PrintScreen ScrollLock
    Convert Hiragana KanaMode Katakana NonConvert
    BrightnessDown BrightnessUp DisplayToggleIntExt Eject KeyboardBacklightToggle
    KeyboardLayoutSelect MicrophoneMuteToggle Power PrivacyScreenToggle SelectTask ShowAllWindows
    Sleep WakeUp ZoomToggle
    Abort Again Copy Cut Find Hyper Open Paste Props Resume Select Super Suspend Turbo Undo
    Unidentified
  `),
];
