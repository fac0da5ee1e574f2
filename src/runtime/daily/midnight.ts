import type { Calendar } from '../../common/calendar.js';

/** No day is this long, whatever its clocks do. */
const LONGEST_DAY_MS = 50 * 3_600_000;
const NO_BREAK_SPACE = '\u00a0';

/** The first millisecond of the next day. It is searched for, since a day may have 23 or 25 hours. */
export function nextMidnight(dayAt: Calendar, now: number): number {
  const today = dayAt(now);
  let [early, late] = [now, now + LONGEST_DAY_MS];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayAt(middle) > today) late = middle;
    else early = middle;
  }
  return late;
}

/** On the visitor's own clock, and in the page's language. */
export function spellTime(time: number, language: string): string {
  const style = { weekday: 'short', hour: 'numeric', minute: '2-digit' } as const;
  const spellIn = (locale?: string): string =>
    new Date(time).toLocaleString(locale, style).replace(/\s/g, NO_BREAK_SPACE);
  try {
    return spellIn(language);
  } catch {
    // The page has no `lang`, or a malformed one.
    return spellIn();
  }
}

/** Rings once, at the next midnight. */
export interface Alarm {
  /** Returns when that is. It costs nothing while it is set already. */
  set(dayAt: Calendar): number;
  clear(): undefined;
}

export function createAlarm(ring: () => void): Alarm {
  let at = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function clear(): undefined {
    clearTimeout(timer);
    at = 0;
  }

  return {
    clear,
    set(dayAt) {
      const now = Date.now();
      if (now < at) return at;
      clear();
      at = nextMidnight(dayAt, now);
      timer = setTimeout(() => {
        clear();
        ring();
      }, at - now);
      return at;
    },
  };
}
