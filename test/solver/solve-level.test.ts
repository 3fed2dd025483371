import { DescWorld, formatMoves, Grid, randomLevel, solveLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { fewestClearingMoves, isClearing } from '../support/clear-model.js';
import { boardOf, cases, expectRefusal, worldOf } from '../support/helpers.js';

function expectClearing(level, { outcome, moves }) {
  expect(outcome).toBe('found');
  const world = new DescWorld(level);
  expect(moves.every((move) => world.move(move))).toBe(true);
  expect(world.status).toBe('cleared');
}

describe('drawn examples', () => {
  it('uses both heads, and so beats a spanning tree over the spam', () => {
    const level = `
      >@.$
      ....
      ..$.
    `;
    const solution = solveLevel(level);
    expect([solution.moves.length, solution.lowerBound]).toEqual([4, 4]);
    expectClearing(level, solution);
  });

  it('finds the one order of meals that gets out of a trap', () => {
    const level = `
      >@$$
      .$$#
      $#$#
      ##$$
    `;
    expect(new DescWorld(level).run().status).toBe('stuck');
    expectClearing(level, solveLevel(level));
  });

  it('proves that a DESC of five cells cannot fit in a T', () => {
    const level = `
      $>@$
      #$##
    `;
    expect(solveLevel(level).outcome).toBe('impossible');
  });

  it('needs no budget for walled-off spam, or for no spam', () => {
    expect(solveLevel('$>@.#$', { budget: 0 })).toEqual({ outcome: 'impossible', visited: 0 });
    expect(solveLevel('>@.', { budget: 0 })).toMatchObject({ moves: [], lowerBound: 0 });
    expect(solveLevel('>@$', { budget: 0 })).toEqual({ outcome: 'gave-up', visited: 0 });
  });

  it('solves a world from where it stands, and leaves it there', () => {
    const world = new DescWorld('$.>@..$', { respawn: true });
    world.nudge('right');
    const before = world.snapshot();
    expect(formatMoves(solveLevel(world).moves)).toBe('RRllll');
    expect(world.snapshot()).toEqual(before);
  });
});

it('proves the known levels', () => {
  // The benchmark has the medium ones too, which take a tenth of a second each.
  const known = cases('clear.json').filter(({ kind }, at) => kind !== 'medium' || at === 42);
  for (const { level, outcome, fewest } of known) {
    const solution = solveLevel(level);
    const answer = [solution.outcome, solution.moves?.length, solution.lowerBound];
    expect(answer, level).toEqual([outcome, fewest, fewest]);
    if (outcome === 'found') expectClearing(level, solution);
  }
});

it('agrees with breadth-first search, and a smaller budget only costs quality', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      boards({ most: 4, longest: 6, walls: [0.15, 0.3], spam: [0.2, 0.5, 0.8] }),
      (board) => {
        const fewest = fewestClearingMoves(board);
        let known = { least: 0, most: Infinity };
        for (const budget of [0, 100, 1000, 5000, 30_000, Infinity]) {
          const { outcome, moves, lowerBound, visited } = solveLevel(worldOf(board), { budget });
          const least = outcome === 'impossible' ? Infinity : (lowerBound ?? 0);
          const most = moves?.length ?? Infinity;
          if (outcome === 'found') expect(isClearing(board, moves)).toBe(true);
          const order = [known.least, least, fewest, most, known.most];
          expect(order).toEqual(order.toSorted((a, b) => a - b));
          expect(visited).toBeLessThanOrEqual(budget);
          known = { least, most };
          seen.add(outcome === 'found' && least < most ? 'unproved' : outcome);
        }
        expect(known).toEqual({ least: fewest, most: fewest });
      },
    ),
    { numRuns: Number(process.env.FC_RUNS ?? 120) },
  );
  expect([...seen].sort()).toEqual(['found', 'gave-up', 'impossible', 'unproved']);
});

describe('a larger budget', () => {
  /** Raises the budget by a tenth at a time, until the bounds meet. */
  function expectNoWorse(level, first, last) {
    let known = { least: 0, most: Infinity };
    for (let budget = first; budget < last && known.least < known.most; budget += budget / 10) {
      const { outcome, moves, lowerBound = 0 } = solveLevel(level, { budget: Math.floor(budget) });
      const least = outcome === 'impossible' ? Infinity : lowerBound;
      const order = [known.least, least, moves?.length ?? Infinity, known.most];
      expect(order, `at ${budget}`).toEqual(order.toSorted((a, b) => a - b));
      known = { least, most: order[2] };
    }
  }

  it.each([
    ['a lap', '.#.$$$\n.v#.$$\n.>@$..', 100],
    ['a lap', '>@#.$$\n.#$$$$\n$$$$$$', 3020],
    ['A*', '>@#$.\n$$$.$\n.$#$$', 15_291],
  ])('gives no worse an answer than one that cuts %s short', (_, level, budget) => {
    expectNoWorse(level, budget, 10 * budget);
  });

  it('is not needed for a true bound', () => {
    const level = '>@$$.\n.$$$$\n#$$#$';
    expect(fewestClearingMoves(boardOf(new DescWorld(level)))).toBe(9);
    for (let budget = 11_000; budget < 13_000; budget += 100) {
      expect(solveLevel(level, { budget }).lowerBound).toBe(9);
    }
  });

  it('gives no worse an answer on a crowded board', () => {
    const crowded = boards({ least: 3, most: 6, longest: 4, walls: [0.15], spam: [0.5, 0.8] });
    fc.assert(
      fc.property(crowded, (board) => expectNoWorse(worldOf(board), 50, 15_000)),
      { numRuns: Number(process.env.FC_RUNS ?? 10) },
    );
  });
});

describe('on levels too large to prove', () => {
  it.each([
    { width: 20, height: 20, walls: 0.2, spam: 90, share: 0.85 },
    { width: 16, height: 16, walls: 0.05, spam: 120, share: 0.85 },
    { width: 21, height: 21, walls: 'maze', spam: 20, share: 0.95 },
  ])('beats the planner on %j', ({ share, ...options }) => {
    const level = randomLevel(options);
    const solution = solveLevel(level, { budget: 10_000_000 });
    expect(isClearing(boardOf(new DescWorld(level)), solution.moves)).toBe(true);
    const { steps } = new DescWorld(level, { policy: 'planner' }).run();
    expect(solution.moves.length).toBeLessThan(share * steps);
    expect(solution.moves.length).toBeLessThan(1.4 * solution.lowerBound);
  });

  it('gives the same answer every time, and no worse a one for more budget', () => {
    const level = randomLevel({ width: 12, height: 12, walls: 0.15, spam: 40, seed: 1 });
    const answers = [2e4, 1e5, 2e5, 4e5, 4e5].map((budget) => solveLevel(level, { budget }));
    const gaps = answers.map(({ moves, lowerBound }) => moves.length - lowerBound);
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
    expect(gaps[4]).toBeLessThan(gaps[0]);
    expect(answers[3]).toEqual(answers[4]);
  });

  it('clears a huge level with a budget that breadth-first searches would exceed', () => {
    const level = randomLevel({ width: 600, height: 600, walls: 0.05, spam: 30 });
    expectClearing(level, solveLevel(level, { budget: 400_000 }));
  });

  it('sweeps an open board that is full of spam, which is par', () => {
    const level = Grid.fromBytes(60, 60, new Uint8Array(3600).fill(2));
    expect(solveLevel(level)).toMatchObject({ lowerBound: 3598, moves: { length: 3598 } });
  });

  it('keeps to its budget in a sweep too', () => {
    const level = `>@${'.'.repeat(10_000)}$`;
    expect(solveLevel(level, { budget: 1000 })).toEqual({ outcome: 'gave-up', visited: 1000 });
    expect(solveLevel(level, { budget: 100_000 }).moves).toHaveLength(10_001);
  });

  it('takes no more moves than the planner, with too small a budget for a beam', () => {
    const level = randomLevel({ width: 100, height: 100, walls: 0.1, spam: 200 });
    const { status, steps } = new DescWorld(level, { policy: 'planner' }).run();
    expect([status, solveLevel(level, { budget: 500_000 }).moves.length]).toEqual([
      'cleared',
      steps,
    ]);
  });

  it('gives up at once on more than a million spam', () => {
    const level = Grid.fromBytes(1001, 1000, new Uint8Array(1_001_000).fill(2));
    expect(solveLevel(level, { budget: Infinity })).toEqual({ outcome: 'gave-up', visited: 0 });
  });
});

describe('onProgress', () => {
  const level = randomLevel({ width: 16, height: 16, walls: 0.15, spam: 60, seed: 1 });
  function watch(level, budget, shouldGoOn = () => undefined) {
    const reports = [];
    const onProgress = (progress) => {
      reports.push(progress);
      return shouldGoOn(progress);
    };
    return { reports, solution: solveLevel(level, { budget, onProgress }) };
  }

  it('hears of each better bound, and of every 2 million of work, and changes no answer', () => {
    const { reports, solution } = watch(level, 7e6);
    expect(solution).toEqual(solveLevel(level, { budget: 7e6 }));
    expect(reports.at(-1)).toMatchObject({
      lowerBound: solution.lowerBound,
      upperBound: solution.moves.length,
    });
    const gaps = reports.map(({ lowerBound, upperBound }) => (upperBound ?? 1e9) - lowerBound);
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
    expect(new Set(gaps).size).toBeGreaterThan(3);
    const marks = [0, ...reports.map(({ visited }) => visited), solution.visited];
    expect(Math.max(...marks.slice(1).map((mark, at) => mark - marks[at]))).toBeLessThan(2.1e6);
  });

  it('stops at the first clearing, and is not called again', () => {
    const { reports, solution } = watch(level, Infinity, ({ upperBound }) => !upperBound);
    expectClearing(level, solution);
    expect(reports.filter(({ upperBound }) => upperBound)).toEqual([
      { visited: solution.visited, lowerBound: 60, upperBound: solution.moves.length },
    ]);
  });

  it('stops a search in the middle, with true bounds', () => {
    const { level, fewest } = cases('clear.json').findLast(({ kind }) => kind === 'medium');
    for (let calls = 1; calls < 5; calls++) {
      let left = calls;
      const { solution } = watch(level, Infinity, () => --left > 0);
      expect(solution.lowerBound).toBeLessThanOrEqual(fewest);
      expectClearing(level, solution);
    }
    const { reports, solution } = watch(
      randomLevel({ width: 30, height: 30, walls: 0.1, spam: 90 }),
      Infinity,
      ({ visited }) => visited < 3e6,
    );
    expect(solution.visited - reports.at(-1).visited).toBeLessThan(10_000);
  });
});

it('refuses bad arguments', () => {
  expectRefusal(() => solveLevel('>@$', { onProgress: 1 }), 'bad-argument', /onProgress/);
  expectRefusal(() => solveLevel('>@$', { budget: -1 }), 'bad-argument', /budget/);
  expectRefusal(() => solveLevel('>@$', 5), 'bad-argument', /options/);
  expectRefusal(() => solveLevel(), 'bad-argument', /level/);
});
