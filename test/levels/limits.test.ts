import { parseLevel, Square } from 'desc-sim';
import { expect, it } from 'vitest';
import { expectRefusal } from '../support/helpers.js';

it('reads the largest grid, and refuses a row more', () => {
  const row = `${'.'.repeat(4096)}\n`;
  expect(parseLevel(row.repeat(4096)).grid.count(Square.Empty)).toBe(2 ** 24);
  expectRefusal(() => parseLevel(row.repeat(4097)), 'too-large', /16777216 squares/);
});

it('reads a body of a million cells', () => {
  const turns = `${'>'.repeat(1023)}v\nv${'<'.repeat(1023)}\n`.repeat(512);
  const { body } = parseLevel(turns.replace(/v(<+\n)$/, '@$1'));
  expect([body.length, body[0], body.at(-1)]).toEqual([2 ** 20, { x: 0, y: 1023 }, { x: 0, y: 0 }]);
});

it('refuses JSON that would fill the memory with empty objects', () => {
  expectRefusal(() => parseLevel(`{"a":[${'{},'.repeat(5_000_000)}{}]}`), 'too-large', /JSON/);
});

// In quadratic time, each of these would take minutes.
it.each([
  ['runs of backticks', `${'`'.repeat(1e6)}\n${`${'`'.repeat(1e6 - 1)}\n`.repeat(2)}`],
  ['comments that never close', `[[0 ${'/* '.repeat(1e6)}`],
])('refuses %s in linear time', (_, text) => {
  expectRefusal(() => parseLevel(text), 'bad-level');
});

it('refuses more symbols than a grid could have', () => {
  const text = Array.from({ length: 70_000 }, (_, index) => -index).join();
  expectRefusal(() => parseLevel(text), 'bad-level', /different symbols/);
});

it('skips any number of comments', () => {
  const comments = '// a note\n\n'.repeat(5000);
  expect(`${parseLevel(`${comments}#.\n.#\n${comments}`).grid}`).toBe('#.\n.#');
});
