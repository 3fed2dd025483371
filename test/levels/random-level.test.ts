import { randomLevel, Square } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, expectRefusal } from '../support/helpers.js';
import {
  allPoints,
  around,
  covers,
  distances,
  key,
  spamOn,
  squareAt,
  touches,
} from '../support/model.js';

const side = fc.integer({ min: 1, max: 11 });
const sizes = fc
  .record({ width: side, height: side, seed: fc.maxSafeInteger() })
  .filter(({ width, height }) => width * height > 1);

it('puts the body and all the spam in the largest room, whatever the seed', () => {
  const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(sizes, fc.oneof(share, fc.constant('maze')), share, (size, walls, fullness) => {
      const spam = Math.floor(fullness * (size.width * size.height - 2));
      const { grid, body } = randomLevel({ ...size, walls, spam });
      const rows = `${grid}`.split('\n');
      const room = distances(rows, [body[0]]);
      expect([grid.width, grid.height, body.length, touches(...body)]).toEqual([
        size.width,
        size.height,
        2,
        true,
      ]);
      expect(body.map((cell) => squareAt(rows, cell))).toEqual(['.', '.']);
      expect(
        spamOn(rows).filter((point) => room.has(key(point)) && !covers({ body }, point)),
      ).toHaveLength(spam);
      expect(grid.count(Square.Spam)).toBe(spam);
      const elsewhere = allPoints(rows).filter((point) => !room.has(key(point)));
      expect(elsewhere.every((point) => distances(rows, [point]).size <= room.size)).toBe(true);
    }),
  );
});

it('makes mazes with one way between any two squares', () => {
  fc.assert(
    fc.property(
      sizes.filter(({ width, height }) => Math.max(width, height) > 2),
      (size) => {
        const { grid, body } = randomLevel({ ...size, walls: 'maze', spam: 0 });
        const rows = `${grid}`.split('\n');
        const open = allPoints(rows).filter((point) => squareAt(rows, point) === '.');
        const links =
          open.flatMap(around).filter((point) => squareAt(rows, point) === '.').length / 2;
        expect([distances(rows, body).size, links]).toEqual([open.length, open.length - 1]);
        expect(open).toHaveLength(2 * Math.ceil(size.width / 2) * Math.ceil(size.height / 2) - 1);
      },
    ),
  );
});

it('has no walls, one spam and the default start unless told otherwise', () => {
  const { grid, body } = randomLevel({ width: 9, height: 4 });
  expect([grid.count(Square.Wall), grid.count(Square.Spam), body]).toEqual([
    0,
    1,
    [at(1, 0), at(0, 0)],
  ]);
  expect(randomLevel({ width: 50, height: 30, walls: 0.2 }).grid.count(Square.Wall)).toBe(300);
});

it.each([
  [{ width: 2, height: 2, spam: 3 }, 'bad-argument', /at most 2/],
  [{ width: 1, height: 1, spam: 0 }, 'bad-argument', /hold the DESC/],
  [{ width: 5, height: 5, walls: 20 }, 'bad-argument', /0 to 1/],
  [{ width: 5000, height: 5000 }, 'too-large', /5000/],
])('refuses %j', (options, code, words) => {
  expectRefusal(() => randomLevel(options), code, words);
});
