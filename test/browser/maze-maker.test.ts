import { expect, it } from 'vitest';
import {
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  formatLevel,
  greedyBestFirstSearch,
  iterativeDeepeningSearch,
  parseLevel,
  pathProblem,
  randomMaze,
} from '../../dist/index.js';
import {
  accept,
  breakWorker,
  canvasOf,
  countPixels,
  drag,
  eventually,
  expectText,
  isInView,
  openFile,
  PHONE,
  press,
  saved,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const [BLUE, RED, START] = ['#2450c8', '#e02d21', '#2ecc71'];

async function openMaze(device) {
  const page = await open('maze-maker.html', device);
  const canvas = canvasOf(page, 50, 30);
  return { page, stroke: (...squares) => drag(page, canvas, ...squares), ...canvas };
}

it('has squares of 10 CSS pixels, sharp on a dense screen', async () => {
  const { page, color } = await openMaze({ deviceScaleFactor: 2 });
  await expectText(page, '#length').toMatch(/^Draw/);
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
  const text = await saved(page);
  expect(text.split('\n')[1]).toMatch(/^#S\.#\.+#$/);

  await press(page, 'New field');
  await openFile(page, text);
  await expectText(page, '#length').toMatch(/74 steps/);
  expect(await color(3, 12)).toBe(BLUE);
});

it('draws from the keyboard', async () => {
  const { page, color } = await openMaze();
  await page.getByLabel('Field').focus();
  await typeKeys(page, 'ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'Space');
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

const SMALL = '######\n#S...#\n#.#..#\n#...F#\n######';
const [VISITED, FRONTIER, CURRENT] = ['#b9e2d6', '#ffc94d', '#7b3fe4'];

it.each([
  ['Breadth-first (BFS)', breadthFirstSearch],
  ['Depth-first (DFS)', depthFirstSearch],
  ['Iterative deepening', iterativeDeepeningSearch],
  ['Greedy best-first', greedyBestFirstSearch],
  ['A*', aStarSearch],
])('shows %s to its end, with its visits and the most that it held', async (label, search) => {
  const { grid, start, finish } = parseLevel(SMALL);
  const { visited, path, mostHeld } = search(pathProblem(grid, start, finish), { measure: true });
  const page = await open('maze-maker.html');
  await openFile(page, SMALL);
  await expectText(page, '#length').toMatch(/5 steps/);
  await page.getByLabel('Search').selectOption(label);
  await press(page, 'Watch');
  await expectText(page, '#length').toBe(`It found a path of ${path.length - 1} steps.`);
  await expectText(page, '#visits').toMatch(new RegExp(`^${visited} visits`));
  await expectText(page, '#held').toBe(`Most held at once: ${mostHeld} states`);
  expect(await page.isEnabled('#step')).toBe(false);
  expect(await canvasOf(page, 6, 5).color(path[2].x, path[2].y)).toBe(RED);
});

it('steps, pauses and stops a search, and a stroke ends it', async () => {
  const { page, color, stroke } = await openMaze();
  await press(page, 'Step');
  await expectText(page, '#visits').toBe('1 visit');
  for (let step = 0; step < 4; step++) await press(page, 'Step');
  await expectText(page, '#visits').toBe('5 visits');
  expect([await color(3, 1), await color(2, 2), await color(4, 1)]).toEqual([
    VISITED,
    CURRENT,
    FRONTIER,
  ]);
  const keyed = page.locator('.key li', { hasText: 'Current' }).locator('i');
  expect(await keyed.evaluate((i) => getComputedStyle(i).backgroundColor)).toBe(
    'rgb(123, 63, 228)',
  );

  await press(page, 'Watch');
  await expectText(page, '#visits').toMatch(/^\d{2,} visits/);
  await press(page, 'Pause');
  await expectText(page, '#length').toBe('The search is paused.');
  const visits = await page.textContent('#visits');
  expect([await color(3, 1), await page.textContent('#visits')]).toEqual([VISITED, visits]);
  await press(page, 'Stop');
  expect(await color(3, 1)).toBe('#ffffff');

  await press(page, 'Watch');
  await stroke([20, 20]);
  await expectText(page, '#length').toBe('The shortest path takes 74 steps.');
});

it('takes a stroke that comes before the first frame', async () => {
  const withNoFrames = (page) => page.addInitScript('window.requestAnimationFrame = () => {}');
  const page = await open('maze-maker.html#v=1&size=3x3&level=s7ef', undefined, withNoFrames);
  await page.mouse.click(...(await canvasOf(page, 3, 3).place(1, 1)));
  await eventually(() => page.url()).toMatch(/level=s3ew3ef$/);
});

it('keeps a search when Undo has nothing to take back', async () => {
  const { page } = await openMaze();
  await press(page, 'Step');
  await expectText(page, '#visits').toBe('1 visit');
  await typeKeys(page, 'Control+z');
  expect(await page.textContent('#visits')).toBe('1 visit');
});

it('takes back each change, as far as the new field', async () => {
  const { page, stroke } = await openMaze();
  const states = [await saved(page)];
  const changes = [
    () => stroke([3, 1], [3, 20]),
    () => stroke([3, 5], [3, 8]),
    () => press(page, 'Clear'),
  ];
  for (const change of changes) {
    await change();
    states.push(await saved(page));
  }
  expect([new Set(states).size, states[3]]).toEqual([3, states[0]]);
  // A stroke on the ring changes nothing, so it is nothing to undo.
  await stroke([0, 0]);
  for (const state of states.slice(0, -1).reverse()) {
    await press(page, 'Undo');
    expect(await saved(page)).toBe(state);
  }
  await expectText(page, '#length').toBe('Draw a wall to see the path.');
  expect(await page.isEnabled('#undo')).toBe(false);
});

it('makes random mazes and a new field beside a drawing, and stores only the drawing', async () => {
  const { page, stroke } = await openMaze();
  const mazes = [await saved(page)];
  await stroke([3, 1], [3, 20]);
  for (const name of ['Random maze', 'Random maze', 'New field']) {
    mazes.push(await saved(page));
    await press(page, name);
  }
  expect([new Set(mazes).size, await saved(page)]).toEqual([4, mazes[0]]);
  const names = await page.locator('#levels option').allTextContents();
  expect(names).toEqual(['my new field', 'random maze', 'new field']);
  await page.getByLabel('Grid').selectOption('my new field');
  expect(await saved(page)).toBe(mazes[1]);
});

it.each([
  ['.#...\n'.repeat(5), 'S#...\n.#...\n.#...\n.#...\n.#..F'],
  ['#######\n#F....#\n#.###.#\n#.....#\n#######', '#######\n#F....#\n#.###.#\n#....S#\n#######'],
  ['..#..', 'S.#.F'],
])('puts two markers on open squares of %j, and keeps its walls', async (file, expected) => {
  const { page } = await openMaze();
  await openFile(page, file);
  await expectText(page, '.verdict').toMatch(/The level has no start.*, so the page placed/);
  await accept(page);
  await expectText(page, '#message').toMatch(/^To move a marker, choose “Places the start”/);
  expect(await saved(page)).toBe(expected);
});

it.each([
  ['no ring', 'S#../.##./..#F', 'S.../..../...F'],
  ['a door that is no marker', '##.##/#S#.#/#.#F./#####', '##.##/#S..#/#..F./#####'],
  ['a ring with two doors', '#S##/#.##/#..#/##F#', '#S##/#..#/#..#/##F#'],
])('clears a maze with %s, and takes that back', async (_, file, expected) => {
  const { page } = await openMaze();
  await openFile(page, file.replaceAll('/', '\n'));
  await expectText(page, '#length').not.toMatch(/^Draw/);
  const before = await saved(page);
  await press(page, 'Clear');
  await expectText(page, '#length').toMatch(/^Draw/);
  expect((await saved(page)).replaceAll('\n', '/')).toBe(expected);
  await press(page, 'Undo');
  expect(await saved(page)).toBe(before);
});

it('says that it leaves out spam and a DESC', async () => {
  const { page } = await openMaze();
  await openFile(page, 'S>@$F');
  await expectText(page, '.verdict').toMatch(/Maze Maker leaves out the spam and the DESC\.$/);
});

it('says that it is drawing, once a stroke has ended a search', async () => {
  const { page, place } = await openMaze();
  await press(page, 'Watch');
  await expectText(page, '#length').toBe('Searching…');
  await page.mouse.move(...(await place(20, 20)));
  await page.mouse.down();
  await expectText(page, '#length').toBe('Drawing…');
  expect(await page.locator('#visits, #held').allTextContents()).toEqual(['No visits yet', '']);
  expect([await page.textContent('#watch'), await page.isEnabled('#stop')]).toEqual([
    'Watch',
    false,
  ]);
});

it('says that a worker failed to load, and tries again', async () => {
  const page = await open('maze-maker.html', undefined, breakWorker('search-worker'));
  await press(page, 'Watch');
  await expectText(page, '#length').toMatch(/^The search failed/);
  await page.unrouteAll();
  await press(page, 'Step');
  await expectText(page, '#visits').toBe('1 visit');
});

it('fills the card with a small maze, and counts one step in the singular', async () => {
  const { page } = await openMaze();
  await openFile(page, `SF.....${'\n.......'.repeat(5)}`);
  await expectText(page, '#length').toBe('The shortest path takes 1 step.');
  expect((await page.locator('canvas').boundingBox()).width).toBe(500);
});

it('shows the markers and the path of a 1001×1001 maze', async () => {
  const { page } = await openMaze();
  await openFile(page, formatLevel(randomMaze({ width: 1001, height: 1001 })));
  await expectText(page, '#length').toMatch(/^The shortest/);
  expect(await countPixels(page, RED)).toBeGreaterThan(500);
  expect(await countPixels(page, START)).toBeGreaterThan(100);
});

it('ignores an arrow key during a drag', async () => {
  const { page, place } = await openMaze();
  await page.mouse.move(...(await place(20, 20)));
  await page.mouse.down();
  await typeKeys(page, 'ArrowRight', 'Space');
  await page.mouse.move(...(await place(22, 20)));
  await page.mouse.up();
  const ring = 2 * (50 + 28);
  expect((await saved(page)).match(/#/g).length).toBe(ring + 3);
});

it("shows the pen's state, and keeps the cursor in its place and in view", async () => {
  const { page, color } = await openMaze({ viewport: { width: 500, height: 500 } });
  await page.getByLabel('Field').focus();
  await typeKeys(page, 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expectText(page, '#note').toMatch(/^The pen is up/);
  await typeKeys(page, 'Tab', 'Shift+Tab');
  await page.evaluate(() => scrollTo(0, 1000));
  await typeKeys(page, 'Space');
  await expectText(page, '#note').toMatch(/^The pen is down, and draws/);
  expect([await color(2, 3), await isInView(page, '#field')]).toEqual([BLUE, true]);
});

it('keeps the field still as the status changes, at 320 pixels', async () => {
  const { page, stroke } = await openMaze({ viewport: { width: 320, height: 640 } });
  await expectText(page, '#length').toMatch(/^Draw/);
  const before = await page.locator('canvas').boundingBox();
  await stroke([20, 20]);
  await expectText(page, '#length').toMatch(/74 steps/);
  expect(await page.locator('canvas').boundingBox()).toEqual(before);
});
