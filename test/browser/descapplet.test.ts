import { expect, it } from 'vitest';
import { canvasOf, expectText, openFile, PHONE, useBrowser } from './browser.js';

const open = useBrowser();
const [FRONT, BACK, BODY, SPAM, WALL] = ['#0a4f3f', '#ffd45e', '#128a6e', '#f29bb2', '#36445c'];
const [PATH, REPOSITIONING, DOMINANT] = ['#d1352b', '#7b3fe4', '#f06a00'];
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The page, paused at the start of a level. */
async function pausedOn(level, device) {
  const page = await open('', device);
  await openFile(page, level);
  await expectText(page, '#sample :checked').toBe('level.txt');
  await press(page, 'Pause');
  await press(page, 'Restart');
  const rows = level.split('\n');
  return { page, ...canvasOf(page, rows[0].length, rows.length) };
}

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
  expect([
    await color(3, 0),
    await page.textContent('#steps'),
    await page.textContent('#length'),
  ]).toEqual([FRONT, '1', '3']);
});

it('shows a repositioning differently', async () => {
  const { page, color } = await pausedOn('###$######\n>>>>>>@...');
  expect([await color(8, 1), await page.textContent('#status')]).toEqual([
    REPOSITIONING,
    'repositioning',
  ]);
});

it('edits by click, and goes on after its end when spam is added', async () => {
  const { page, color, place } = await pausedOn('>@$..\n.....');
  await page.keyboard.down('Shift');
  await page.mouse.click(...(await place(3, 1)));
  await page.keyboard.up('Shift');
  expect(await color(3, 1)).toBe(WALL);
  await press(page, 'Play');
  await expectText(page, '#status').toBe('cleared');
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
  expect(await color(1, 1)).toBe(FRONT);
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
  await openFile(page, '...\n.?.');
  await expectText(page, '#message').toMatch(/level\.txt: line 2, column 2/);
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
