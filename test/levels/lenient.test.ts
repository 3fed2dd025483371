import { inspectLevel, parseLevel } from 'desc-sim';
import { expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';
import { readWith } from './reading.js';

it.each([
  ['S..\n..\n..F', 'S../.../..F'],
  ['0,1,0\n1,0\n0,0,2', '.#./#../..$'],
  ['[[0, 1], [2]]', '.#/$.'],
  ['#####\n#S   #\n# # #\n#####', '#####./#S...#/#.#.#./#####.'],
  ['#.\n\n.#', '#./../.#'],
  ['9 9\n#.#\n...', '#.#/...'],
  ['3 2\n1 1\n0 2\n#.#\n...', '#.#/...'],
  ['Start: 1, 1\n...\n...', '.../...'],
  ['Level 1\n###\n#S#\nLevel 2\n###\n#S#', '###/#S#'],
  [',0,1,2\n0,0,1,0\n1,1,0,0', '.#./#..'],
  ['#. .#', '#...#'],
  ['#B.E#', '#S.F#'],
  ['0,0,0\n0,1,0\n0,0\n0,0,0', '###/#.#/##./###'],
  ['X X X X\nX     X\nX X X X', '####/#..#/####'],
  ['1 1 1\n1   1\n1 1 1', '###/#.#/###'],
  ['{"maze": [[0, 1]], "start": {"x": 9, "y": 9}}', '.#'],
  ['{"maze": [[0, 1]], "seen": [[1, 1]]}', '.#'],
  ['type octile\nheight 3\nwidth 2\nmap\n.@\n.', '.#/..'],
])('takes the likeliest reading of %j, which is else refused', (text, level) => {
  expectRefusal(() => parseLevel(text), 'bad-level');
  expect(readWith(text, { lenient: true })).toBe(level);
  const { lines, columns, separator } = inspectLevel(text, { lenient: true });
  expect(readWith(text, { lines, columns, separator, lenient: true })).toBe(level);
});

it.each([
  ['9 9\n#?#\n...', /"\?" with no meaning/],
  ['S.\n.S.', /second start/],
  ['{"rows": ["S."], "start": {"x": 1, "y": 0}}', /start is not the one/],
  ['>@<\n.', /body forks/],
  [' \n', /no grid/],
  ['GIF89a', /picture/],
])('still refuses %j', (text, reason) => {
  expect(errorOf(() => parseLevel(text, { lenient: true })).reason).toMatch(reason);
});

it('gives a reason only beside a line', () => {
  expect(errorOf(() => parseLevel('..', { lines: [0, 0] }))).not.toHaveProperty('reason');
});
