// react-coinop is not published yet, so this installs the checkout that this example is in.
// A site of your own needs none of it: it has react-coinop among its dependencies.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command, cwd) => execSync(command, { cwd, stdio: 'pipe' });

if (!existsSync('node_modules/react-coinop')) {
  if (!existsSync('../../node_modules')) run('npm ci --ignore-scripts', '../..');
  run('npm pack', '../..');
  run('npm install --no-save --ignore-scripts ../../react-coinop-0.1.0.tgz');
}
