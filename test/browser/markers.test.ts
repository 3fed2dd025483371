// Placing the start and the finish in Maze Maker.
import { expect, it } from 'vitest';
import {
  accept,
  canvasOf,
  eventually,
  expectText,
  linkedLevel,
  openFile,
  PHONE,
  press,
  saved,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const MAZE = 'S.../.#../...F';
const drawing = async (page) => (await saved(page)).replaceAll('\n', '/');

async function openMaze(device) {
  const page = await open('maze-maker.html#v=1&size=4x3&level=s4ew5ef', device);
  const { place } = canvasOf(page, 4, 3);
  return { page, place, click: async (x, y) => page.mouse.click(...(await place(x, y))) };
}

it('places both markers by mouse, which the path, Save, the links and Undo follow', async () => {
  const { page, click } = await openMaze();
  await page.getByLabel('Places the start').check();
  await expectText(page, '#note').toBe('The start is at row 0, column 0, counting from 0.');
  await click(2, 1);
  await page.getByLabel('Places the finish').check();
  await click(0, 1);
  await expectText(page, '#length').toBe('The shortest path takes 4 steps.');
  expect([await drawing(page), await linkedLevel(page)]).toEqual(['..../F#S./....', '4efws5e']);
  expect(await page.getAttribute('#play', 'href')).toMatch(/level=4efws5e$/);
  await press(page, 'Undo');
  expect(await drawing(page)).toBe('..../.#S./...F');
  await press(page, 'Undo');
  expect([await drawing(page), await linkedLevel(page)]).toEqual([MAZE, 's4ew5ef']);
});

it('places a marker where a finger lifts, and draws nothing on the way', async () => {
  const { page, place } = await openMaze(PHONE);
  await page.getByLabel('Places the finish').tap();
  const touch = await page.context().newCDPSession(page);
  for (const [type, column] of [
    ['touchStart', 1],
    ['touchMove', 3],
  ]) {
    const [x, y] = await place(column, 0);
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await expectText(page, '#note').toMatch(/^Put the finish at row 0, column 3/);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await eventually(() => drawing(page)).toBe('S..F/.#../....');
});

it.each(['Space', 'Enter'])('places a marker with the keyboard and %s', async (key) => {
  const { page } = await openMaze();
  await page.getByLabel('Field').focus();
  await typeKeys(page, 'Tab', 'ArrowDown', 'Shift+Tab', 'ArrowDown', 'ArrowDown', key);
  expect(await drawing(page)).toBe('..../.#../S..F');
});

it('keeps a wall, swaps the markers, and ignores a release off the field', async () => {
  const { page, place, click } = await openMaze();
  await page.getByLabel('Places the start').check();
  await click(1, 1);
  await expectText(page, '#message').toMatch(/^That square is a wall/);
  await click(0, 0);
  await page.mouse.down();
  await page.mouse.move(...(await place(1, 3.2)));
  await page.mouse.up();
  expect([await drawing(page), await page.isEnabled('#undo')]).toEqual([MAZE, false]);
  await click(3, 2);
  expect(await drawing(page)).toBe('F.../.#../...S');
});

it('never moves a marker by a stroke', async () => {
  const page = await open('maze-maker.html#v=1&size=5x3&level=6esef6e');
  const { place } = canvasOf(page, 5, 3);
  await page.mouse.move(...(await place(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await place(3, 1)));
  await page.mouse.up();
  expect(await drawing(page)).toBe('...../.S#F./.....');
});

it('solves a maze whose file gives the markers as coordinates', async () => {
  const page = await open('maze-maker.html');
  await openFile(page, '7 3\n0 5\n2 3\nXXXXX X\nX X   X\nXXX XXX');
  await expectText(page, '.advice').toMatch(/“Places the start” or “Places the finish”/);
  await accept(page);
  await expectText(page, '#length').toBe('There is no path.');
  const { place } = canvasOf(page, 7, 3);
  await page.getByLabel('Places the start').check();
  await page.mouse.click(...(await place(5, 0)));
  await page.getByLabel('Places the finish').check();
  await page.mouse.click(...(await place(3, 2)));
  await expectText(page, '#length').toBe('The shortest path takes 4 steps.');
});

it('asks about native text with spam, so that $ can be the finish', async () => {
  const page = await open('maze-maker.html');
  await openFile(page, '#S$.\n....');
  await page.getByLabel('Meaning of $').selectOption('finish');
  await accept(page);
  expect(await drawing(page)).toBe('#SF./....');
});
