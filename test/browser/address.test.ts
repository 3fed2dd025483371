// The level and the settings in a page's address.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatLevel, randomMaze } from '../../dist/index.js';
import {
  canvasOf,
  eventually,
  expectText,
  openFile,
  openPaused,
  press,
  saved,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const FROZEN = JSON.parse(readFileSync('test/fixtures/frozen/links.json', 'utf8'));
const [SPAM, WALL, BLUE] = ['#f29bb2', '#36445c', '#2450c8'];

const controlsOf = (page, ids) =>
  page.evaluate((names) => {
    const read = ({ type, checked, value }) => (type === 'checkbox' ? checked : value);
    return Object.fromEntries(names.map((id) => [id, read(document.getElementById(id))]));
  }, ids);

/** As when a link is pasted over the address. */
const goTo = (page, hash) =>
  page.evaluate(async (to) => {
    location.assign(to);
    await new Promise((opened) => addEventListener('hashchange', opened));
  }, hash);

it.each(FROZEN)('opens the stored link $link', async ({ link, rows, dominant, controls }) => {
  const page = await open(link);
  await eventually(() => controlsOf(page, Object.keys(controls))).toEqual(controls);
  const read = await page.evaluate(`(async () => {
    const { level } = (await import('./common/link.js')).readLink(location.hash, {});
    return [(await import('desc-sim')).formatLevel(level), level.dominant];
  })()`);
  expect(read).toEqual([rows.join('\n'), dominant]);
  const { color } = canvasOf(page, rows[0].length, rows.length);
  const at = rows[0].search(/[$#]/);
  expect([await color(at, 0), await page.textContent('#message')]).toEqual([
    rows[0][at] === '$' ? SPAM : BLUE,
    '',
  ]);
});

it('keeps an edited level and its settings through a reload', async () => {
  const { page, place, color } = await openPaused(open, '>@..$/.....');
  await page.getByLabel('Adds a wall').check();
  await page.mouse.click(...(await place(3, 0)));
  await page.getByLabel('Policy').selectOption('greedy');
  await page.getByLabel('Speed').fill('3');
  await page.getByLabel('Show the squares searched').check();
  await page.getByLabel('Nudge down').click();
  expect(new URL(page.url()).hash).toBe(
    '#v=1&policy=greedy&speed=3&respawn=0&searched=1&paused=1&size=5x2&level=rhewm5e',
  );
  await page.reload();
  await expectText(page, '#par').toBe('5');
  await expectText(page, '#status').toBe('paused');
  expect(await color(3, 0)).toBe(WALL);
  expect(await page.textContent('#rate')).toBe('3 steps a second');
});

it('keeps the dominant head of a level saved as JSON', async () => {
  const { page } = await openPaused(open, '>@$');
  const body = [2, 1].map((x) => ({ x, y: 0 }));
  await openFile(page, JSON.stringify({ grid: '....\n...$', body, dominant: 'back' }));
  await eventually(() => page.url()).toContain('dominant=back');
  await page.reload();
  await eventually(() => canvasOf(page, 4, 2).color(1, 0.6)).toBe('#f06a00');
});

it('has the same grid and policy after Back', async () => {
  const page = await open('');
  await page.getByLabel('Grid').selectOption('greedyTrap');
  await page.getByLabel('Policy').selectOption('greedy');
  await page.getByRole('link').click();
  await page.waitForSelector('#field');
  await page.goBack();
  await eventually(() => controlsOf(page, ['levels', 'policy'])).toEqual({
    levels: 'greedyTrap',
    policy: 'greedy',
  });
});

it('plays a drawn maze in DESCapplet, and keeps the drawing through Back and a reload', async () => {
  const page = await open('maze-maker.html');
  const { place, color } = canvasOf(page, 50, 30);
  await page.getByLabel('Search').selectOption('A*');
  await page.mouse.click(...(await place(20, 20)));
  const drawing = await saved(page);
  await page.getByRole('link', { name: 'Play this maze' }).click();
  await expectText(page, '#message').toBe('The finish becomes spam.');
  await expectText(page, '#par').toBe('73');
  expect([await color(20, 20), await color(48, 28)]).toEqual([WALL, SPAM]);
  for (const go of ['goBack', 'reload']) {
    await page[go]();
    await expectText(page, '#length').toMatch(/74 steps/);
    expect([await saved(page), await page.inputValue('#search')]).toEqual([drawing, 'aStarSearch']);
  }
});

it('opens a link that is pasted over the address, and goes Back to the maze before it', async () => {
  const page = await open('maze-maker.html');
  await press(page, 'Random maze');
  const maze = await saved(page);
  await goTo(page, '#v=1&size=3x1&level=sef');
  await expectText(page, '#length').toMatch(/ 2 steps/);
  await page.goBack();
  await eventually(() => saved(page)).toBe(maze);
});

it('says that a level is too large for the address, and leaves no other there', async () => {
  const page = await open('maze-maker.html');
  await press(page, 'Random maze');
  await openFile(page, formatLevel(randomMaze({ width: 401, height: 401 })));
  await expectText(page, '#message').toMatch(/too large for the address/);
  expect([new URL(page.url()).hash, await page.getAttribute('#play', 'href')]).toEqual(['', null]);
  await page.reload();
  await expectText(page, '#levels :checked').toBe('level.txt');
});

it.each(['.', ').', ',', '>', '”', '...'])('opens a link that is followed by %s', async (mark) => {
  const page = await open(`#v=1&paused=1&size=4x1&level=rhem${mark}`);
  await expectText(page, '#par').toBe('2');
  expect(await page.textContent('#message')).toBe('');
});

it('stays in Maze Maker, and says why, when the DESC has no room at the start', async () => {
  const page = await open('maze-maker.html#v=1&size=4x1&level=swef');
  await page.getByRole('link', { name: 'Play this maze' }).click();
  await expectText(page, '#message').toMatch(
    /^DESCapplet cannot play this maze: the start is walled/,
  );
  expect(page.url()).toContain('maze-maker');

  // As when the link is opened in a new tab.
  const other = await open(await page.getAttribute('#play', 'href'));
  await expectText(other, '#message').toMatch(/^The level .*: the start is walled in/);
});

it('plays a maze whose finish is beside its start, or says why not before leaving', async () => {
  for (const letters of ['sf4e', 'fs4e', 'efewse']) {
    const page = await open(`maze-maker.html#v=1&size=3x2&level=${letters}`);
    await page.getByRole('link', { name: 'Play this maze' }).click();
    await expectText(page, '#status').toMatch(/^cleared/);
  }
  const page = await open('maze-maker.html#v=1&size=3x1&level=sfe');
  await page.getByRole('link', { name: 'Play this maze' }).click();
  await expectText(page, '#message').toMatch(/cannot play this maze: only the finish is open/);
  // Such a link may have been handed out already.
  await page.goto(page.url().replace('maze-maker', 'index'));
  await expectText(page, '#message').toBe('DESCapplet leaves out the finish.');
});

describe.each([
  ['index.html', '#levels :checked', 'field', 'policy=best', 'size=3x1&level=swf'],
  ['maze-maker.html', '#length', 'Draw a wall to see the path.', 'search=x', 'size=2x1&level=sw'],
])('%s', (path, selector, usualStart, badSetting, unusable) => {
  it('gives a message and the usual start for a bad link', async () => {
    const page = await open(`${path}#top`);
    await expectText(page, '#message').toMatch(/^This link cannot be opened: it is damaged/);
    for (const [link, message] of [
      ['v=1&size=3x2&level=s4e', /cut short/],
      ['v=2&size=3x1&level=sef', /newer release/],
      ['v=1&size=3x1&level=sef2', /damaged/],
      ['v=1&size=9999x9999&level=99980001e', /too large/],
      ['v=1&size=3x1&level=99999999999e', /damaged/],
      [`v=1&size=300x300&level=${'ew'.repeat(45_000)}`, /too large/],
      ['v=1&size=3x1&level=s%ff', /damaged/],
      ['v=1&size=3x1&level=2sf', /damaged/],
      ['v=1', /damaged/],
      [`v=1&${badSetting}&size=3x1&level=sef`, /unknown value/],
      [`v=1&${unusable}`, /DESC|two open squares/],
    ]) {
      await goTo(page, `#${link}`);
      expect(await page.textContent('#message')).toMatch(message);
      await expectText(page, selector).toBe(usualStart);
    }
  });

  it('says nothing more of a link once another is opened', async () => {
    const page = await open(`${path}#top`);
    await goTo(page, '#v=1&size=3x1&level=3e');
    const notice = await page.textContent('#message');
    expect(notice).toMatch(/^The level has no start/);
    await goTo(page, '#v=1&size=4x1&level=4e');
    expect(await page.textContent('#message')).toBe(notice);
    await goTo(page, '#');
    expect(await page.textContent('#message')).toBe('');
  });
});
