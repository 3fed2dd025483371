import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { canvasOf, expectText, openFile, PHONE, useBrowser } from './browser.js';

const open = useBrowser();
const [BLUE, RED, START] = ['#2450c8', '#e02d21', '#2ecc71'];

async function openMaze(device) {
  const page = await open('maze-maker.html', device);
  const canvas = canvasOf(page, 50, 30);
  /** Each stretch is one jump of the mouse, as in a very fast drag. */
  async function stroke(first, ...rest) {
    await page.mouse.move(...(await canvas.place(...first)));
    await page.mouse.down();
    for (const square of rest) await page.mouse.move(...(await canvas.place(...square)));
    await page.mouse.up();
  }
  return { page, stroke, ...canvas };
}

it('has squares of 10 CSS pixels, sharp on a dense screen', async () => {
  const { page, color } = await openMaze({ deviceScaleFactor: 2 });
  const sizes = await page
    .locator('canvas')
    .evaluate((canvas) => [canvas.clientWidth, canvas.clientHeight, canvas.width]);
  expect(sizes).toEqual([500, 300, 1000]);
  expect([await color(1, 1), await color(10, 0.47), await color(11, 0.52)]).toEqual([
    START,
    BLUE,
    '#ffffff',
  ]);
});

it('leaves no gap in a fast drag, ends the stroke outside, erases and clears', async () => {
  const { page, stroke, color, place } = await openMaze();
  await stroke([10, 1], [30, 33]);
  await expectText(page, '#length').toBe('There is no path.');
  await page.mouse.move(...(await place(40, 10)));
  expect([await color(20, 17), await color(40, 10)]).toEqual([BLUE, '#ffffff']);

  await stroke([10, 1], [12, 1]);
  await expectText(page, '#length').toBe('The shortest path takes 74 steps.');
  expect(await color(10, 1)).toBe(RED);
  await page.getByRole('button', { name: 'Clear' }).click();
  expect([await color(20, 18), await color(11, 1)]).toEqual(['#ffffff', '#ffffff']);
});

it('saves the maze as level text and opens it again', async () => {
  const { page, stroke, color } = await openMaze();
  await stroke([3, 1], [3, 20]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save' }).click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(text.split('\n')[1]).toMatch(/^#S\.#\.+#$/);

  await page.reload();
  await openFile(page, text);
  await expectText(page, '#length').toMatch(/74 steps/);
  expect(await color(3, 12)).toBe(BLUE);
  await openFile(page, '#*');
  await expectText(page, '#message').toMatch(/line 1, column 2/);
});

it('draws from the keyboard', async () => {
  const { page, color } = await openMaze();
  await page.getByLabel('Field').focus();
  for (const key of ['ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  await expectText(page, '#length').toBe('There is no path.');
  expect(await color(2, 2)).toBe(BLUE);
});

it('draws by touch, and fits a phone', async () => {
  const { page, color, place } = await openMaze(PHONE);
  const touch = await page.context().newCDPSession(page);
  for (const [type, row] of [
    ['touchStart', 5],
    ['touchMove', 12],
    ['touchMove', 25],
  ]) {
    const [x, y] = await place(20, row);
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectText(page, '#length').toMatch(/74 steps/);
  expect([
    await color(20, 18),
    await page.evaluate(() => document.documentElement.scrollWidth),
  ]).toEqual([BLUE, 390]);
});
