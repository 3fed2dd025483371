import { bestMoves, Desc, DescWorld, findSpamPath, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { at, descOf, expectRefusal, gridOf, spell } from '../support/helpers.js';
import { beside, distances, greedyMove, key, nearest, spamOn } from '../support/model.js';

/**
 * The first shortest path with the body standing still: each step is the first that comes nearer.
 */
function firstDirectPath(board) {
  const { head } = greedyMove(board) ?? {};
  if (head === undefined) return undefined;
  const toSpam = distances(board.rows, spamOn(board.rows), board.body);
  let point = head === 'front' ? board.body[0] : board.body.at(-1);
  return Array.from({ length: nearest(board).length }, (_, step) => {
    const left = nearest(board).length - step - 1;
    const direction = ['up', 'right', 'down', 'left'].find(
      (way) => toSpam.get(key(beside(point, way))) === left,
    );
    point = beside(point, direction);
    return { head, direction };
  });
}

it('goes around the body, from the nearer head', () => {
  const { grid, desc } = new DescWorld(`
    .$...
    >>>>@
  `);
  expect(spell(findSpamPath(grid, desc))).toBe('ur');
});

it('finds the first shortest path around a body of any shape', () => {
  fc.assert(
    fc.property(boards(), (board) => {
      expect(findSpamPath(gridOf(board.rows), descOf(board))).toEqual(firstDirectPath(board));
    }),
  );
});

it('lists every move that begins a shortest path', () => {
  fc.assert(
    fc.property(boards(), (board) => {
      expect(bestMoves(gridOf(board.rows), descOf(board))).toEqual(nearest(board).moves);
    }),
  );
});

it("takes only the given DESC for an obstacle, on a world's grid too", () => {
  const { grid } = new DescWorld('..>>@$');
  expect(spell(findSpamPath(grid, new Desc([at(1, 0), at(0, 0)])))).toBe('RRRR');
});

it('ignores spam under the body', () => {
  const { grid } = parseLevel('$$.$');
  expect(spell(findSpamPath(grid, new Desc([at(1, 0), at(0, 0)])))).toBe('RR');
});

it('refuses a body that is not on the open grid', () => {
  const { grid } = parseLevel('.#$');
  expectRefusal(
    () => findSpamPath(grid, new Desc([at(0, 0), at(1, 0)])),
    'bad-argument',
    /walls.*\(1, 0\)/,
  );
  expectRefusal(() => bestMoves(grid, new Desc([at(0, 0), at(0, 1)])), 'out-of-bounds');
  expectRefusal(() => bestMoves(grid, [at(0, 0), at(0, 1)]), 'bad-argument', /new Desc/);
});
