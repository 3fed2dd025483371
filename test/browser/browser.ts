import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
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

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH to a Chromium or Chrome.');
  return found;
}

/** Starts the demo server and Chromium, and returns the function that opens a page. */
export function useBrowser() {
  const running = {};
  const errors = [];

  beforeAll(async () => {
    running.server = spawn(process.execPath, ['examples/web/serve.mjs', '0']);
    [running.address] = /http:\S+/.exec(await once(running.server.stdout, 'data'));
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

  return async (path, device = { viewport: { width: 1160, height: 600 } }) => {
    const page = await (await running.browser.newContext(device)).newPage();
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(running.address + path);
    return page;
  };
}

/** The page's canvas, addressed in the squares of a grid of this size. */
export function canvasOf(page, width, height) {
  const canvas = page.locator('canvas');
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

export const openFile = (page, text) =>
  page
    .getByLabel('Open')
    .setInputFiles({ name: 'level.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

export const expectText = (page, selector) =>
  expect.poll(() => page.textContent(selector), { timeout: 20_000 });
