import { SKILLS } from '../../src/engine/bot.js';
import { playBot, readProps, startRun } from './runs.js';

/** What a bot did, step by step, to be fed to a game again. */
interface Recording {
  id: string;
  seed: string;
  options: { difficulty: 'easy' | 'normal' | 'hard' };
  /** The actions sent before each step. */
  script: unknown[][];
}

export async function loadGame(id: string) {
  return (await import(`../../src/games/${id}/game.ts`)).game;
}

/** Lets the bot play, and returns its actions with how the run ended. */
export async function record(
  id: string,
  props: { seed: string },
  maxSteps: number,
  skill = SKILLS.expert,
) {
  const game = await loadGame(id);
  const run = startRun(game, props);
  const script: unknown[][] = [[]];
  const send = run.send.bind(run);
  run.send = (action) => {
    script.at(-1)!.push(JSON.parse(JSON.stringify(action)));
    send(action);
  };
  playBot(run, (await game.loadBot()).createBot, {
    skill,
    maxSteps,
    until: () => void script.push([]),
  });
  const { options, difficulty } = readProps(game, props);
  const recording: Recording = {
    id,
    seed: props.seed,
    options: { ...options, difficulty: difficulty ?? 'normal' },
    script: script.slice(0, -1),
  };
  return {
    recording,
    ending: JSON.stringify([run.state, run.random.state]),
    score: run.status.score,
  };
}
