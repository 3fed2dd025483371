import { formatLevel, parseLevel } from 'desc-sim';
import { expect } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';

/** The level as native text, with / between its rows. */
export const readWith = (source, options) =>
  formatLevel(parseLevel(source, options)).replaceAll('\n', '/');
export const read = (source, legend) => readWith(source, { legend });

/** A refusal is short, and gives a place, a cause and a remedy. */
export const expectCause = (source, words, legend = undefined) => {
  expectRefusal(() => read(source, legend), 'bad-level', words);
  const { message, line, column, reason } = errorOf(() => read(source, legend));
  expect(message).toMatch(new RegExp(`^line ${line}, column ${column}: .+\\. [A-Z].+\\.$`, 's'));
  expect(message).toContain(`: ${reason}. `);
  expect(reason).not.toMatch(/option|legend|lenient|separator|\b(lines|columns):/);
  expect(message.length).toBeLessThan(250);
};

/** The first value that a message gives for each option. */
export function optionsIn(message) {
  const named = [...message.matchAll(/(lines|columns|separator): (\[\d+, \d+\]|"[^"]?")/g)];
  return Object.fromEntries(named.reverse().map(([, name, value]) => [name, JSON.parse(value)]));
}
