// In a fresh checkout of react-coinop there is no tarball to install yet, so this makes one.
// A site of your own needs none of this: it has react-coinop among its dependencies.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command, cwd) => execSync(command, { cwd, stdio: 'inherit' });

if (!existsSync('node_modules/react-coinop')) {
  if (!existsSync('../../node_modules')) run('npm ci --ignore-scripts', '../..');
  run('npm pack --loglevel warn', '../..');
  run('npm install --no-save --ignore-scripts ../../react-coinop-0.1.0.tgz');
}
