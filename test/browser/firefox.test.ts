// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, findProgram, startServer } from './browser.js';

it('plays both pages in Firefox, and keeps their levels', async () => {
  const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH.');
  const { server, address } = await startServer();
  onTestFinished(() => server.kill());
  const browser = await launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const textOf = (selector) => eventually(() => page.$eval(selector, (it) => it.textContent));
  const levelOf = (tab) => tab.evaluate(() => new URLSearchParams(location.hash).get('level'));

  await page.goto(address);
  await page.select('#policy', 'greedy');
  await page.select('#levels', 'greedyTrap');
  await textOf('#status').toBe('stuck');
  await page.click('#undo');
  await textOf('#steps').toBe('58');
  await textOf('#par').toMatch(/^\d/);

  await page.select('#levels', 'field');
  await page.click('[value=addWall]');
  await page.click('#board');
  await textOf('#levels :checked').toBe('my field');
  const drawn = await levelOf(page);
  await page.select('#levels', 'rooms');
  await page.reload();
  await textOf('#levels :checked').toBe('rooms');
  await page.evaluate(() => history.back());
  await textOf('#levels :checked').toBe('my field');
  expect(await levelOf(page)).toBe(drawn);

  // A second tab edits the same level, and the first follows.
  const other = await browser.newPage();
  await other.goto(`${address}#v=1&paused=1&size=3x1&level=rhm`);
  await other.select('#levels', await page.$eval('#levels', ({ value }) => value));
  await other.click('#board', { offset: { x: 200, y: 200 } });
  await eventually(() => levelOf(other)).not.toBe(drawn);
  const edited = await levelOf(other);
  await other.close();
  await eventually(() => levelOf(page)).toBe(edited);

  await page.goto(`${address}maze-maker.html`);
  await page.click('#field');
  await page.goto(`${address}index.html`);
  await textOf('#levels :checked').toBe('my field');
  expect(await levelOf(page)).toBe(edited);
  await page.goto(`${address}maze-maker.html`);
  await textOf('#levels :checked').toBe('my new field');
  await textOf('#length').toBe('The shortest path takes 74 steps.');
  await page.select('#search', 'aStarSearch');
  await page.click('#watch');
  await textOf('#length').toBe('It found a path of 74 steps.');
  await page.click('[value=finish]');
  await page.click('#field');
  await textOf('#note').toBe('Put the finish at row 15, column 25, counting from 0.');
  await (await page.$('#file')).uploadFile('LICENSE');
  await page.waitForSelector('dialog');
  await textOf('.verdict').toMatch(/^Line \d+, column \d+: /);
  expect(errors).toEqual([]);
});
