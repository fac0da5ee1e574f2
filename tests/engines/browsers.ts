import { spawn } from 'node:child_process';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findChromium, findOnPath, launchChromium } from '../browser/support/chromium.js';

/** The little that the tests need of a browser. Clicks and keys are real input. */
export interface Driver {
  version: string;
  open(url: string): Promise<unknown>;
  /** Evaluates an expression, which may give a promise. */
  run(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  press(key: 'ArrowUp' | 'ArrowLeft' | 'p'): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

function need(setting: string, names: string[], debianPackage: string): string {
  const path = process.env[setting] || findOnPath(names);
  if (path) return path;
  throw new Error(
    `${names[0]} is not on PATH. Install it (Debian: "apt-get install ${debianPackage}"), or set ${setting}.`,
  );
}

/** Playwright and Puppeteer are alike in all of this. */
async function drivePage(browser, name: string): Promise<Driver> {
  const page = await browser.newPage();
  return {
    version: `${name} ${(await browser.version()).replace(/^.*\//, '')}`,
    open: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key, { delay: 80 }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const WEBDRIVER_KEYS = { ArrowLeft: '\uE012', ArrowUp: '\uE013', p: 'p' };

async function driveWebKit(driverPath: string, xvfbPath: string): Promise<Driver> {
  const port = await freePort();
  const child = spawn(xvfbPath, ['-a', driverPath, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-child.pid!);
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 100 && !(await call('/status').catch(() => null)); tries++)
      await sleep(200);
    const { sessionId, capabilities } = await call('/session', {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
    });
    const session = `/session/${sessionId}`;
    await call(`${session}/window/rect`, { width: 900, height: 900 });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => call(`${session}/url`, { url }),
      run: (expression) =>
        call(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
      async click(value) {
        const element = await call(`${session}/element`, { using: 'css selector', value });
        await call(`${session}/element/${Object.values(element)[0]}/click`, {});
      },
      press(key) {
        const value = WEBDRIVER_KEYS[key];
        const actions = [
          { type: 'keyDown', value },
          { type: 'pause', duration: 80 },
          { type: 'keyUp', value },
        ];
        return call(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
      },
      screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export function findFirefox(extraPrefsFirefox = {}): () => Promise<Driver> {
  const executablePath = need('FIREFOX_PATH', ['firefox', 'firefox-esr'], 'firefox-esr');
  const defaultViewport = { width: 900, height: 900 };
  return async () =>
    drivePage(
      await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        defaultViewport,
        extraPrefsFirefox,
      }),
      'Firefox',
    );
}

/** Each function says what is missing, or returns the function that launches the browser. */
export const BROWSERS: Record<string, () => () => Promise<Driver>> = {
  Chromium() {
    findChromium();
    return async () => drivePage(await launchChromium(), 'Chromium');
  },
  Firefox: findFirefox,
  WebKit() {
    const driver = need('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver');
    const xvfb = need('XVFB_RUN_PATH', ['xvfb-run'], 'xvfb xauth');
    return () => driveWebKit(driver, xvfb);
  },
};
