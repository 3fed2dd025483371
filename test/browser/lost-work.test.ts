// Nothing that a user drew or was sent is lost, or changed unasked.
import { describe, expect, it } from 'vitest';
import {
  canvasOf,
  eventually,
  expectText,
  linkedLevel,
  openFile,
  openPaused,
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
const choose = (page, label) => page.getByLabel('Grid').selectOption({ label });

async function openSent() {
  const page = await open(`#v=1&paused=1&size=5x2&level=${SENT}`);
  const { place, color } = canvasOf(page, 5, 2);
  return { page, color, click: async (x, y) => page.mouse.click(...(await place(x, y))) };
}

describe('a drawing, after an edit of a sample', () => {
  const DRAWN = 'rh2e2m4e';
  async function drawTwice() {
    const { page, click } = await openSent();
    await click(0, 1);
    await choose(page, 'field');
    await page.click('#board');
    await expectText(page, '#sample :checked').toBe('your level (2)');
    return page;
  }

  it('is still in the menu', async () => {
    const page = await drawTwice();
    await choose(page, 'your level');
    await expectLink(page).toBe(DRAWN);
  });

  it('comes back with Undo', async () => {
    const page = await drawTwice();
    await press(page, 'Undo');
    await expectText(page, '#sample :checked').toBe('field');
    await press(page, 'Undo');
    await expectLink(page).toBe(DRAWN);
    expect(await canvasOf(page, 5, 2).color(0, 1)).toBe(SPAM);
  });

  it('comes back with Back, even after a reload', async () => {
    const page = await drawTwice();
    await page.reload();
    await page.goBack();
    await expectLink(page).toBe(DRAWN);
    await expectText(page, '#par').toMatch(/^\d$/);
  });
});

it.each([
  ['Undo', (page) => press(page, 'Undo')],
  ['the menu', (page) => choose(page, 'linked level')],
  ['Back', (page) => page.goBack()],
])('gets a sent level back by %s, after a stray click, a move and a restart', async (_, undo) => {
  const { page, click } = await openSent();
  await click(0, 1);
  await expectText(page, '#message').toMatch(/The Grid menu still has “linked level”/);
  await press(page, 'Nudge right');
  await press(page, 'Restart');
  await undo(page);
  await expectLink(page).toBe(SENT);
  await expectText(page, '#par').toBe('3');
  await expectText(page, '#sample :checked').toBe('linked level');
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
  await expectText(page, '#sample :checked').toBe('level.txt (2)');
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
  ['index.html', 'rh397em', '2'],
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
      `S${'0'.repeat(19)}\n${`${'0'.repeat(20)}\n`.repeat(18)}${'0'.repeat(19)}${goal}`,
    );
    const box = await page.getByRole('dialog').getByRole('button', { name }).boundingBox();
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
