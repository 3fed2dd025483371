import { formatLevel, parseLevel } from 'desc-sim';
import { expect } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';

export const DIGITS = { 1: 'wall', 2: 'spam' };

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
  expect(message.length).toBeLessThan(320);
};

/** The options that a message offers, ready to paste. */
export function optionsIn(message) {
  const value = /(lines|columns|separator|legend): (\[\d+, \d+\]|"[^"]*"|\{[^…]*?" \})/g;
  const named = [...message.matchAll(value)];
  return Object.fromEntries(named.map(([, name, text]) => [name, JSON.parse(text)]));
}
