// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, findProgram, startServer } from './browser.js';

it('plays both pages in Firefox', async () => {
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

  await page.goto(address);
  await page.select('#policy', 'greedy');
  await page.select('#sample', 'greedyTrap');
  await textOf('#status').toBe('stuck');
  await page.click('#undo');
  await textOf('#steps').toBe('58');
  await textOf('#par').toMatch(/^\d/);

  await page.goto(`${address}maze-maker.html`);
  await page.click('#field');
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
