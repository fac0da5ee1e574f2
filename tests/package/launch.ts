import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cleanEnvironment } from '../support/pack.js';

/** Starts an app's server, and waits for it to say where it is. If it exits, this rejects with its words. */
export async function launch(app: string, command: string[], env = {}, ready = /http:/) {
  // In a group of its own, so that npm's children end with it.
  const child = spawn(command[0], command.slice(1), {
    cwd: app,
    env: { ...cleanEnvironment, ...env },
    detached: true,
  });
  let printed = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => ready.test((printed += text)) && resolve(0));
    child.stderr.on('data', (text) => (printed += text));
    child.on('close', (code) => reject(new Error(`Exit ${code}: ${printed}`)));
  });
  const closed = once(child, 'close');
  return {
    url: printed.match(/http:\/\/127\.0\.0\.1:\d+/)[0],
    async kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
      await closed;
    },
  };
}
