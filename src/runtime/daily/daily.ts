import { readRuleProps } from '../../engine/options.js';
import { createReader, unknownKey } from '../../engine/reader.js';
import { integer } from '../../engine/specs.js';
import type { Result } from '../callbacks.js';
import type { Appearance } from '../drawing/view.js';
import { watchValue } from '../equality.js';
import type { Config } from '../props/config.js';
import type { Entrant } from '../session/scoring.js';
import type { Session } from '../session/session.js';
import { readRecord, type StoredRecord } from '../storage/records.js';
import { timeZone, utcDay, type Calendar } from './days.js';
import { MAX_ATTEMPTS, openDiary, putEntry, type Diary, type Entry } from './diary.js';
import type { Daily } from './contract.js';
import { nextMidnight, spellTime } from './midnight.js';
import { streakOn } from './streak.js';

interface Schedule {
  dayAt: Calendar;
  allowed: number;
}

interface Today {
  day: string;
  attempts: Entry[];
  left: number;
  streak: number;
}

const MEMBERS = ['timeZone', 'attempts'];

function readSchedule(daily: object, complaints: string[]): Schedule {
  const read = createReader(daily, complaints, 'daily.');
  for (const key of Object.keys(daily)) {
    if (!MEMBERS.includes(key)) complaints.push(unknownKey('daily', key, MEMBERS));
  }
  return {
    dayAt: read('timeZone', timeZone, utcDay),
    allowed: read('attempts', integer(1, MAX_ATTEMPTS), 1),
  };
}

const bestOf = (attempts: Entry[]): Entry | undefined =>
  [...attempts].sort((a, b) => b.result.score - a.result.score)[0];

export function createDaily(session: Session): Daily {
  const { game, reportProblem } = session;
  const hasNewSchedule = watchValue();
  /** A run under any other seed began before the game became a daily. */
  const daysDealt = new Set<string | null>();
  const counted = new WeakSet<object>();
  let schedule: Schedule;
  /** The day on which the result on show was the last to be had. */
  let spentOn: string | undefined;
  let alarm: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;

  const diaryOf = ({ storageLocation }: Config | Entrant): StoredRecord<Diary> =>
    openDiary(storageLocation, game.rules.id, reportProblem);

  const rulesIn = (props: object): string =>
    readRuleProps(game.rules.options, createReader(props, [])).variant;

  /** The props as they were when each run was counted, since a change of rule is what may end it. */
  const rulesOfRun = new Map<string, string>();

  function lookAtToday(): Today | undefined {
    const { config } = session;
    const { daily } = config.extras;
    if (!daily) return undefined;
    if (hasNewSchedule(daily)) {
      const complaints: string[] = [];
      schedule = readSchedule(daily, complaints);
      sleep();
      for (const complaint of complaints) reportProblem('props', complaint);
    }
    const day = schedule.dayAt(Date.now());
    const rules = rulesIn(config.props);
    const diary = readRecord(diaryOf(config)).value;
    const attempts = diary.attempts.filter(
      (entry) => entry.result.seed === day && entry.rules === rules,
    );
    const left = Math.max(schedule.allowed - attempts.length, 0);
    return { day, attempts, left, streak: streakOn(diary.played, day) };
  }

  /** A board that was saved today is an attempt that has been counted, and may go on. */
  function canContinue({ day }: Today): boolean {
    const { state, attempt } = session;
    return state === 'ready' && attempt.resumed && attempt.table.seed === day;
  }

  function countAttempt(): void {
    const { attempt } = session;
    if (!session.isMidRun || counted.has(attempt)) return;
    counted.add(attempt);
    rulesOfRun.clear();
    rulesOfRun.set(attempt.id, rulesIn(session.config.props));
    session.recordSoFar();
    // A board is otherwise saved by its first move, and a reload before that would lose the attempt.
    attempt.slot?.write(() => {});
  }

  /** A page that is left open goes on to the next day by itself, unless something is being typed. */
  function followDay(today: Today): void {
    const isTyping = document.activeElement?.matches('input,textarea,select');
    if (session.state === 'over' && spentOn && spentOn !== today.day && !isTyping) {
      session.quit('game');
    }
    if (session.state === 'ready') session.lineup.refreshComingRun(session.config);
    const best = bestOf(today.attempts);
    if (session.state === 'ready' && !today.left && !canContinue(today) && best) {
      session.recall(best.result);
    }
    if (session.state !== 'over') spentOn = undefined;
    else if (!today.left) spentOn = today.day;
  }

  function setAlarm(): number {
    const now = Date.now();
    if (!alarm || now >= alarm.at) {
      sleep();
      const at = nextMidnight(schedule.dayAt, now);
      const ring = (): void => {
        alarm = undefined;
        session.transact();
      };
      alarm = { at, timer: setTimeout(ring, at - now) };
    }
    return alarm.at;
  }

  function sleep(): void {
    clearTimeout(alarm?.timer);
    alarm = undefined;
  }

  function noteOn({ left, streak }: Today, { text, language }: Appearance, next: number): string {
    return [
      streak > 0 && text('dayStreak', { days: streak }),
      left > 0 && schedule.allowed > 1 && text('attemptsLeft', { attempts: left }),
      !left && session.state === 'over' && text('nextDaily', { time: spellTime(next, language) }),
    ]
      .filter(Boolean)
      .join('\n');
  }

  return {
    sleep,

    terms() {
      const today = lookAtToday();
      if (!today) return undefined;
      const { config } = session;
      const { day, attempts, left } = today;
      daysDealt.add(day);
      // With no try left there is nothing to choose: a board goes on, or a result is shown.
      const last = left
        ? undefined
        : (attempts.findLast(({ isOver }) => !isOver && game.openSlot) ?? bestOf(attempts));
      return {
        ...config,
        seed: day,
        difficulty: config.difficulty ?? last?.result.difficulty ?? null,
      };
    },

    refuses(command) {
      const today = lookAtToday();
      if (!today || today.left > 0) return false;
      if (command === 'quit') return session.state === 'over';
      return command === 'restart' || !canContinue(today);
    },

    enter(attempt: Entrant, result: Result) {
      const { id, table, endedBy } = attempt;
      if (!daysDealt.has(table.seed)) return;
      const rules = rulesOfRun.get(id) ?? rulesIn(session.config.props);
      result.streak = putEntry(diaryOf(attempt), { id, rules, result, isOver: Boolean(endedBy) });
    },

    settle(appearance) {
      const { owedStart } = session;
      session.owedStart = undefined;
      if (owedStart) {
        session.lineup.refreshComingRun(session.config);
        session.start(owedStart.reason);
      }
      if (session.config.extras.daily) countAttempt();
      const today = lookAtToday();
      if (!today) return void sleep();
      followDay(today);
      return { isSpent: !today.left, note: noteOn(today, appearance, setAlarm()) };
    },
  };
}
