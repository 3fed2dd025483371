import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** The first of these programs that is on the path. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

function findChromium() {
  const found =
    process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH to a Chromium or Chrome.');
  return found;
}

export async function startServer() {
  const server = spawn(process.execPath, ['examples/web/serve.mjs', '0']);
  const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  return { server, address };
}

/** Starts the demo server and Chromium, and returns the function that opens a page. */
export function useBrowser() {
  const running = {};
  const errors = [];

  beforeAll(async () => {
    Object.assign(running, await startServer());
    running.browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });
  afterEach(async () => {
    await Promise.all(running.browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    running.server.kill();
    await running.browser?.close();
  });

  return async (path, device = { viewport: { width: 1160, height: 720 } }, prepare = undefined) => {
    const page = await (await running.browser.newContext(device)).newPage();
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await prepare?.(page);
    await page.goto(new URL(path, running.address).href);
    return page;
  };
}

/** The page's canvas, addressed in the squares of a grid of this size. */
export function canvasOf(page, width, height, selector = 'main canvas') {
  const canvas = page.locator(selector);
  return {
    /** Where a square's center is in the window. */
    async place(x, y) {
      await canvas.scrollIntoViewIfNeeded();
      const box = await canvas.boundingBox();
      return [box.x + ((x + 0.5) / width) * box.width, box.y + ((y + 0.5) / height) * box.height];
    },
    /** The color at a square's center, once the next frame is shown. */
    color: (x, y) =>
      canvas.evaluate(
        async (element, [across, down]) => {
          await new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown)));
          const { data } = element
            .getContext('2d')
            .getImageData(across * element.width, down * element.height, 1, 1);
          return `#${Array.from(data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
        },
        [(x + 0.5) / width, (y + 0.5) / height],
      ),
  };
}

/** How many of the canvas's pixels have this color. */
export const countPixels = (page, color) =>
  page.locator('canvas').evaluate(
    (element, wanted) => {
      const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted) count++;
      }
      return count;
    },
    Number.parseInt(color.slice(1), 16),
  );

export const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, left, bottom, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

/** A page's words and buttons follow its game in the next frame. */
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

export async function press(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  await nextFrame(page);
}

export const openFile = (page, text, name = 'level.txt') =>
  page.setInputFiles('#file', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Accepts what the dialog shows. */
export async function accept(page) {
  await typeKeys(page, 'Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** The letters of the level in the page's address. */
export const linkedLevel = (page) =>
  page.evaluate(() => new URLSearchParams(location.hash).get('level'));

/** Waits for a value, since a page gets its plans and searches from workers. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** Makes the worker with this name fail to load, until `page.unrouteAll()`. */
export const breakWorker = (name) => (page) =>
  page.route(`**/${name}.js`, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'not JavaScript' }),
  );

/** `hold(page)` keeps the worker with this name from loading, and so from answering, until `release()`. */
export function holdWorker(name) {
  const gate = new EventTarget();
  const released = once(gate, 'release');
  return {
    hold: (page) => page.route(`**/${name}.js`, (route) => released.then(() => route.continue())),
    release: () => gate.dispatchEvent(new Event('release')),
  };
}

/** DESCapplet, paused at the start of a level. Its rows may be parted by slashes. */
export async function openPaused(open, level, device, prepare) {
  const page = await open('', device, prepare);
  const rows = level.split(/[/\n]/);
  await press(page, 'Pause');
  await openFile(page, rows.join('\n'));
  await expectText(page, '#levels :checked').toBe('level.txt');
  return { page, ...canvasOf(page, rows[0].length, rows.length) };
}

export async function typeKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await nextFrame(page);
}

/** The text of the file that Maze Maker saves. */
export async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  return readFileSync(await download.path(), 'utf8').trim();
}

export const expectText = (page, selector) => eventually(() => page.textContent(selector));

/** Chooses a level in the Grid menu. */
export const choose = (page, label) => page.getByLabel('Grid').selectOption({ label });

/** The names of the user's own levels in the Grid menu. */
export const ownNames = (page) => page.locator('[label="Your levels"] option').allTextContents();

export async function rename(page, name) {
  await press(page, 'Rename');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await accept(page);
}

export async function deleteLevel(page) {
  await press(page, 'Delete');
  await accept(page);
}

/** Drags through these squares. Each stretch is one jump of the mouse, as in a very fast drag. */
export async function drag(page, { place }, first, ...rest) {
  await page.mouse.move(...(await place(...first)));
  await page.mouse.down();
  for (const square of rest) await page.mouse.move(...(await place(...square)));
  await page.mouse.up();
}
