import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { SPAM, WALL } from '../../board/square.js';
import type { WorkMeter } from '../../policies/work-meter.js';

/**
 * The most spam that gets a table. Even with the table made, `forestSize` takes about 3ᵏ / 2 steps
 * for k spam. Past 12 spam, dual ascent gives a bound sooner.
 */
const MAX_SPAM = 12;
/** The table has 2 bytes for each subset and square. */
const MAX_ENTRIES = 16_000_000;
/** Longer than any tree on a grid that gets a table. */
const FAR = 0xffff;
/** This many steps of the innermost loops count as one unit of work. */
const STEPS_PER_WORK = 4;
/** The work of Dijkstra's algorithm, for each subset and square. */
const ENTRY_WORK = 4;

/** The work of making the table; Infinity where it would be too large. */
export function dreyfusWagnerWork({ squares }: PaddedGrid, spam: number): number {
  const entries = 2 ** spam * squares.length;
  if (spam > MAX_SPAM || entries > MAX_ENTRIES || squares.length >= FAR) return Infinity;
  return Math.ceil((3 ** spam * squares.length) / 2 / STEPS_PER_WORK) + ENTRY_WORK * entries;
}

/**
 * The Dreyfus-Wagner algorithm finds the exact size of the Steiner forest, which steiner-bound.ts
 * explains. It is dynamic programming over subsets of the spam. A subset is a bit mask: 0b101 is
 * the first spam and the third.
 *
 * Invariant: `trees[subset][square]` is the fewest steps in a tree that joins the square to all the
 * subset's spam. Such a tree either forks at that square, into trees for two smaller subsets, or it
 * steps to a neighbor's tree.
 *
 *     a . f . b      trees[{a, b}][f] = trees[{a}][f] + trees[{b}][f] = 2 + 2      a fork
 *     # # s # #      trees[{a, b}][s] = trees[{a, b}][f] + 1                       a step
 *
 * With k spam, making the table takes O(3ᵏ × squares) time. The table depends on the walls but not
 * on the body, so one table serves every position of a search.
 */
export class DreyfusWagner {
  readonly #grid: PaddedGrid;
  readonly #spam: readonly SquareIndex[];
  readonly #trees: Uint16Array[] = [];
  /** For each subset, the fewest steps in a forest that joins it to the body last asked about. */
  readonly #forests: Int32Array;

  /** If the work runs out, the table is left unfinished, and must not be used. */
  constructor(grid: PaddedGrid, spam: readonly SquareIndex[], work: WorkMeter) {
    this.#grid = grid;
    this.#spam = spam;
    this.#forests = new Int32Array(1 << spam.length);
    // Counting up reaches every subset after all its parts.
    for (let subset = 1; subset < 1 << spam.length && !work.isSpent; subset++) {
      this.#trees[subset] = this.#addSteps(this.#forksOf(subset, work));
      work.spend(ENTRY_WORK * grid.squares.length);
    }
  }

  /** The fewest steps that join all the spam now left to the body. */
  forestSize(body: readonly SquareIndex[], work: WorkMeter): number {
    const forests = this.#forests;
    let left = 0;
    for (const [bit, square] of this.#spam.entries()) {
      if (this.#grid.squares[square] === SPAM) left |= 1 << bit;
    }
    let steps = 0;
    // `(subset - left) & left` counts up through the subsets of `left`: 001, 100, 101 for 101.
    for (let subset = left & -left; subset !== 0; subset = (subset - left) & left) {
      // A forest is one tree that hangs from a cell, or else two smaller forests.
      const trees = this.#trees[subset];
      let least = FAR;
      for (const cell of body) least = Math.min(least, trees[cell]);
      const others = withoutLowest(subset);
      for (let part = others; part !== 0; part = (part - 1) & others, steps++) {
        least = Math.min(least, forests[part] + forests[subset ^ part]);
      }
      forests[subset] = least;
      steps += 2 * body.length;
    }
    work.spend(Math.ceil(steps / STEPS_PER_WORK) + body.length);
    return forests[left];
  }

  /**
   * For each square, the size of the smallest tree that forks there. If the subset is one spam,
   * there is no fork, and that spam's own square gets a tree of size 0.
   */
  #forksOf(subset: number, work: WorkMeter): Uint16Array {
    const sizes = new Uint16Array(this.#grid.squares.length).fill(FAR);
    const others = withoutLowest(subset);
    if (others === 0) sizes[this.#spam[31 - Math.clz32(subset)]] = 0;
    // `(part - 1) & others` counts down through the subsets of `others`: each split comes once.
    for (let part = others; part !== 0; part = (part - 1) & others) {
      const one = this.#trees[part];
      const other = this.#trees[subset ^ part];
      for (let square = 0; square < sizes.length; square++) {
        const size = one[square] + other[square];
        if (size < sizes[square]) sizes[square] = size;
      }
      work.spend(sizes.length / STEPS_PER_WORK);
    }
    return sizes;
  }

  /**
   * Extends the trees by steps, to every square. It is Dijkstra's algorithm from all the forks at
   * once. Its queue is an array of buckets: bucket n holds the squares whose tree has size n.
   */
  #addSteps(sizes: Uint16Array): Uint16Array {
    const { squares, offsets } = this.#grid;
    const buckets: (SquareIndex[] | undefined)[] = [];
    const enqueue = (square: SquareIndex, size: number): void => {
      sizes[square] = size;
      while (buckets.length <= size) buckets.push(undefined);
      buckets[size] ??= [];
      buckets[size].push(square);
    };
    for (let square = 0; square < sizes.length; square++) {
      if (sizes[square] < FAR) enqueue(square, sizes[square]);
    }
    for (let size = 0; size < buckets.length; size++) {
      for (const square of buckets[size] ?? []) {
        for (const offset of offsets) {
          const neighbor = square + offset;
          if (squares[neighbor] !== WALL && size + 1 < sizes[neighbor]) enqueue(neighbor, size + 1);
        }
      }
    }
    return sizes;
  }
}

/** The subset without its lowest member: 0b110 gives 0b100. */
function withoutLowest(subset: number): number {
  return subset & (subset - 1);
}
