// Nothing that a user drew or was sent is lost, or changed unasked.
import { describe, expect, it } from 'vitest';
import { DescWorld, SAMPLE_LEVELS, Square } from '../../dist/index.js';
import {
  canvasOf,
  choose,
  drag,
  eventually,
  expectText,
  linkedLevel,
  openFile,
  openPaused,
  ownNames,
  PHONE,
  press,
  saved,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const [SPAM, WALL] = ['#f29bb2', '#36445c'];
/** `>@..$` over `.....` */
const SENT = 'rh2em5e';
const expectLink = (page) => eventually(() => linkedLevel(page));

async function openSent() {
  const page = await open(`#v=1&paused=1&size=5x2&level=${SENT}`);
  const { place, color } = canvasOf(page, 5, 2);
  return { page, color, click: async (x, y) => page.mouse.click(...(await place(x, y))) };
}

/** Chooses a sample and adds walls to it, on empty squares. Gives the level as it should then be. */
async function drawOn(page, sample, count) {
  const world = new DescWorld(SAMPLE_LEVELS[sample]);
  const { width, height } = world.grid;
  await page.getByLabel('Grid').selectOption(sample);
  await page.getByLabel('Adds a wall').check();
  const squares = world.grid.pointsOf(Square.Empty).filter((square) => !world.occupies(square));
  for (const square of squares.slice(0, count)) {
    world.addWall(square);
    await drag(page, canvasOf(page, width, height), [square.x, square.y]);
  }
  return String(world);
}

async function expectKept(page, drawings) {
  await eventually(() => ownNames(page)).toEqual(Object.keys(drawings));
  for (const [name, drawing] of Object.entries(drawings)) {
    await choose(page, name);
    expect(await saved(page)).toBe(drawing);
  }
}

async function hold(page, key, repeats) {
  await page.keyboard.down('Control');
  for (let count = 0; count < repeats; count++) await page.keyboard.down(key);
  for (const held of [key, 'Control']) await page.keyboard.up(held);
}

it('keeps drawings on three samples through a reload, and a visit to Maze Maker', async () => {
  const { page } = await openSent();
  const drawings = {
    'my field': await drawOn(page, 'field', 1),
    'my rooms': await drawOn(page, 'rooms', 2),
    'my greedy trap': await drawOn(page, 'greedyTrap', 1),
  };
  await choose(page, 'walled off');
  await page.reload();
  await expectKept(page, drawings);
  await page.getByRole('link', { name: 'Maze Maker' }).click();
  await page.getByRole('link', { name: 'DESCapplet', exact: true }).click();
  await expectKept(page, drawings);
});

it('keeps two drawings apart, though one passes through the other', async () => {
  const { page } = await openSent();
  await expectKept(page, {
    'my field': await drawOn(page, 'field', 3),
    'my field (2)': await drawOn(page, 'field', 7),
  });
});

it("stops a held Control+Z at the game's start, on a sample and on a drawing", async () => {
  const { page } = await openSent();
  const drawing = await drawOn(page, 'field', 3);
  for (const name of ['rooms', 'my field']) {
    await choose(page, name);
    for (let step = 0; step < 3; step++) await press(page, 'Step');
    await expectText(page, '#steps').toBe('3');
    await hold(page, 'z', 12);
    await expectText(page, '#steps').toBe('0');
    await expectText(page, '#levels :checked').toBe(name);
  }
  await expectKept(page, { 'my field': drawing });
});

it('leaves no copy when every edit of a sample is undone, and Redo brings it back', async () => {
  const { page } = await openSent();
  const drawing = await drawOn(page, 'field', 3);
  await press(page, 'Restart');
  await hold(page, 'z', 6);
  await expectText(page, '#levels :checked').toBe('field');
  expect([await ownNames(page), await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
  expect(await saved(page)).toBe(String(new DescWorld(SAMPLE_LEVELS.field)));
  await choose(page, 'rooms');
  await choose(page, 'field');
  await hold(page, 'y', 6);
  await expectKept(page, { 'my field': drawing });
});

it.each(['Adds a wall', 'Adds spam'])(
  'keeps eaten spam in the level, when a click there %s and the next erases it',
  async (tool) => {
    const page = await open('#v=1&speed=20&size=7x1&level=rhm3em');
    await expectText(page, '#status').toMatch(/^cleared/);
    await press(page, 'Pause');
    for (const label of [tool, 'Erases']) {
      await page.getByLabel(label).check();
      await drag(page, canvasOf(page, 7, 1), [2, 0]);
    }
    expect([await linkedLevel(page), await saved(page)]).toEqual(['rhm3em', '>@$...$']);
  },
);

it('adds walls and erases by strokes with no gap, each one step for Undo and Redo', async () => {
  const page = await open('#v=1&paused=1&size=5x3&level=rh2em10e');
  const board = canvasOf(page, 5, 3);
  await page.getByLabel('Adds a wall').check();
  await drag(page, board, [0, 1], [2, 1], [4, 2], [4, 4]);
  const drawn = '>@..$\n####.\n...##';
  expect(await saved(page)).toBe(drawn);
  await press(page, 'Nudge right');
  await page.getByLabel('Erases').check();
  await drag(page, board, [1, 1], [4, 1]);
  await press(page, 'Undo');
  expect([await saved(page), await board.color(2, 1)]).toEqual([drawn, WALL]);
  await typeKeys(page, 'Control+z', 'Control+z');
  await expectLink(page).toBe('rh2em10e');
  await typeKeys(page, 'Control+y', 'Control+y', 'Control+y');
  expect([await saved(page), await page.textContent('#steps')]).toEqual([
    '>@..$\n#....\n...##',
    '1',
  ]);
  await press(page, 'Play');
  await expectText(page, '#status').toBe('cleared');
});

it.each([
  ['Undo', (page) => press(page, 'Undo')],
  ['the menu', (page) => choose(page, 'linked level')],
  ['Back', (page) => page.goBack()],
])('gets a sent level back by %s, after a stray click, a move and a restart', async (_, undo) => {
  const { page, click } = await openSent();
  await click(0, 1);
  await expectText(page, '#message').toMatch(/keeps your drawing as “my linked level”/);
  await press(page, 'Nudge right');
  await press(page, 'Restart');
  await undo(page);
  await expectLink(page).toBe(SENT);
  await expectText(page, '#par').toBe('3');
  await expectText(page, '#levels :checked').toBe('linked level');
});

it('keeps an edit in mid-game in the link and through Restart, with the spam since eaten', async () => {
  const { page, click, color } = await openSent();
  await click(2, 0);
  await typeKeys(page, 'ArrowRight');
  await page.getByLabel('Adds a wall').check();
  await click(3, 1);
  await expectLink(page).toBe('rhmem3ewe');
  await press(page, 'Restart');
  expect([await color(2, 0), await color(3, 1)]).toEqual([SPAM, WALL]);
  await press(page, 'Undo');
  await expectLink(page).toBe('rhmem5e');
});

it('says that the link cannot keep an edit where the DESC starts', async () => {
  const { page, click, color } = await openSent();
  await typeKeys(page, 'ArrowRight');
  await click(0, 0);
  await expectText(page, '#message').toMatch(/^The DESC starts on that square/);
  expect([await color(0, 0), await linkedLevel(page)]).toEqual([SPAM, SENT]);
});

it('keeps spawned spam out of the level, through an edit and its undoing', async () => {
  const page = await open('#v=1&paused=1&respawn=1&size=5x2&level=rh7ew');
  await page.getByLabel('Erases').check();
  await page.mouse.click(...(await canvasOf(page, 5, 2).place(4, 1)));
  await expectLink(page).toBe('rh8e');
  await press(page, 'Undo');
  await expectLink(page).toBe('rh7ew');
});

it('keeps the result when an arrow is pressed once too often', async () => {
  const { page } = await openSent();
  await typeKeys(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await press(page, 'Nudge down');
  await expectText(page, '#status').toBe('cleared in par');
  expect(await page.textContent('#steps')).toBe('3');
});

it('keeps two files of one name', async () => {
  const { page } = await openPaused(open, '>@$');
  await openFile(page, '>@.$');
  await expectText(page, '#levels :checked').toBe('level.txt (2)');
  await choose(page, 'level.txt');
  await expectLink(page).toBe('rhm');
});

it('lets Back return to a sent maze and to a drawing, but not to each stroke', async () => {
  const page = await open('maze-maker.html#v=1&size=4x3&level=s10ef');
  const { place } = canvasOf(page, 4, 3);
  for (const x of [1, 2]) await page.mouse.click(...(await place(x, 1)));
  await press(page, 'New field');
  for (const maze of ['S...\n.##.\n...F', 'S...\n....\n...F']) {
    await page.goBack();
    await eventually(() => saved(page)).toBe(maze);
  }
});

it('holds the game still behind the dialog, whatever keys are pressed', async () => {
  const page = await open('#v=1&size=900x1&level=rh897em');
  await expectText(page, '#steps').toMatch(/^[1-9]/);
  await openFile(page, 'S01\n002');
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => document.activeElement.blur());
  await typeKeys(page);
  const steps = await page.textContent('#steps');
  await typeKeys(page, 'ArrowRight', 'ArrowRight', 'Control+z');
  await page.waitForTimeout(600);
  expect(await page.textContent('#steps')).toBe(steps);
  await typeKeys(page, 'Escape');
  await eventually(async () => Number(await page.textContent('#steps'))).toBeGreaterThan(+steps);
});

describe.each([
  ['index.html', 'rh397em', '$'],
  ['maze-maker.html', 's398ef', 'F'],
])('%s', (path, letters, goal) => {
  it.each([
    ['Open', 'click'],
    ['Cancel', 'click'],
    ['Open', 'tap'],
  ])('does not pass a double press of %s, by %s, to the board', async (name, how) => {
    const device = { ...(how === 'tap' && PHONE), viewport: { width: 600, height: 640 } };
    const page = await open(`${path}#v=1&paused=1&size=20x20&level=${letters}`, device);
    // The clock stands still, so that a busy machine cannot part the two presses.
    await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
    await openFile(
      page,
      `Level one\nS${'.'.repeat(19)}\n${`${'.'.repeat(20)}\n`.repeat(18)}${'.'.repeat(19)}${goal}`,
    );
    const box = await page
      .getByRole('dialog')
      .getByRole('button', { name, exact: true })
      .boundingBox();
    const at = [name === 'Open' ? box.x + box.width - 20 : box.x + 20, box.y + 4];
    const pressIt = () => (how === 'tap' ? page.touchscreen.tap(...at) : page.mouse.click(...at));
    await pressIt();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const before = await linkedLevel(page);
    await pressIt();
    expect(await linkedLevel(page)).toBe(before);

    // The board really is behind that place.
    await page.locator('.shield').evaluate((shield) => shield.remove());
    await pressIt();
    await expectLink(page).not.toBe(before);
  });
});
