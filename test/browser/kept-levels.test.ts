// The user's levels in the browser's storage, on both pages.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  canvasOf,
  choose,
  deleteLevel,
  drag,
  eventually,
  expectText,
  isInView,
  linkedLevel,
  openFile,
  ownNames,
  PHONE,
  press,
  rename,
  saved,
  typeKeys,
  useBrowser,
} from './browser.js';

const open = useBrowser();
const FROZEN = JSON.parse(readFileSync('test/fixtures/frozen/kept-levels.json', 'utf8'));

const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const expectChosen = (page) => expectText(page, '#levels :checked');

async function store(page, entries) {
  await page.evaluate((given) => Object.assign(localStorage, given), entries);
  await page.reload();
}

async function allKept(page) {
  const kept = [];
  for (const name of await ownNames(page)) {
    await choose(page, name);
    kept.push(await saved(page));
  }
  return kept;
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });

it.each(FROZEN)('opens the stored level $name, and writes it the same', async (frozen) => {
  const page = await open(`${frozen.page}#v=1&paused=1&size=4x1&level=s2ef`);
  await store(page, { [frozen.key]: frozen.text });
  await choose(page, frozen.name);
  expect(await saved(page)).toBe(frozen.file);
  await rename(page, 'another name');
  await rename(page, frozen.name);
  expect(await storage(page)).toEqual({ [frozen.key]: frozen.text });
});

describe.each([
  ['index.html', 'descapplet', 'rh2em10e', '>@..$'],
  ['maze-maker.html', 'maze-maker', 's3ef10e', 'S...F'],
])('%s', (path, folder, letters, top) => {
  const link = `${path}#v=1&paused=1&size=5x3&level=${letters}`;
  const withRow = (row) => `${top}\n${row}\n.....`;

  async function wall(page, ...columns) {
    if (path === 'index.html') await page.getByLabel('Adds a wall').check();
    await drag(page, canvasOf(page, 5, 3), ...columns.map((x) => [x, 1]));
  }

  async function openDrawn(device, prepare) {
    const page = await open(link, device, prepare);
    await wall(page, 1);
    return page;
  }

  async function secondTab(page, prepare) {
    const other = await page.context().newPage();
    await prepare?.(other);
    await other.goto(new URL(link, page.url()).href);
    return other;
  }

  /** As a tab does that the browser has frozen. */
  const missingNews = (page) =>
    page.addInitScript(() => addEventListener('storage', (it) => it.stopImmediatePropagation()));

  it('returns to the drawing after a reload, and from the other page', async () => {
    const page = await openDrawn();
    await page.reload();
    await expectChosen(page).toBe('my linked level');
    for (const _ of ['there', 'back']) {
      await page.click('header a');
      await page.waitForSelector('#levels option', { state: 'attached' });
    }
    await expectChosen(page).toBe('my linked level');
    expect(await saved(page)).toBe(withRow('.#...'));
  });

  it('keeps a stroke that a reload cuts short', async () => {
    const page = await openDrawn();
    await page.mouse.move(...(await canvasOf(page, 5, 3).place(2, 1)));
    await page.mouse.down();
    await page.reload();
    await page.mouse.up();
    expect(await saved(page)).toBe(withRow('.##..'));
  });

  it('lets neither Back nor an older link of a level change it', async () => {
    const page = await openDrawn();
    const older = await page.evaluate(() => location.href);
    await openFile(page, withRow('#####'));
    await expectChosen(page).toBe('level.txt');
    await choose(page, 'my linked level');
    await wall(page, 2);
    for (const name of ['level.txt', 'my linked level']) {
      await page.goBack();
      await expectChosen(page).toBe(name);
    }
    expect(await saved(page)).toBe(withRow('.##..'));

    await page.goto(older);
    await expectChosen(page).toBe('linked level');
    await wall(page, 3);
    await choose(page, 'my linked level');
    expect(await saved(page)).toBe(withRow('.##..'));
    await choose(page, 'my linked level (2)');
    expect(await saved(page)).toBe(withRow('.#.#.'));
  });

  it('gives each level its own Undo and Redo', async () => {
    const page = await openDrawn();
    await wall(page, 2);
    await openFile(page, withRow('.....'));
    await expectChosen(page).toBe('level.txt');
    await wall(page, 3);
    await typeKeys(page, 'Control+z', 'Control+z', 'Control+z');
    await choose(page, 'my linked level');
    await press(page, 'Undo');
    expect(await saved(page)).toBe(withRow('.#...'));
    await choose(page, 'level.txt');
    await typeKeys(page, 'Control+Shift+z', 'Control+y');
    expect(await saved(page)).toBe(withRow('...#.'));
    await choose(page, 'my linked level');
    await press(page, 'Redo');
    expect([await saved(page), await page.isEnabled('#redo')]).toEqual([withRow('.##..'), false]);
  });

  it('renames, saves under that name, and deletes only when told twice', async () => {
    const page = await openDrawn();
    const name = '<img src=x onerror=alert(1)> & co';
    await rename(page, ` ${name} `);
    await openFile(page, withRow('#....'), 'week 1.csv');
    await expectChosen(page).toBe('week 1.csv');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
    expect(download.suggestedFilename()).toBe('week 1.txt');
    await rename(page, name);
    await page.reload();
    await eventually(() => ownNames(page)).toEqual([name, `${name} (2)`]);

    await press(page, 'Delete');
    expect(await page.textContent('dialog h2')).toContain(`${name} (2)`);
    await typeKeys(page, 'Escape');
    await choose(page, name);
    await deleteLevel(page);
    await page.reload();
    await eventually(() => ownNames(page)).toEqual([`${name} (2)`]);
    expect(await page.isEnabled('#delete')).toBe(false);
  });

  it('keeps a level that was named, though every edit is undone', async () => {
    const page = await openDrawn();
    await press(page, 'Rename');
    await page.getByLabel('Name', { exact: true }).fill(' ');
    await typeKeys(page, 'Enter', 'a', 'Enter');
    await expectChosen(page).toBe('a');
    await press(page, 'Undo');
    expect([await ownNames(page), await saved(page)]).toEqual([['a'], withRow('.....')]);
  });

  it('shows two tabs the same levels, with the edits of both', async () => {
    const page = await openDrawn();
    const other = await secondTab(page);
    await wall(other, 3);
    await eventually(() => ownNames(page)).toEqual(['my linked level', 'my linked level (2)']);
    await choose(other, 'my linked level');
    await wall(other, 2);
    await expectText(page, '#message').toMatch(/a change from another tab/);
    // This tab's Undo would take the other's wall away.
    await typeKeys(page, 'Control+z');
    await wall(page, 3);
    await eventually(() => saved(other)).toBe(withRow('.###.'));

    await deleteLevel(other);
    await expectChosen(page).toBe('deleted level');
    await rename(page, 'rescued');
    await eventually(() => ownNames(other)).toEqual(['my linked level (2)', 'rescued']);
    expect(await saved(page)).toBe(withRow('.###.'));
  });

  it.each([
    ['an edit', (page) => wall(page, 3), ['.##..', '.#.#.']],
    ['an Undo', (page) => press(page, 'Undo'), ['.##..']],
    ['a Delete', deleteLevel, ['.##..']],
  ])("keeps another tab's edit from %s in a tab that missed it", async (_, act, rows) => {
    const page = await openDrawn(undefined, missingNews);
    const other = await secondTab(page);
    await choose(other, 'my linked level');
    await wall(other, 2);
    await eventually(async () => Object.values(await storage(page))[0]).toContain('.##..');
    await act(page);
    await page.reload();
    expect(await allKept(page)).toEqual(rows.map(withRow));
  });

  it("keeps another tab's stroke that a busy tab has written over", async () => {
    const page = await openDrawn();
    const other = await secondTab(page);
    await choose(other, 'my linked level');
    await rename(page, 'shared');
    await expectChosen(other).toBe('shared');
    // A request that blocks the page keeps it from hearing of the stroke before its own Undo.
    const routes = [];
    await page.route('**/busy', (route) => routes.push(route));
    const undone = page.evaluate(() => {
      const request = new XMLHttpRequest();
      request.open('GET', 'busy', false);
      request.send();
      document.getElementById('undo').click();
    });
    await eventually(() => routes).toHaveLength(1);
    await wall(other, 2, 3);
    await routes[0].fulfill({ body: '' });
    await undone;
    await eventually(() => ownNames(other)).toEqual(['shared', 'shared (2)']);
    await eventually(async () => (await allKept(other)).sort()).toEqual(
      ['.###.', '.....'].map(withRow),
    );
  });

  it('leaves alone what it cannot read, and says so', async () => {
    const { text } = FROZEN.find(({ page }) => page === path);
    const unreadable = {
      [`desc-sim/${folder}/a`]: text.replace('"format":1', '"format":2'),
      [`desc-sim/${folder}/b`]: text.slice(0, -9),
      [`desc-sim/${folder}/c`]: '{"format":1,"name":"x","level":{"grid":"#"}}',
      [`desc-sim/${folder}/d`]: 'null',
      'another site': 'its own',
    };
    const page = await open(link);
    await store(page, unreadable);
    await wall(page, 1);
    expect(await ownNames(page)).toEqual(['my linked level']);
    await deleteLevel(page);
    await expectText(page, '#warning').toMatch(/cannot read 4 stored levels/);
    expect(await storage(page)).toEqual(unreadable);
  });

  it('says that the storage is full, and keeps the level once there is room', async () => {
    const page = await openDrawn();
    await fillStorage(page);
    await openFile(page, withRow('....#'));
    await expectText(page, '#warning').toMatch(/is full, so “level.txt” is not kept\. Press Save/);
    await choose(page, 'my linked level');
    await expectText(page, '#warning').toMatch(/Choose it, and press Save/);
    await deleteLevel(page);
    await expectText(page, '#warning').toBe('');
    await page.reload();
    await choose(page, 'level.txt');
    expect(await saved(page)).toBe(withRow('....#'));
  });

  it('has both the stored level and the change that was refused, after a reload', async () => {
    const page = await openDrawn();
    await fillStorage(page);
    await rename(page, 'a name that takes more room');
    await wall(page, 2);
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await expectChosen(page).toBe('unkept level');
    expect(await saved(page)).toBe(withRow('.##..'));
    expect(await allKept(page)).toEqual([withRow('.#...')]);
  });

  it('says that the storage is blocked, and asks before leaving until the file is saved', async () => {
    const page = await openDrawn(PHONE, (blank) =>
      blank.addInitScript(() => {
        const get = () => {
          throw new DOMException('Access is denied', 'SecurityError');
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      }),
    );
    await expectText(page, '#message').toMatch(/storage is blocked.*Press Save/);
    expect(await isInView(page, '#message')).toBe(true);
    expect(await ownNames(page)).toEqual(['my linked level (not kept)']);
    const questions = [];
    page.on('dialog', (question) => questions.push(question.type()) && question.dismiss());
    await page.click('header a', { noWaitAfter: true });
    await eventually(() => questions).toEqual(['beforeunload']);
    expect(await saved(page)).toBe(withRow('.#...'));
    const drawn = await linkedLevel(page);
    await page.reload();
    expect([questions.length, await linkedLevel(page)]).toEqual([1, drawn]);
  });
});
