// Playing DESCapplet for par: swapping heads, hints, and a lost game.
import { expect, it } from 'vitest';
import { formatLevel, randomLevel, SAMPLE_LEVELS, solveLevel } from '../../dist/index.js';
import {
  eventually,
  expectText,
  openPaused,
  PHONE,
  press,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const [FRONT, BACK, RING, HINT] = ['#0a4f3f', '#ffd45e', '#f06a00', '#cfe2ff'];
const NEEDS_A_SWAP = '>@.$../....$./.#..../#$....';
const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

/** Asks for a hint before each move and follows it, by keyboard. Returns the hints. */
async function followHints(page) {
  const hints = [];
  while (!(await page.textContent('#status')).startsWith('cleared')) {
    const steps = Number(await page.textContent('#steps'));
    await typeKeys(page, 'h');
    await expectText(page, '#note').toMatch(/^Hint/);
    hints.push(await page.textContent('#note'));
    if (hints.at(-1).includes('swap')) await typeKeys(page, 's');
    await typeKeys(page, arrow(/go (\w+)/.exec(hints.at(-1))[1]));
    await expectText(page, '#steps').toBe(`${steps + 1}`);
  }
  return hints;
}

it('shows par for the level, and none for an edited or endless game', async () => {
  const { page, place } = await openPaused(open, '>@.$/..../..$.');
  await expectText(page, '#par').toBe('4');
  await page.getByLabel('Nudge right').click();
  await page.mouse.click(...(await place(0, 2)));
  await expectText(page, '#par').toBe('–');
  await press(page, 'Undo');
  await expectText(page, '#par').toBe('4');
  await page.getByLabel('Respawn').check();
  await expectText(page, '#par').toBe('–');
  expect(await page.isEnabled('#hint')).toBe(false);
  await page.getByLabel('Respawn').uncheck();
  await expectText(page, '#par').toBe('4');
});

it('takes an edit before the first step as a new level, with its own par', async () => {
  const { page, place } = await openPaused(open, '>@$..');
  await page.mouse.click(...(await place(4, 0)));
  await expectText(page, '#par').toBe('3');
  await press(page, 'Undo');
  await expectText(page, '#par').toBe('1');
});

it('explains a par of "none"', async () => {
  const { page } = await openPaused(open, '>@$#$');
  await expectText(page, '#par').toBe('none');
  await expectText(page, '#note').toMatch(/^No play can eat all of this spam/);
});

it('recognizes par, and says how far over it a clearing is', async () => {
  const { page } = await openPaused(open, '>@.$/....');
  await typeKeys(page, 'ArrowRight', 'ArrowRight');
  await expectText(page, '#status').toBe('cleared in par');
  await press(page, 'Restart');
  await typeKeys(page, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expectText(page, '#note').toBe('All spam is eaten, in 4 steps. That is 2 over par.');
  expect(await page.textContent('#status')).toBe('cleared');
});

it('gives a range over a par that is a range', async () => {
  const { moves, lowerBound } = solveLevel(SAMPLE_LEVELS.rooms);
  const { page } = await openPaused(open, SAMPLE_LEVELS.rooms);
  await page.getByLabel('Speed').fill('20');
  await press(page, 'Play');
  await expectText(page, '#note').toMatch(/over par/);
  const steps = Number(await page.textContent('#steps'));
  expect(await page.textContent('#note')).toContain(
    `${steps - moves.length} to ${steps - lowerBound} over par.`,
  );
});

it('swaps heads by touch, which takes no step', async () => {
  const { page, color } = await openPaused(open, '.>@./..../...$', PHONE);
  await page.getByRole('button', { name: 'Swap heads' }).tap();
  expect([await color(1, 0.6), await page.textContent('#steps')]).toEqual([RING, '0']);
  await page.getByLabel('Nudge down').tap();
  await page.getByLabel('Nudge down').tap();
  expect([await color(1, 2), await color(1, 1)]).toEqual([BACK, FRONT]);
});

it('draws a hint, and pauses for it', async () => {
  const { page, color } = await openPaused(open, `>@${'.'.repeat(30)}$`);
  await page.getByLabel('Speed').fill('0');
  await press(page, 'Play');
  await press(page, 'Hint');
  await expectText(page, '#note').toBe('Hint: go right.');
  await expectText(page, '#status').toBe('paused');
  const steps = Number(await page.textContent('#steps'));
  await eventually(() => color(steps + 2, 0)).toBe(HINT);
  await press(page, 'Swap heads');
  await expectText(page, '#note').toBe('Hint: swap heads, then go right.');
});

it('leads by hints to a par that takes a swap of heads', async () => {
  const { page } = await openPaused(open, NEEDS_A_SWAP);
  const hints = await followHints(page);
  expect([hints.length, await page.textContent('#status')]).toEqual([8, 'cleared in par']);
  expect(hints.join()).toContain('swap');
});

it('keeps one solution while a player who strayed follows it', async () => {
  const level = formatLevel(randomLevel({ width: 7, height: 7, walls: 0.1, spam: 8, seed: 11 }));
  const countSolves = (page) =>
    page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.solves = 0;
      Worker.prototype.postMessage = function (job) {
        if (job.takesAny === false) window.solves++;
        postMessage.call(this, job);
      };
    });
  const { page } = await openPaused(open, level, undefined, countSolves);
  await expectText(page, '#par').toMatch(/^\d/);
  await typeKeys(page, 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp');
  await expectText(page, '#steps').not.toBe('0');
  const before = await page.evaluate(() => window.solves);
  expect((await followHints(page)).length).toBeGreaterThan(8);
  expect(await page.evaluate(() => window.solves)).toBe(before + 1);
});

it('tells a player who can no longer win, while the policy still has a path', async () => {
  const { page } = await openPaused(open, '#>@../$$$##/#$#..');
  await typeKeys(page, 'ArrowDown');
  await expectText(page, '#status').toBe('lost');
  await expectText(page, '#note').toMatch(/^You can no longer win/);
  expect(await page.isEnabled('#hint')).toBe(false);
  await press(page, 'Undo');
  await expectText(page, '#status').toBe('paused');
  await followHints(page);
});

it('holds out no hope in another policy to a player who has lost', async () => {
  const { page } = await openPaused(open, '>@$$/$$.#/.#$#');
  await page.getByLabel('Policy').selectOption('greedy');
  await typeKeys(page, 'ArrowDown', 'ArrowLeft');
  await eventually(() => page.isEnabled('#step')).toBe(false);
  await expectText(page, '#status').toBe('lost');
});
