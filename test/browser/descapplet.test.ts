import { expect, it } from 'vitest';
import { DescWorld, findSpamPath, neighbor, SAMPLE_LEVELS } from '../../dist/index.js';
import {
  countPixels,
  eventually,
  expectText,
  holdWorker,
  isInView,
  openFile,
  openPaused,
  PHONE,
  press,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const [FRONT, BACK, BODY, SPAM, WALL] = ['#0a4f3f', '#ffd45e', '#128a6e', '#f29bb2', '#36445c'];
const [PATH, REPOSITIONING, DOMINANT] = ['#d1352b', '#7b3fe4', '#f06a00'];

const pausedOn = (...given) => openPaused(open, ...given);

it('draws the heads, the dominant one, the body and the plan, and steps once', async () => {
  const { page, color } = await pausedOn('>>@..$\n#.....');
  const colors = await Promise.all([0, 1, 2, 3, 5].map((x) => color(x, 0)));
  expect([...colors, await color(0, 1), await color(2, 0.6)]).toEqual([
    BACK,
    BODY,
    FRONT,
    PATH,
    SPAM,
    WALL,
    DOMINANT,
  ]);
  await press(page, 'Step');
  await expectText(page, '#steps').toBe('1');
  expect([await color(3, 0), await page.textContent('#length')]).toEqual([FRONT, '3']);
});

it('shows a repositioning differently', async () => {
  const { page, color } = await pausedOn('###$######\n>>>>>>@...');
  await eventually(() => color(8, 1)).toBe(REPOSITIONING);
  await page.getByLabel('Speed').fill('0');
  await expectText(page, '#rate').toBe('1 step a second');
  await press(page, 'Play');
  await expectText(page, '#status').toBe('repositioning');
});

it('edits by click, and goes on after its end when spam is added', async () => {
  const { page, color, place } = await pausedOn('>@$..\n.....');
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await place(3, 1)));
  await page.keyboard.up('Shift');
  expect(await color(3, 1)).toBe(WALL);
  await press(page, 'Play');
  await expectText(page, '#status').toBe('cleared in par');
  await page.mouse.click(...(await place(4, 1)));
  await expectText(page, '#length').toBe('4');
});

it('nudges several times between cycles without scrolling, even after a menu was clicked', async () => {
  const { page, color } = await pausedOn(`>@.\n${'...\n'.repeat(8)}..$`, {
    viewport: { width: 900, height: 400 },
  });
  await page.getByLabel('Adds spam').click();
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  expect([
    await color(2, 2),
    await page.textContent('#steps'),
    await page.evaluate(() => scrollY),
  ]).toEqual([FRONT, '3', scrolled]);
});

it('works from the keyboard alone', async () => {
  const { page, color } = await pausedOn('>@..$\n.....');
  await page.getByLabel('Board').focus();
  for (const key of ['Shift+ArrowDown', 'Enter', 'Tab', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await eventually(() => color(1, 1)).toBe(FRONT);
  await page.getByLabel('Speed').focus();
  await page.keyboard.press('ArrowRight');
  await expectText(page, '#rate').toBe('11 steps a second');
  expect(await page.textContent('#steps')).toBe('1');
});

it('starts the chosen grid, and changes speed and policy without restarting', async () => {
  const page = await open('');
  await page.getByLabel('Policy').selectOption('greedy');
  await page.getByLabel('Grid').selectOption('greedyTrap');
  await page.getByLabel('Speed').fill('20');
  await expectText(page, '#status').toBe('stuck');
  await expectText(page, '#note').toMatch(/^Neither head has a clear path/);
  await page.getByLabel('Speed').fill('19');
  await expectText(page, '#rate').toMatch(/^724/);
  expect(await page.textContent('#steps')).toBe('59');
  await page.getByLabel('Policy').selectOption('reposition');
  await expectText(page, '#status').toBe('cleared');
});

it('fills a board with the planner and respawn', async () => {
  const { page } = await pausedOn('>@..\n....\n....\n...$');
  await page.getByLabel('Policy').selectOption('planner');
  await page.getByLabel('Respawn').check();
  await page.getByLabel('Speed').fill('20');
  await press(page, 'Play');
  await expectText(page, '#length').toBe('16');
});

it("shows a bad file's message, and keeps the game", async () => {
  const { page, color } = await pausedOn('>@..$');
  await openFile(page, '#.#');
  await expectText(page, '#message').toMatch(/^level\.txt: .*DESC/);
  expect(await color(4, 0)).toBe(SPAM);
});

it('does each thing by touch, and fits a phone', async () => {
  const { page, color, place } = await pausedOn('>@...\n....$', PHONE);
  await page.touchscreen.tap(...(await place(4, 0)));
  await page.getByLabel('Adds a wall').tap();
  await page.touchscreen.tap(...(await place(0, 1)));
  await page.getByLabel('Nudge down').tap();
  expect([await color(4, 0), await color(0, 1), await color(1, 1)]).toEqual([SPAM, WALL, FRONT]);
  await page.getByLabel('Grid').selectOption('rooms');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

it('takes back steps, nudges and edits, also past a change of policy', async () => {
  const { page, color, place } = await pausedOn('>@..$\n.....');
  await press(page, 'Step');
  await expectText(page, '#steps').toBe('1');
  await page.getByLabel('Policy').selectOption('planner');
  await page.getByLabel('Nudge down').click();
  await page.mouse.click(...(await place(4, 1)));
  expect([await color(2, 1), await color(4, 1)]).toEqual([FRONT, SPAM]);
  await press(page, 'Undo');
  expect(await color(4, 1)).not.toBe(SPAM);
  await page.keyboard.press('Control+z');
  expect(await color(2, 0)).toBe(FRONT);
  await press(page, 'Undo');
  expect([await color(1, 0), await page.isEnabled('#undo')]).toEqual([FRONT, false]);
  await press(page, 'Play');
  await expectText(page, '#note').toMatch(/^All spam is eaten, in 3 steps/);
});

it('takes back moves from before a change of respawn, and plays on from there', async () => {
  const { page, color } = await pausedOn('>@$.$/.....');
  for (const respawn of [true, false, true, false]) {
    await page.getByLabel('Respawn').setChecked(respawn);
    if (respawn) await page.getByLabel('Nudge right').click();
  }
  await expectText(page, '#steps').toBe('2');
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect([await color(1, 0), await color(2, 0)]).toEqual([FRONT, SPAM]);
  expect(await page.isEnabled('#undo')).toBe(false);
  await press(page, 'Play');
  await expectText(page, '#status').toBe('cleared in par');
});

it('plays the same game as the library, through a nudge and an undo', async () => {
  const world = new DescWorld(SAMPLE_LEVELS.rooms, { history: true });
  const { page } = await pausedOn(String(world));
  for (const direction of ['down', 'right', 'up', 'left']) {
    world.nudge(direction);
    await page.getByLabel(`Nudge ${direction}`).click();
  }
  world.undo();
  await press(page, 'Undo');
  await page.getByLabel('Speed').fill('20');
  await press(page, 'Play');
  await expectText(page, '#status').toBe('cleared');
  expect(await page.textContent('#steps')).toBe(String(world.run().steps));
});

it('shades the squares that each head reached, when asked', async () => {
  const { page, color } = await pausedOn('....>@.$..\n..........');
  const colors = () => Promise.all([1, 3, 5, 8].map((x) => color(x, 1)));
  const ground = '#f8f6f0';
  expect(await colors()).toEqual([ground, ground, ground, '#f0ede4']);
  await page.getByLabel('Show the squares searched').check();
  expect(await colors()).toEqual([ground, '#fbe9ae', '#bfe6d8', '#f0ede4']);
  await press(page, 'Play');
  await expectText(page, '#status').toMatch(/^cleared/);
  expect(await colors()).toEqual([ground, ground, ground, '#f0ede4']);
});

it("draws this cycle's path, all the way from the closer head to spam", async () => {
  const world = new DescWorld(SAMPLE_LEVELS.field);
  const { page, color } = await pausedOn(String(world));
  for (let step = 0; step < 50; step++) await page.locator('#step').dispatchEvent('click');
  await expectText(page, '#steps').toBe('50');
  world.run({ maxSteps: 50 });
  const moves = findSpamPath(world.grid, world.desc);
  const colors = [];
  let at = world.desc[moves[0].head];
  for (const { direction } of moves) {
    at = neighbor(at, direction);
    colors.push(await color(at.x, at.y));
  }
  expect(colors).toEqual([...moves.slice(1).map(() => PATH), SPAM]);
});

it('takes a nudge at once while the policy thinks, and plans from where that leads', async () => {
  const { hold, release } = holdWorker('policy-worker');
  const { page, color } = await pausedOn('>@.$/....', undefined, hold);
  await press(page, 'Nudge down');
  await expectText(page, '#status').toBe('thinking…');
  expect([await color(1, 1), await page.textContent('#steps')]).toEqual([FRONT, '1']);
  release();
  await press(page, 'Play');
  // The plan from before the nudge would lead the front head past the spam.
  await expectText(page, '#status').toMatch(/^cleared/);
  expect(await page.textContent('#steps')).toBe('3');
});

it('plays on when Undo has nothing to take back', async () => {
  const { page } = await pausedOn('>@#$');
  await press(page, 'Play');
  await typeKeys(page, 'Control+z');
  expect(await page.textContent('#pause')).toBe('Pause');
});

it('shows the heads, spam and path on a large map', async () => {
  const { page, place } = await pausedOn(
    Array(256).fill('.'.repeat(256)).join('\n').replace('..', '>@'),
  );
  await page.mouse.click(...(await place(200, 100)));
  await eventually(() => countPixels(page, PATH)).toBeGreaterThan(500);
  expect(await countPixels(page, FRONT)).toBeGreaterThan(50);
  expect(await countPixels(page, SPAM)).toBeGreaterThan(15);
});

it('stays paused on another grid, and keeps an opened file in the menu', async () => {
  const { page, color } = await pausedOn('>@..$');
  await page.getByLabel('Grid').selectOption('rooms');
  await expectText(page, '#par').not.toBe('…');
  await expectText(page, '#status').toBe('paused');
  expect(await page.textContent('#steps')).toBe('0');
  await page.getByLabel('Grid').selectOption('level.txt');
  expect(await color(4, 0)).toBe(SPAM);
});

it.each([
  [844, 390],
  [568, 320],
])('fits the board and the pad on a phone on its side, %i×%i', async (width, height) => {
  const page = await open('', { ...PHONE, viewport: { width, height } });
  await expectText(page, '#status').toBe('playing');
  expect([await isInView(page, '#board'), await isInView(page, '#pad')]).toEqual([true, true]);
});

it('keeps long numbers apart, and the board and the pad in view, at 320 pixels', async () => {
  const page = await open('', { ...PHONE, viewport: { width: 320, height: 640 } });
  await expectText(page, '#status').toBe('playing');
  const gaps = await page.evaluate(() => {
    const texts = ['repositioning', '123456', '12345–23456', '12345'];
    const boxes = [...document.querySelectorAll('dd')].map((dd, at) => {
      dd.textContent = texts[at];
      const range = new Range();
      range.setStart(dd.previousElementSibling, 0);
      range.setEnd(dd, 1);
      return range.getBoundingClientRect();
    });
    return [0, 2].flatMap((at) => [
      boxes[at + 1].left - boxes[at].right,
      320 - boxes[at + 1].right,
    ]);
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(8);
  expect([await isInView(page, '#board'), await isInView(page, '#pad')]).toEqual([true, true]);
});
