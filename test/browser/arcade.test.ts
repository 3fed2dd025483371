import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useBrowser } from './browser.js';

const open = useBrowser();
const manual = readFileSync('docs/building.md', 'utf8');
const [html] = manual.match(/^<!doctype html>.*?(?=^```)/ms);
const games = manual.split('```js\n').filter((sample) => sample.includes('class Snake'));

it.each([0, 1])("plays the manual's arcade game %i on the manual's page", async (index) => {
  const files = {
    'index.html': [html, 'text/html'],
    'snake.mjs': [games[index].split('```')[0], 'text/javascript'],
    'node_modules/desc-sim/dist/index.js': [readFileSync('dist/index.js'), 'text/javascript'],
  };
  const page = await open('/game/index.html', undefined, async (blank) => {
    await blank.clock.install();
    await blank.clock.pauseAt(Date.now() + 60_000);
    for (const [name, [body, contentType]] of Object.entries(files)) {
      await blank.route(`**/game/${name}`, (route) => route.fulfill({ body, contentType }));
    }
  });
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(14 * 150);
  expect(await page.textContent('p')).toMatch(/^Score: \d$/);
  const pixel = (canvas) => [...canvas.getContext('2d').getImageData(30, 290, 1, 1).data];
  expect(await page.locator('canvas').evaluate(pixel)).toEqual([0, 128, 0, 255]);
  await page.clock.runFor(150);
  expect(await page.textContent('p')).toMatch(/^Game over: \d$/);
});
