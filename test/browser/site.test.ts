// The site that `npm run docs` makes, served under a sub-path as a course's host would.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually, expectText, PHONE, press, useBrowser } from './browser.js';

const open = useBrowser();
const root = mkdtempSync(join(tmpdir(), 'desc-sim-site-'));
const serveFile = sirv(root, { dev: true });
const server = createServer(serveFile);
/** As npm's `serve` does, this sends web/index.html to "web", and maze.html to "maze". */
const redirecting = createServer((request, response) => {
  const location = request.url.replace(/(\/index)?\.html$/, '');
  if (location === request.url) serveFile(request, response);
  else response.writeHead(301, { location }).end();
});
const addressOf = (host) => `http://127.0.0.1:${host.address().port}/cs60/fall/`;
let site = '';

beforeAll(async () => {
  // `npm run docs` itself checks the types and the comments.
  const lenient = ['--skipErrorChecking', '--treatWarningsAsErrors', 'false'];
  const out = ['--out', join(root, 'cs60/fall')];
  execFileSync(process.execPath, ['node_modules/typedoc/bin/typedoc', ...out, ...lenient]);
  for (const host of [server, redirecting]) await once(host.listen(0, '127.0.0.1'), 'listening');
  site = addressOf(server);
});
afterAll(() => {
  for (const host of [server, redirecting]) host.close();
  rmSync(root, { recursive: true });
});

it('links both pages from its front page, and runs them and their workers', async () => {
  const page = await open(site);
  await page.locator('.applets').getByRole('link', { name: 'DESCapplet' }).click();
  await expectText(page, '#steps').toMatch(/^[1-9]/);

  await page.goto(site);
  await page.locator('.applets').getByRole('link', { name: 'Maze Maker' }).click();
  await expectText(page, '#length').toMatch(/^Draw/);
  await press(page, 'Step');
  await expectText(page, '#visits').toBe('1 visit');
  await page.getByRole('link', { name: 'Play this maze' }).click();
  await expectText(page, '#par').toBe('73');
  expect(page.url()).toContain(site);
});

it("links the pages from the manual's page about them", async () => {
  const page = await open(site);
  await page.locator('.tsd-typography').getByRole('link', { name: 'The applets' }).first().click();
  await page.waitForURL(/documents/);
  await page.locator('.applets').getByRole('link', { name: 'Maze Maker' }).click();
  await expectText(page, '#length').toMatch(/^Draw/);
});

it.each([
  ['A*', 'aStarSearch'],
  ['BFS', 'breadthFirstSearch'],
  ['solveLevel', 'solveLevel'],
  ['breadth-first', 'breadthFirstSearch'],
  ['Uniform-cost search', 'uniformCostSearch'],
  ['findPath()', 'findPath'],
  ['findPath(grid, a, b)', 'findPath'],
  ['shortest path', 'findPath'],
  ['flow field', 'distanceMap'],
  ['Flow fields', 'distanceMap'],
  ['pathProblem', 'pathProblem'],
  ['DescWorld.step', 'DescWorld.step'],
  ['Grid.fromBytes()', 'Grid.fromBytes'],
])('finds %s first as %s', async (query, name) => {
  const page = await open(site);
  await page.waitForFunction(() => window.searchData);
  await page.click('#tsd-search-trigger');
  await eventually(async () => {
    // The index loads in the background, and what is typed before that finds nothing.
    await page.fill('#tsd-search-input', query);
    await page.waitForSelector('#tsd-search-results li', { timeout: 1000 }).catch(() => {});
    return (await page.locator('#tsd-search-results li').allTextContents())[0]?.replace(/\s/g, '');
  }).toBe(name);
});

it('opens the first result on Enter, however soon, and else the one that the arrows chose', async () => {
  const page = await open(site);
  async function type(query) {
    await page.click('#tsd-search-trigger');
    await page.fill('#tsd-search-input', query);
  }
  await type('flow field');
  await page.keyboard.press('Enter');
  await page.waitForURL(/functions\/distanceMap/);

  // The results of the first text are still in view at the Enter.
  await type('DFS');
  await page.waitForSelector('#tsd-search-results li');
  await page.fill('#tsd-search-input', 'shortest path');
  await page.keyboard.press('Enter');
  await page.waitForURL(/functions\/findPath/);

  await type('deque');
  const second = await page
    .locator('#tsd-search-results a')
    .nth(1)
    .evaluate(({ href }) => href);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.waitForURL(second);
});

it.each([
  ['a desktop', undefined],
  ['a phone', PHONE],
])('shows the pictures of g, h and f large enough to read on %s', async (_, device) => {
  const page = await open(`${site}documents/Learning_search.html`, device);
  const pictures = page.locator('img[src*=mud-]');
  await pictures.first().waitFor();
  const widths = await pictures.evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  // A picture is ten squares wide, and its numbers can be read at 30 pixels a square.
  expect(widths.map((width) => width >= 300)).toEqual([true, true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

it('keeps its files and its links on a host that redirects index.html', async () => {
  const page = await open(`${addressOf(redirecting)}index.html`);
  await eventually(() => page.evaluate(() => Boolean(window.searchData))).toBe(true);
  await page.locator('.applets').getByRole('link', { name: 'DESCapplet' }).click();
  await expectText(page, '#steps').toMatch(/^[1-9]/);
  await page.getByRole('link', { name: 'Maze Maker' }).click();
  await expectText(page, '#length').toMatch(/^Draw/);
  await page.getByRole('link', { name: 'Play this maze' }).click();
  await expectText(page, '#par').toBe('73');
  await press(page, 'Pause');
  await page.reload();
  await expectText(page, '#status').toBe('paused');
  await expectText(page, '#par').toBe('73');
});
