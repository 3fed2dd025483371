import { readdirSync, readFileSync } from 'node:fs';
import { bestMoves, DescWorld, DLDeque, MOVES, neighbor, parseMoves, Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import extraCreditAnswer, { reposition } from '../../examples/exercise/extra-credit-answer.mjs';
import { grade } from '../../examples/grading/grade.mjs';
import modelAnswer from '../../examples/model-answer.mjs';
import { boards } from '../support/arbitraries.js';
import { boardOf, gridOf } from '../support/helpers.js';
import {
  afterMove,
  distances,
  fewestRepositioningMoves,
  key,
  legalMoves,
  nearest,
  spamOn,
} from '../support/model.js';
import {
  basicMoves,
  endsOfRightGames,
  extraCreditMoves,
  lookingAhead,
  REPOSITIONING_FLAWS,
  SEARCH_FLAWS,
} from './flaws.js';

const FOLDER = 'examples/exercise/levels';
const levels = readdirSync(FOLDER).map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));
const [, detours, far, tangle, knot, outOfReach, stuckForGood] = levels.map((level) =>
  boardOf(new DescWorld(level)),
);

describe('the default levels, however ties are broken', () => {
  it('start on the two top left squares', () => {
    for (const level of levels) expect(level).toMatch(/^>@[.#$\n]+$/);
  });

  it.each(Object.entries(SEARCH_FLAWS))('catch a student who %s', (_, flaw) => {
    expect(endsOfRightGames(detours, basicMoves, flaw)).toEqual([]);
  });

  it.each(Object.entries(REPOSITIONING_FLAWS))('catch a student who %s', (_, flaw) => {
    expect(endsOfRightGames(tangle, extraCreditMoves, flaw)).toEqual([]);
  });

  it('need a repositioning of six moves', () => {
    const flaw = lookingAhead(5);
    expect(endsOfRightGames(knot, extraCreditMoves, flaw)).toEqual([]);
  });

  it('begin one search 32 moves from spam', () => {
    expect(nearest(far).length).toBe(32);
  });

  it('can be cleared, so that no student must prove a long snake stuck', () => {
    const ends = [
      ...endsOfRightGames(detours, basicMoves),
      ...[tangle, knot].flatMap((board) => endsOfRightGames(board, extraCreditMoves)),
    ];
    expect(new Set(ends.map(({ rows }) => spamOn(rows).length))).toEqual(new Set([0]));
  });

  it.each([
    ['behind walls', outOfReach, false],
    ['behind the body', stuckForGood, true],
  ])('end with legal moves left, and spam %s for good', (_, start, isInRoom) => {
    const ends = endsOfRightGames(start, basicMoves);
    expect(ends).not.toEqual([]);
    for (const board of ends) {
      expect(legalMoves(board)).not.toEqual([]);
      expect(fewestRepositioningMoves(board)).toBeUndefined();
      expect(distances(board.rows, board.body).has(key(spamOn(board.rows)[0]))).toBe(isInRoom);
    }
  });
});

/** Searches from both heads, in the order that `take` empties the frontier. */
const searching = ({ take, remembers }) =>
  function search({ grid, desc }) {
    const closed = new Set(desc.toArray().map(key));
    const frontier = MOVES.map((move) => ({ move, at: neighbor(desc[move.head], move.direction) }));
    for (let count = 0; frontier.length > 0; count++) {
      if (count > 5000) throw new Error('this search would take too long');
      const { move, at } = frontier[take]();
      if (!grid.contains(at) || grid.get(at) === Square.Wall || closed.has(key(at))) continue;
      if (grid.get(at) === Square.Spam) return move;
      if (remembers) closed.add(key(at));
      for (const { direction } of MOVES.slice(0, 4)) {
        frontier.push({ move, at: neighbor(at, direction) });
      }
    }
  };

const breakingTies = (pick) => (world) =>
  pick(bestMoves(world.grid, world.desc, { reposition: true }), world);
const TURNED = { up: 'left', left: 'up', right: 'down', down: 'right' };

const ANSWERS = [
  ['the extra-credit model answer', 7, 7, extraCreditAnswer],
  ['the first of tied moves', 7, 7, breakingTies((moves) => moves[0])],
  ['the last of tied moves', 7, 7, breakingTies((moves) => moves.at(-1))],
  [
    'tied moves by turns',
    7,
    7,
    breakingTies((moves, world) => moves[world.desc.back.x % moves.length]),
  ],
  ['the basic model answer', 7, 5, modelAnswer],
  ['another breadth-first search', 7, 5, searching({ take: 'shift', remembers: true })],
  ['any legal move, with no path', 7, 0, (world) => modelAnswer(world) ?? world.legalMoves()[0]],
  ['a look three moves ahead', 7, 5, (world) => lookingAhead(3)(boardOf(world))[0]],
  ['a blocked move, with no path', 0, 0, (world) => modelAnswer(world) ?? MOVES[0]],
  ['an error, with no path', 0, 0, (world) => modelAnswer(world) ?? [].at(0).move],
  [
    'an error, with spam out of reach',
    3,
    3,
    (world) =>
      modelAnswer(world) ?? (world.grid.count(Square.Spam) > 0 ? [].at(0).move : undefined),
  ],
  ['no visited set', 0, 0, searching({ take: 'shift', remembers: false })],
  ['depth-first search', 2, 2, searching({ take: 'pop', remembers: true })],
  [
    'x and y swapped',
    0,
    0,
    (world) => {
      const move = modelAnswer(world);
      return move && { head: move.head, direction: TURNED[move.direction] };
    },
  ],
  ['one meal', 1, 1, (world) => (world.desc.length === 2 ? modelAnswer(world) : undefined)],
  ['no move', 0, 0, () => undefined],
];

it.each(ANSWERS)('%s gets %i levels right, and %i for extra credit', (_, basic, extra, student) => {
  const marks = (extraCredit) =>
    levels.filter(
      (level) => grade(level, student, { extraCredit, mustStop: true }).verdict === 'right',
    ).length;
  expect([marks(false), marks(true)]).toEqual([basic, extra]);
});

it('has an extra-credit answer that repositions in the fewest moves, or knows that it cannot', () => {
  const tight = boards({ least: 3, most: 4, shortest: 4, longest: 10, spam: [0.15] });
  fc.assert(
    fc.property(tight, (board) => {
      fc.pre(spamOn(board.rows).length > 0 && basicMoves(board).length === 0);
      const moves = reposition(gridOf(board.rows), new DLDeque(board.body));
      expect(moves?.length).toBe(fewestRepositioningMoves(board));
      if (moves) expect(basicMoves(moves.reduce(afterMove, board))).not.toEqual([]);
    }),
    { numRuns: 40 },
  );
});

it('has a handout whose sample output is right for its sample level', () => {
  const handout = readFileSync('examples/exercise/starter.mjs', 'utf8');
  const level = handout.match(/(?<=^\/\/ {5})[>@.#$]{4}/gm).join('\n');
  const moves = parseMoves(handout.match(/for the level above is (\w+)/)[1]);
  const result = grade(level, () => moves.shift(), { extraCredit: true, mustStop: true });
  expect(result).toMatchObject({ verdict: 'right', reason: 'all spam is eaten' });
});
