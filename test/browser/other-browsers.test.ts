// Chromium, made to lack what an older browser lacks, or to refuse what Safari refuses.
import { describe, expect, it } from 'vitest';
import { canvasOf, eventually, expectText, linkedLevel, useBrowser } from './browser.js';

const open = useBrowser();

const rewriting = (files, from, to) => (page) =>
  page.route(files, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(from, to) });
  });

describe.each([
  ['index.html#v=1&paused=1&size=3x3&level=rh7e', [1, 0], '#0a4f3f'],
  ['maze-maker.html#v=1&size=3x3&level=s7ef', [0, 0], '#2ecc71'],
])('%s', (link, marked, color) => {
  it('names the browsers that it needs, without import maps', async () => {
    const page = await open(link, undefined, async (blank) => {
      // The script's failure is what this test is about.
      blank.removeAllListeners('pageerror');
      await rewriting(/\.html/, 'importmap', 'unknown')(blank);
    });
    await expectText(page, '#message').toMatch(/Chrome 108,\s+Firefox 114 or Safari 16\.4/);
    const opacityOf = (message) => getComputedStyle(message).opacity;
    await eventually(() => page.locator('#message').evaluate(opacityOf)).toBe('1');
  });

  it('draws without roundRect', async () => {
    const page = await open(link, undefined, (blank) =>
      blank.addInitScript(() => delete CanvasRenderingContext2D.prototype.roundRect),
    );
    expect(await canvasOf(page, 3, 3).color(...marked)).toBe(color);
  });

  it('has a board of the usual size without the unit svh', async () => {
    const pages = [await open(link), await open(link, undefined, rewriting(/\.css/, 'svh', 'xyz'))];
    const [usual, older] = await Promise.all(pages.map((it) => it.locator('canvas').boundingBox()));
    expect(older).toEqual(usual);
  });
});

it('keeps the address up with quick edits, within the limit that Safari sets', async () => {
  const page = await open('maze-maker.html#v=1&size=3x3&level=s7ef');
  await page.getByLabel('Field').focus();
  const writes = await page.evaluate(() => {
    let count = 0;
    for (const name of ['pushState', 'replaceState']) {
      history[name] = (...given) => {
        count++;
        History.prototype[name].apply(history, given);
      };
    }
    // Each two presses of Space draw the middle square, or erase it.
    for (const key of ['ArrowDown', 'ArrowRight', ...' '.repeat(2 * 151)]) {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
    return count;
  });
  expect(writes).toBe(30);
  await eventually(() => linkedLevel(page)).toBe('s3ew3ef');
});
