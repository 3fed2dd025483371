import { formatLevel, parseLevel } from 'desc-sim';
import { expect } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';

/** The level as native text, with / between its rows. */
export const read = (source, legend) =>
  formatLevel(parseLevel(source, { legend })).replaceAll('\n', '/');

/** A refusal is short, and gives a place, a cause and a remedy. */
export const expectCause = (source, words, legend = undefined) => {
  expectRefusal(() => read(source, legend), 'bad-level', words);
  const { message } = errorOf(() => read(source, legend));
  expect(message).toMatch(/^line \d+, column \d+: .+\. [A-Z].+\.$/s);
  expect(message.length).toBeLessThan(250);
};
