import { DescWorld, MOVES, randomLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { SPAM } from '../../src/board/square.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { Scratch } from '../../src/pathfinding/scratch.js';
import { Frontier } from '../../src/policies/planner/clear/frontier.js';
import { GreedyBestFirst } from '../../src/policies/planner/clear/greedy-best-first.js';
import { WorkMeter } from '../../src/policies/work-meter.js';
import { AStar } from '../../src/solver/a-star.js';
import { BeamSearch } from '../../src/solver/beam/beam-along-tour.js';
import { MealFinder } from '../../src/solver/beam/meal-finder.js';
import { SpamDistances } from '../../src/solver/beam/spam-distances.js';
import { Tour } from '../../src/solver/beam/two-opt.js';
import { DreyfusWagner } from '../../src/solver/bounds/dreyfus-wagner.js';
import { DualAscent } from '../../src/solver/bounds/dual-ascent.js';
import { SteinerBound } from '../../src/solver/bounds/steiner-bound.js';
import { boards } from '../support/arbitraries.js';
import { fewestClearingMoves, isClearing, steinerForestSize } from '../support/clear-model.js';
import { boardOf, cases, spell, worldOf } from '../support/helpers.js';
import { distances, key, spamOn } from '../support/model.js';

const unlimited = () => new WorkMeter();
const boardFrom = (level) => new Board(checkLevel(level));
const toMoves = (indexes) => indexes.map((index) => MOVES[index]);
const cutsOf = (board, budget = unlimited()) =>
  new DualAscent(board).countCuts(board.grid.indexesOf(SPAM), budget);
const tableOf = ({ grid }) => new DreyfusWagner(grid, grid.indexesOf(SPAM), unlimited());
const forestOf = (board, table = tableOf(board)) =>
  table.forestSize(board.cellsFrom('front'), unlimited());

/** Boards with some spam, and none of it walled off. */
const joinedBoards = (options) =>
  boards(options).filter(({ rows, body }) => {
    const room = distances(rows, body);
    const spam = spamOn(rows);
    return spam.length > 0 && spam.length <= 8 && spam.every((point) => room.has(key(point)));
  });
const runs = (count) => ({ numRuns: Number(process.env.FC_RUNS ?? count) });

describe('the Steiner forest bound', () => {
  it.each([
    ['>@.$.$', 4],
    ['$.>>@.$', 4],
    ['>@.$\n....\n..$.', 4],
    ['$...$\n##.##\n##@##\n##^##', 6],
  ])('of %j is %i, by either algorithm', (level, size) => {
    expect([forestOf(boardFrom(level)), cutsOf(boardFrom(level))]).toEqual([size, size]);
  });

  it('is exact by Dreyfus-Wagner', () => {
    fc.assert(
      fc.property(joinedBoards({ most: 4, longest: 6, walls: [0.2], spam: [0.3] }), (start) => {
        expect(forestOf(boardFrom(worldOf(start)))).toBe(steinerForestSize(start));
      }),
      runs(40),
    );
  });

  it('is no higher by dual ascent, cut short or not, and stays after a move that crosses no cut', () => {
    const totals = { cuts: 0, forests: 0, wasted: 0 };
    fc.assert(
      fc.property(joinedBoards({ least: 4, most: 9, longest: 8, spam: [0.12] }), (start) => {
        const board = boardFrom(worldOf(start));
        const table = tableOf(board);
        const ascent = new DualAscent(board);
        const cuts = ascent.countCuts(board.grid.indexesOf(SPAM), unlimited());
        const order = [
          board.grid.spam,
          cutsOf(board, new WorkMeter(30)),
          cuts,
          forestOf(board, table),
        ];
        expect(order).toEqual(order.toSorted((a, b) => a - b));
        for (const move of board.legalMoves()) {
          const isWasted = !ascent.crossesCut(move);
          const record = board.make(move);
          expect(forestOf(board, table)).toBeGreaterThanOrEqual(isWasted ? cuts : cuts - 1);
          board.undo(record);
          totals.wasted += Number(isWasted);
        }
        totals.cuts += cuts;
        totals.forests += order[3];
      }),
      runs(150),
    );
    expect(totals.cuts / totals.forests).toBeGreaterThan(0.95);
    expect(totals.wasted).toBeGreaterThan(50);
  });
});

describe('the exact searches', () => {
  const aStarOn = (board) => new AStar(board, new SteinerBound(board, unlimited()));

  it('each agree with breadth-first search, though stopped and resumed all the time', () => {
    fc.assert(
      fc.property(
        joinedBoards({ most: 4, longest: 6, walls: [0.25], spam: [0.3, 0.7] }),
        (start) => {
          const fewest = fewestClearingMoves(start);
          const board = boardFrom(worldOf(start));
          const aStar = aStarOn(board);
          let best: number[] | undefined;
          while (aStar.lowestF < (best?.length ?? Infinity)) {
            expect(aStar.lowestF).toBeLessThanOrEqual(fewest);
            best = aStar.run(best?.length ?? Infinity, new WorkMeter(2000)) ?? best;
          }
          expect(best?.length ?? Infinity).toBe(fewest);

          const greedy = new GreedyBestFirst(board);
          let any = greedy.run(new WorkMeter(0));
          while (any === 'gave-up') any = greedy.run(new WorkMeter(2000));
          if (fewest === Infinity) expect(any).toBe('impossible');
          else expect([best, any].every((moves) => isClearing(start, toMoves(moves)))).toBe(true);
        },
      ),
      runs(60),
    );
  });

  it('A* keeps a true bound, though its work runs out in the middle of every estimate', () => {
    const aStar = aStarOn(boardFrom('>@$$$'));
    let best: number[] | undefined;
    while (best === undefined) {
      expect(aStar.lowestF).toBeLessThanOrEqual(3);
      best = aStar.run(Infinity, new WorkMeter(1));
    }
  });

  it('A* alone finds the known optimum, with no clearing to beat', () => {
    for (const { level, fewest } of cases('clear.json').filter(({ kind }) => kind === 'small')) {
      expect(aStarOn(boardFrom(level)).run(Infinity, unlimited()), level).toHaveLength(fewest);
    }
  });

  it('queues a position again only if asked to, and only for fewer moves', () => {
    const [right, backLeft] = [1, 7];
    const queued = (reopens) => {
      const frontier = new Frontier(boardFrom('.>@..$'), { reopens });
      const root = frontier.take(unlimited());
      frontier.add({ ...root, depth: 5 }, right, 1, unlimited());
      frontier.add(root, right, 2, unlimited());
      frontier.add(root, right, 0, unlimited());
      frontier.add(root, backLeft, 3, unlimited());
      return frontier.lowestPriority;
    };
    expect([queued(true), queued(false)]).toEqual([2, 1]);
  });

  it('tell apart positions that differ only in a far-off square', () => {
    // Were a key to keep only 8 or 16 bits of the head's square, the way on would look visited.
    const corridor = boardFrom(`>@${'.'.repeat(66_000)}$`);
    expect(new GreedyBestFirst(corridor).run(unlimited())).toHaveLength(66_001);
  });

  it('stop when their memory is used up, and then prove nothing', () => {
    const board = boardFrom(cases('clear.json').find(({ fewest }) => fewest === 30).level);
    expect(new GreedyBestFirst(board, 0, 3000).run(unlimited())).toBe('gave-up');
    const aStar = new AStar(board, new SteinerBound(board, unlimited()), 3000);
    expect(aStar.run(Infinity, unlimited())).toBeUndefined();
    expect(aStar.lowestF).toBeLessThan(30);
  });
});

describe('the beam search', () => {
  function partsFor(level) {
    const board = boardFrom(level);
    const scratch = new Scratch(board.grid);
    const spam = new SpamDistances(scratch, unlimited());
    const tour = new Tour(spam, board.squareOf('front'), unlimited());
    return { board, scratch, tour, finder: new MealFinder(board, scratch, spam, unlimited()) };
  }

  it('retreats from a dead end as far as it must', () => {
    const { finder } = partsFor(`
      ######@#
      ######^#
      ######^#
      ...>>>^.
      #######$
    `);
    expect(finder.meals(0).map((meal) => spell(toMoves(meal)))).toEqual(['lllRD']);
  });

  it('repositions as a last resort', () => {
    const { finder } = partsFor('###$###\n.>>>@..');
    expect(finder.lastResort().map((meal) => spell(toMoves(meal)))).toEqual(['lU']);
    expect(partsFor('#$#\n>>@').finder.lastResort()).toEqual([]);
  });

  it('follows a tour that 2-opt has shortened, and does better the wider it is', () => {
    const level = randomLevel({ width: 16, height: 16, walls: 0.1, spam: 50 });
    const { board, scratch, tour } = partsFor(level);
    const { order, distances: spam } = tour;
    const length = () =>
      order.slice(1).reduce((sum, to, at) => sum + spam.between(order[at], to), 0);
    const before = length();
    tour.improve(200_000, unlimited());
    expect(length()).toBeLessThan(0.92 * before);
    const [narrow, wide] = [1, 20].map((width) =>
      new BeamSearch(board, scratch, tour, unlimited()).run(width),
    );
    expect(isClearing(boardOf(new DescWorld(level)), toMoves(wide))).toBe(true);
    expect(wide.length).toBeLessThan(Math.min(narrow.length, length()));
  });

  it('goes by Manhattan distance where distance maps would be too large', () => {
    const long = '>@$#'.padEnd(2000, '$');
    const stepsAround = (level) => {
      const { grid } = boardFrom(`${level}\n${'.'.repeat(5).padEnd(level.length, '#')}`);
      return new SpamDistances(new Scratch(grid), new WorkMeter(100)).between(0, 1);
    };
    expect([stepsAround('>@$#$'), stepsAround(long)]).toEqual([4, 2]);
  });
});
