import { DescWorld, findReposition } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { boardOf, cases, descOf, expectRefusal, gridOf, spell } from '../support/helpers.js';
import {
  afterMove,
  distances,
  fewestRepositioningMoves,
  greedyMove,
  isLegal,
  key,
  vacancies,
  withSquare,
} from '../support/model.js';

const search = (level, budget) => {
  const { grid, desc } = new DescWorld(level);
  return findReposition(grid, desc, { budget });
};

function expectFrees(start, moves) {
  const end = moves.reduce((board, move) => {
    expect(isLegal(board, move)).toBe(true);
    return afterMove(board, move);
  }, start);
  expect(greedyMove(end)).toBeDefined();
}

it('slides the body along until a head stands at the door', () => {
  const { moves } = search(`
    ###$#####
    .>>>>>@..
  `);
  expect(spell(moves)).toBe('RR');
});

it('proves that a body with no room to slide is stuck for good', () => {
  const { outcome } = search(`
    ###$####
    .>>>>@.#
  `);
  expect(outcome).toBe('impossible');
});

it('agrees with a search of every shape of the body', () => {
  const stuck = boards({
    least: 4,
    most: 6,
    shortest: 8,
    longest: 16,
    walls: [0.1, 0.25],
    spam: [0],
  })
    .map((board) => {
      const direct = distances(board.rows, [board.body[0], board.body.at(-1)], board.body);
      const cutOff = vacancies(board).find((point) => !direct.has(key(point)));
      return cutOff && { ...board, rows: withSquare(board.rows, cutOff, '$') };
    })
    .filter((board) => board !== undefined);
  const seen = { long: 0, searchedInVain: 0 };
  fc.assert(
    fc.property(stuck, (board) => {
      const { outcome, moves, visited } = findReposition(gridOf(board.rows), descOf(board));
      const fewest = fewestRepositioningMoves(board);
      expect([outcome, moves?.length]).toEqual([
        fewest === undefined ? 'impossible' : 'found',
        fewest,
      ]);
      if (moves !== undefined) expectFrees(board, moves);
      if (fewest >= 3) seen.long++;
      if (outcome === 'impossible' && visited > 0) seen.searchedInVain++;
    }),
    { numRuns: 500 },
  );
  expect(seen.long).toBeGreaterThan(50);
  expect(seen.searchedInVain).toBeGreaterThan(20);
});

it('gives every known answer', () => {
  for (const { level, outcome, fewestMoves } of cases('reposition.json')) {
    const result = search(level, outcome === 'unknown' ? 20_000 : 1_000_000);
    if (outcome !== 'unknown')
      expect([result.outcome, result.moves?.length], level).toEqual([outcome, fewestMoves]);
    if (result.moves) expectFrees(boardOf(new DescWorld(level)), result.moves);
  }
});

it('keeps to its budget, and gives up rather than answer wrongly', () => {
  for (const { level, outcome, fewestMoves } of cases('reposition.json').filter(
    (known) => known.outcome !== 'unknown',
  )) {
    for (const budget of [0, 1, 7, 150, 400, 3000]) {
      const result = search(level, budget);
      expect(result.visited).toBeLessThanOrEqual(budget);
      if (result.outcome === 'gave-up') expect(result.visited).toBe(budget);
      else expect([result.outcome, result.moves?.length]).toEqual([outcome, fewestMoves]);
    }
  }
});

it('needs no search where there is a direct path, or no spam to reach', () => {
  expect(search('>@.$', 0)).toEqual({ outcome: 'found', moves: [], visited: 0 });
  expect(search('>@.#$', 0)).toEqual({ outcome: 'impossible', visited: 0 });
  expect(search('>@..', Infinity)).toEqual({ outcome: 'impossible', visited: 0 });
});

it('finds a plan of twenty thousand moves', () => {
  const half = 20_000;
  const corridor = `${'.'.repeat(half)}${'>'.repeat(2 * half)}@`;
  const niche = `${'#'.repeat(2 * half)}$${'#'.repeat(half)}`;
  expect(search(`${corridor}\n${niche}`).moves).toHaveLength(half);
});

it.each([-1, 1.5, Number.NaN, '10'])('refuses a budget of %s', (budget) => {
  expectRefusal(() => search('>@$', budget), 'bad-argument', /budget/);
});
