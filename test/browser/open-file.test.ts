// Opening a file by seeing it.
import { describe, expect, it } from 'vitest';
import { inspectLevel, parseLevel } from '../../dist/index.js';
import {
  accept,
  canvasOf,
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

async function reviewing(file, path = 'maze-maker.html', device = undefined) {
  const page = await open(path, device);
  await openFile(page, file.replaceAll('/', '\n'));
  await page.getByRole('dialog').waitFor();
  return page;
}

const menuFor = (page, symbol) => page.getByLabel(`Meaning of ${symbol}`, { exact: true });

async function choose(page, legend) {
  for (const [symbol, meaning] of Object.entries(legend)) {
    await menuFor(page, symbol).selectOption(meaning);
  }
}

const meanings = (page) =>
  page
    .locator('.symbols select')
    .evaluateAll((menus) => Object.fromEntries(menus.map(({ name, value }) => [name, value])));

const acceptedMaze = async (page) => {
  await accept(page);
  return (await saved(page)).replaceAll('\n', '/');
};

it.each([
  ['native text', '#S.\r\n..F\r\n'],
  ['JSON', JSON.stringify(parseLevel('#S.\n..F'), undefined, 2)],
])('opens our own %s at once', async (_, file) => {
  const page = await open('maze-maker.html');
  await openFile(page, file);
  await expectText(page, '#length').toMatch(/ 2 steps/);
});

it('shows every guess, and Enter accepts them', async () => {
  const page = await reviewing('0,1,0/0,0,0');
  expect(await meanings(page)).toEqual({ 0: 'empty', 1: 'wall' });
  await expectText(page, '.verdict').toBe(
    'The page guessed the meaning of “0”, “1”. The preview is the likeliest reading, so check it. ' +
      '3×2 squares. The level has no start or finish, so the page placed them.',
  );
  expect(await acceptedMaze(page)).toBe('S#./..F');
});

it('swaps wall and open with one press, and back with another', async () => {
  const page = await reviewing('1,1,1,1,1/1,2,0,3,1/1,1,1,1,1');
  for (const [zero, one] of [
    ['wall', 'empty'],
    ['empty', 'wall'],
    ['wall', 'empty'],
  ]) {
    await press(page, 'Swap wall and open');
    expect(await meanings(page)).toEqual({ 0: zero, 1: one, 2: 'start', 3: 'finish' });
  }
  await page.locator('dialog .primary').focus();
  expect(await acceptedMaze(page)).toBe('...../.S#F./.....');
});

it('shows the maze far down a script, and picks another array by its lines', async () => {
  const directions = `${'import os/'.repeat(60)}DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]`;
  const page = await reviewing(
    `${directions}/maze = [/[0, 1, 0, 0],/[0, 1, 0, 1],/[0, 0, 0, 0]]/small = [[0, 1, 0],/[0, 0, 0],/[1, 0, 0]]`,
  );
  await expectText(page, '.verdict').toMatch(/a second array.* 4×3 squares, from lines 62 to 65\./);
  expect(await page.locator('dialog pre').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(
    0,
  );
  await page.click('dialog summary');
  await page.getByLabel('Last line').fill('68');
  await page.getByLabel('First line').fill('66');
  expect(await acceptedMaze(page)).toBe('S#./.../#.F');
});

it.each([
  ['a gradebook', 'Surname,Name,Quiz\nOkafor,Ada,8\nSmith,Jo,7\nTanaka,Yu,9', /a table of values/],
  [
    'a pointer',
    'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 123',
    /a Git LFS pointer.*git lfs pull/,
  ],
])('calls %s no level, and asks about no symbol', async (_, file, words) => {
  const page = await open('maze-maker.html');
  await openFile(page, file);
  await expectText(page, '.findings').toMatch(/^This is not a level: /);
  await expectText(page, '.findings').toMatch(words);
  expect([await meanings(page), await page.isEnabled('dialog .primary')]).toEqual([{}, false]);
  expect(await page.isVisible('dialog summary')).toBe(true);
});

it("shows a file's name, lines and symbols as text", async () => {
  const page = await open('maze-maker.html');
  await openFile(page, '<b>,0,0\n0,<b>,0\n0,1,0', '<i>maze.csv');
  await expectText(page, 'dialog h2').toBe('<i>maze.csv');
  expect(await page.locator('.symbols code').allTextContents()).toContain('<b>');
  expect(await page.locator('dialog :is(b, i)').count()).toBe(0);
});

it('does not open until the level can be read', async () => {
  const page = await reviewing('######/#R..E#/######');
  await expectText(page, '.verdict').toMatch(/"R" with no meaning.* Choose a meaning/);
  await typeKeys(page, 'Enter');
  await choose(page, { R: 'start' });
  await menuFor(page, 'R').focus();
  expect(await acceptedMaze(page)).toBe('######/#S..F#/######');
});

it.each([
  ['#B…E#', ['…']],
  ['#E###/#S..E/#####', ['E']],
  ['#@.S.G#', ['@', 'S']],
])('marks the symbols in question in %s, and previews the rest', async (file, symbols) => {
  const page = await reviewing(file);
  const marked = page.locator('[aria-invalid=true]');
  expect(await marked.evaluateAll((menus) => menus.map(({ name }) => name))).toEqual(symbols);
  expect(await page.getAttribute('dialog :focus', 'name')).toBe(symbols[0]);
  expect(await canvasOf(page, file.split('/')[0].length, 3, 'dialog canvas').color(0, 0)).toBe(
    '#2450c8',
  );
});

it('corrects a guess as well as a usual meaning', async () => {
  const page = await reviewing('WWWWW/WS$XW/WWWWW');
  expect(await meanings(page)).toMatchObject({ W: 'wall', $: 'spam', X: 'empty' });
  await choose(page, { $: 'empty', X: 'finish' });
  expect(await acceptedMaze(page)).toBe('#####/#S.F#/#####');
});

it('takes symbols of several characters', async () => {
  const page = await reviewing('-1,-1,-1/200,0,300');
  await choose(page, { '-1': 'wall', 200: 'start', 300: 'finish', 0: 'empty' });
  expect(await acceptedMaze(page)).toBe('###/S.F');
});

it('takes the lines, the columns and the separator', async () => {
  const page = await reviewing('0 0/1 2/a|S|1|0/b|0|0|F');
  if (!(await page.getByLabel('First line').isVisible())) await page.click('dialog summary');
  await page.getByLabel('Separator').selectOption('bar');
  const numbers = { 'First line': 3, 'Last line': 4, 'First column': 2, 'Last column': 4 };
  for (const [label, number] of Object.entries(numbers))
    await page.getByLabel(label).fill(`${number}`);
  expect(await page.locator('.outside').allTextContents()).toEqual(['0 0', '1 2']);
  expect(await acceptedMaze(page)).toBe('S#./..F');
});

it.each([
  ['coordinates above the grid', '0 1/2 3/XXXXX/XS FX/XXXXX', '#####/#S.F#/#####'],
  [
    'labels',
    '  0123456/0 #######/1 #S..#.#/2 #.#...#/3 #...#F#/4 #######',
    '#######/#S..#.#/#.#...#/#...#F#/#######',
  ],
  ['a short row', 'S../../..F', 'S../.../..F'],
  ['a start in an unclear form', '{"maze": [[1, 0, 0], [0, 0, 1]], "start": [2, 1]}', '#SF/..#'],
])('shows a guess that the reader doubts, for %s, and Enter accepts it', async (_, file, maze) => {
  const page = await reviewing(file);
  await expectText(page, '.verdict').toContain(
    inspectLevel(file.replaceAll('/', '\n')).error.reason,
  );
  expect(await acceptedMaze(page)).toBe(maze);
});

it('says what is wrong with a range, and guesses again once it is blank', async () => {
  const page = await reviewing('S10/00F');
  await page.click('dialog summary');
  expect(await page.getByLabel('Last line').inputValue()).toBe('2');
  await page.getByLabel('First line').fill('3');
  await expectText(page, '.verdict.fault').toMatch(/lines/i);
  await page.getByLabel('First line').fill('');
  expect(await acceptedMaze(page)).toBe('S#./..F');
});

it.each([
  ['First line', '0', 'The lines are counted in whole numbers, from 1.'],
  ['Last line', '-2', 'The lines are counted in whole numbers, from 1.'],
  ['First column', '1.5', 'The columns are counted in whole numbers, from 1.'],
  ['Last column', 'e', 'The columns are counted in whole numbers, from 1.'],
  ['First column', '7', 'The columns cannot run backward, from 7 to 3.'],
  ['Last line', '99', 'Line 2, column 4: the file ends here, before line 99.'],
])('says in plain words what is wrong with %s set to %s', async (label, typed, words) => {
  const page = await reviewing('S10/00F');
  await page.click('dialog summary');
  await page.getByLabel(label).clear();
  await page.keyboard.type(typed);
  await expectText(page, '.verdict.fault').toBe(words);
  expect(await page.isEnabled('dialog .primary')).toBe(false);
});

it('keeps one end of a range when the other is emptied', async () => {
  const page = await reviewing('S1F/000/111');
  await page.click('dialog summary');
  await page.getByLabel('Last line').fill('2');
  await page.getByLabel('First line').clear();
  expect(await acceptedMaze(page)).toBe('S#F/...');
});

it('takes a meaning that is typed in a menu', async () => {
  const page = await reviewing('#?.F#');
  // The menu forgets a letter after a second, which a busy machine could take between two keys.
  const keys = await page.context().newCDPSession(page);
  // The keys are a tenth of a second apart, so that none can seem to come before the last.
  const start = Date.now() / 1000 - 0.5;
  for (const [at, text] of [...'start'].entries())
    await keys.send('Input.dispatchKeyEvent', { type: 'char', text, timestamp: start + at / 10 });
  expect(await acceptedMaze(page)).toBe('#S.F#');
});

it('opens the second of two levels, and asks nothing about symbols', async () => {
  const page = await reviewing('#####/#S.F#/#####//#####/#F.S#/#####');
  await expectText(page, '.verdict').toMatch(/^Line [45]/);
  expect(await page.textContent('.verdict')).not.toContain('symbol');
  await expectText(page, '.advice').toContain('Lines, columns and separator');
  await page.click('dialog summary');
  await page.getByLabel('Last line').fill('7');
  await page.getByLabel('First line').fill('5');
  expect(await acceptedMaze(page)).toBe('#####/#F.S#/#####');
});

it('lists a UTF-16 file as its text', async () => {
  const page = await open('maze-maker.html');
  await openFile(page, Buffer.from('\ufeffS\t1\r\n0\tF', 'utf16le'));
  await eventually(() => page.locator('pre span').allTextContents()).toEqual(['S\t1', '0\tF']);
});

it("moves a marker that a level's JSON puts on a wall, and offers no menus", async () => {
  const [start, finish] = [0, 2].map((x) => ({ x, y: 0 }));
  const page = await reviewing(JSON.stringify({ grid: '#..', start, finish }));
  await expectText(page, '.verdict').toMatch(/The start has no open square of its own/);
  expect(await page.isVisible('.symbols')).toBe(false);
  expect(await acceptedMaze(page)).toBe('#SF');
});

it.each([
  ['#$.F#', '#S.F#'],
  ['>@$.$', 'S...F'],
])('leaves the spam of %s out of the maze that it saves', async (file, maze) => {
  const page = await reviewing(file);
  await expectText(page, '.verdict').toMatch(/leaves out the spam/);
  expect(await acceptedMaze(page)).toBe(maze);
});

it('guesses the separator again when it is set to automatic', async () => {
  const page = await reviewing('S,1,0/0,0,F');
  await page.click('dialog summary');
  await page.getByLabel('Separator').selectOption('none');
  expect(await meanings(page)).toHaveProperty([',']);
  await page.getByLabel('Separator').selectOption('automatic');
  expect(await page.getByLabel('Separator').inputValue()).toBe(',');
});

it('says what DESCapplet places and leaves out', async () => {
  const page = await reviewing('100$/000F', 'index.html');
  await expectText(page, '.verdict').toMatch(
    /placed the DESC\. DESCapplet leaves out the finish\.$/,
  );
});

describe.each([
  ['index.html', '#36445c'],
  ['maze-maker.html', '#2450c8'],
])('%s', (path, wall) => {
  it('previews each change, and opens what it showed', async () => {
    const page = await reviewing('S00?0/10000/0000F', path);
    const preview = canvasOf(page, 5, 3, 'dialog canvas');
    expect([await preview.color(3, 0), await preview.color(0, 1)].map((it) => it === wall)).toEqual(
      [false, true],
    );
    expect(await page.isEnabled('dialog .primary')).toBe(false);
    await choose(page, { '?': 'wall' });
    expect(await preview.color(3, 0)).toBe(wall);
    await accept(page);
    await eventually(() => canvasOf(page, 5, 3).color(3, 0)).toBe(wall);
  });

  it("marks a fault's line, fits a phone, and leaves the page as it was on Cancel", async () => {
    const page = await reviewing('0,0,0/0,1,0/0,0/0,0,0', path, {
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    await expectText(page, '.verdict').toMatch(/^Line 3/);
    expect(await page.textContent('pre .fault')).toBe('0,0');
    expect([await isInView(page, 'dialog'), await isInView(page, 'dialog .row')]).toEqual([
      true,
      true,
    ]);
    await press(page, 'Cancel');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect([new URL(page.url()).hash, await page.textContent('#message')]).toEqual(['', '']);
  });
});
