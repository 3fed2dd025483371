// A user who draws, switches, undoes, reloads and goes Back at random, beside a plain model.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canvasOf, choose, deleteLevel, linkedLevel, rename, useBrowser } from './browser.js';

const open = useBrowser();
const ACTS =
  'draw draw draw draw choose choose undo undo undo redo redo reload back back forward link away rename delete';

/**
 * What the user should have. A level is `{ name, walls, past, future, isCopy }`, where `walls` has a
 * character for each square of the middle row. `current` is missing while the sent link is open.
 */
class Model {
  levels = [];
  current;
  /** The copy of the link whose every edit was undone. */
  undone;

  draw(x) {
    if (!this.current) {
      this.current = { walls: '.'.repeat(12), past: [], isCopy: true };
      this.#add(this.current, 'my linked level');
      this.undone = undefined;
    }
    const { walls, past } = this.current;
    past.push(walls);
    Object.assign(this.current, {
      walls: `${walls.slice(0, x)}#${walls.slice(x + 1)}`,
      future: [],
    });
  }

  undo() {
    const level = this.current;
    if (!level?.past.length) return;
    level.future.push(level.walls);
    level.walls = level.past.pop();
    if (level.past.length > 0 || !level.isCopy) return;
    this.delete();
    this.undone = level;
  }

  redo() {
    if (!this.current && this.undone) {
      [this.current, this.undone] = [this.undone, undefined];
      this.#add(this.current, this.current.name);
    }
    const level = this.current;
    if (!level?.future.length) return;
    level.past.push(level.walls);
    level.walls = level.future.pop();
  }

  delete() {
    this.levels = this.levels.filter((level) => level !== this.current);
    this.current = undefined;
  }

  forgetUndo() {
    for (const level of this.levels) Object.assign(level, { past: [], future: [], isCopy: false });
  }

  #add(level, name) {
    level.name = name;
    for (let number = 2; this.levels.some((it) => it.name === level.name); number++)
      level.name = `${name} (${number})`;
    this.levels.push(level);
  }
}

/** The middle row of each stored level, and of the level in the address. */
async function look(page) {
  const middle = (grid) => grid.split('\n')[1].slice(1, -1);
  const texts = await page.evaluate(() => Object.values(localStorage));
  const entries = texts.map((text) => JSON.parse(text));
  const letters = (await linkedLevel(page)).replace(/(\d+)(.)/g, (_, n, it) => it.repeat(n));
  return {
    kept: Object.fromEntries(entries.map(({ name, level }) => [name, middle(level.grid)])),
    chosen: await page.textContent('#levels :checked'),
    walls: letters.slice(15, 27).replaceAll('w', '#').replaceAll('e', '.'),
  };
}

it.each([
  ['index.html', 'rh11em28e', 1],
  ['maze-maker.html', 's12ef28e', 2],
])('%s never loses or changes a level that the user did not', async (path, letters, seed) => {
  const page = await open(`${path}#v=1&paused=1&size=14x3&level=${letters}`);
  const sent = page.url();
  const model = new Model();
  const ready = () => page.waitForSelector('#levels option', { state: 'attached' });

  /** A new visit to the link, whose Redo is empty. */
  async function openLink() {
    await page.evaluate(() => history.pushState(null, '', '#'));
    await page.goto(sent);
    model.current = model.undone = undefined;
  }

  /** Wherever the browser's history leads, it may only change which level is open. */
  async function travel(way) {
    const canGo = await page.evaluate((it) => navigation[`canGo${it}`], way);
    if (!canGo) return;
    await page.evaluate(() => Object.assign(window, { isSameVisit: true }) && undefined);
    await page[`go${way}`]();
    await ready();
    if (!(await page.evaluate(() => window.isSameVisit))) model.forgetUndo();
    if (!page.url().includes(path)) return travel(way);
    const chosen = await page.textContent('#levels :checked');
    model.current = model.levels.find(({ name }) => name === chosen);
    if (!model.current) await openLink();
  }

  async function comeAgain(go) {
    await go();
    await ready();
    model.forgetUndo();
    model.undone = undefined;
  }

  const USER = {
    async draw(number) {
      const x = (model.current?.walls ?? '.'.repeat(12)).indexOf('.', number % 12);
      if (x < 0) return;
      if (path === 'index.html') await page.getByLabel('Adds a wall').check();
      await page.mouse.click(...(await canvasOf(page, 14, 3).place(x + 1, 1)));
      model.draw(x);
    },
    async choose(number) {
      if (model.levels.length === 0) return;
      model.current = model.levels[number % model.levels.length];
      await choose(page, model.current.name);
    },
    undo: () => page.keyboard.press('Control+z').then(() => model.undo()),
    redo: () => page.keyboard.press('Control+y').then(() => model.redo()),
    reload: () => comeAgain(() => page.reload()),
    back: () => travel('Back'),
    forward: () => travel('Forward'),
    link: openLink,
    away: () =>
      comeAgain(async () => {
        await page.click('header a');
        await page.waitForURL((url) => !url.pathname.includes(path));
        await page.click('header a');
        await page.waitForURL((url) => url.pathname.includes(path));
      }),
    async rename(_, turn) {
      if (!model.current) return;
      Object.assign(model.current, { name: `level ${turn}`, isCopy: false });
      await rename(page, model.current.name);
    },
    async delete() {
      if (!model.current) return;
      await deleteLevel(page);
      model.delete();
      await openLink();
    },
  };

  const act = fc.tuple(fc.constantFrom(...ACTS.split(' ')), fc.nat(999));
  for (const [turn, [name, number]] of fc
    .sample(act, { seed, numRuns: 100, unbiased: true })
    .entries()) {
    await USER[name](number, turn);
    await expect
      .poll(() => look(page), { timeout: 10_000, message: `${turn}: ${name}` })
      .toEqual({
        kept: Object.fromEntries(model.levels.map((level) => [level.name, level.walls])),
        chosen: model.current?.name ?? 'linked level',
        walls: model.current?.walls ?? '.'.repeat(12),
      });
  }
  expect(model.levels.length).toBeGreaterThan(2);
});
