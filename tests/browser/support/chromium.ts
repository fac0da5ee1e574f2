import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome', 'chrome.exe'];

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium(): string {
  const setting = process.env.CHROMIUM_PATH;
  const path = setting || findOnPath(NAMES);
  if (path && existsSync(path)) return path;
  throw new Error(
    `${setting ? `CHROMIUM_PATH is "${setting}", which does not exist.` : 'Chromium is not on PATH.'}\n` +
      'Install it (Debian: "apt-get install chromium"; macOS: "brew install chromium"),\n' +
      'or set CHROMIUM_PATH to the executable of a Chromium or Chrome that you have.',
  );
}

export function launchChromium(args: string[] = []) {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...args] });
}
