// The tuned parts of the repositioning search, one by one.
import { expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { Scratch } from '../../src/pathfinding/scratch.js';
import { greedyPath } from '../../src/policies/greedy/greedy-path.js';
import { depthLimitedRound } from '../../src/policies/reposition/depth-limited-search.js';
import { exhaustiveSearch } from '../../src/policies/reposition/exhaustive-search.js';
import { findLooseEnds } from '../../src/policies/reposition/loose-ends.js';
import { NO_MOVE, Position } from '../../src/policies/reposition/position.js';
import { TranspositionTable } from '../../src/policies/reposition/transposition-table.js';
import { cases } from '../support/helpers.js';

function setUp(level) {
  const board = new Board(checkLevel(level));
  const scratch = new Scratch(board.grid);
  const body = board.cellsFrom('front');
  const ends = findLooseEnds(scratch, body);
  return { board, scratch, position: ends && new Position(board.grid, body, ends) };
}

it('fails with a limit of 1, and with a limit of 2 finds that the back can go left twice', () => {
  const { position } = setUp(`
    #####$###
    ....>>v..
    ######@##
  `);
  const table = new TranspositionTable();
  expect(position.estimate).toBe(1);
  expect(depthLimitedRound(position, table, 1, 100)).toEqual({
    outcome: 'exhausted',
    visited: 1,
    nextLimit: 2,
  });
  expect(depthLimitedRound(position, table, 2, 100).outcome).toBe('found');
  expect(position.moves).toEqual([7, 7]);
});

it('makes and undoes as Board does, and gives each position one name', () => {
  let compared = 0;
  for (const { level } of cases('reposition.json')) {
    const { board, scratch, position } = setUp(level);
    if (position === undefined) continue;
    const [names, bodies] = [new Map(), new Map()];
    const explore = (reverse) => {
      const [name, body] = [`${position.front} ${position.back}`, `${board.cellsFrom('front')}`];
      expect([names.get(body) ?? name, bodies.get(name) ?? body]).toEqual([name, body]);
      names.set(body, name);
      bodies.set(name, body);
      const isFree = greedyPath(board, scratch).moves !== undefined;
      expect(position.estimate === 0).toBe(isFree);
      if (isFree || position.depth === 3) return;
      const tried = [];
      for (let move = position.nextMove(); move !== NO_MOVE; move = position.nextMove()) {
        tried.push(move);
        position.make(move);
        const trailer = move < 4 ? 'back' : 'front';
        const vacated = board.squareOf(trailer);
        const record = board.make(move);
        const isReverse = (other) => other < 4 !== move < 4 && board.targetOf(other) === vacated;
        explore(board.legalMoves().find(isReverse));
        board.undo(record);
        position.undo();
      }
      expect(tried).toEqual(board.legalMoves().filter((move) => move !== reverse));
      compared++;
    };
    position.restart();
    explore();
  }
  expect(compared).toBeGreaterThan(300);
});

it('tells apart positions that share a shape, even in one bucket', () => {
  const table = new TranspositionTable();
  table.startRound();
  // Irregular numbers, since consecutive ones never collide.
  const pairs = Array.from({ length: 2000 }, (_, at) => (at % 2 ? [6, at * at] : [at * at, 6]));
  expect(pairs.every(([front, back]) => table.isBestArrival(front, back, 3))).toBe(true);
  expect(pairs.some(([front, back]) => table.isBestArrival(front, back, 3))).toBe(false);
});

it('gives up once the table is full, whatever the budget', () => {
  const { level } = cases('reposition.json').find(({ outcome }) => outcome === 'unknown');
  const { position } = setUp(level);
  const outcomes = [
    depthLimitedRound(position, new TranspositionTable(10), 1000, 5000),
    exhaustiveSearch(position, new TranspositionTable(10), 5000),
  ];
  for (const outcome of outcomes)
    expect(outcome).toMatchObject({ outcome: 'out-of-budget', visited: 10 });
});
