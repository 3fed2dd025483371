import type { PaddedGrid, SquareIndex } from '../../board/padded-grid.js';
import { SPAM } from '../../board/square.js';
import { GridBfs, WALLS_ONLY } from '../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import type { WorkMeter } from '../../policies/work-meter.js';

/**
 * The most entries, of 4 bytes each, in all the distance maps. Each spam has one for each square.
 */
const MAX_ENTRIES = 8_000_000;
const NEIGHBORS = 8;

/**
 * Numbers a level's spam from 0, and tells how many steps each is from any square. The steps go
 * around walls, but ignore the body. If a distance map for each spam would take too much memory, it
 * gives Manhattan distances instead.
 */
export class SpamDistances {
  /** Each spam's square. */
  readonly squares: readonly SquareIndex[];
  /** For each spam, the numbers of the few that are nearest. */
  readonly neighbors: number[][] = [];
  readonly #grid: PaddedGrid;
  readonly #numbers: Map<SquareIndex, number>;
  readonly #maps: Int32Array[] = [];

  /** One breadth-first search from each spam. If the work runs out, it is left unfinished. */
  constructor(scratch: Scratch, work: WorkMeter) {
    const { grid } = scratch;
    this.#grid = grid;
    this.squares = grid.indexesOf(SPAM);
    this.#numbers = new Map(this.squares.map((square, spam) => [square, spam]));
    const hasMaps = grid.spam * grid.squares.length <= MAX_ENTRIES;
    for (const start of this.squares) {
      if (work.isSpent) return;
      const bfs = new GridBfs(scratch, [start], WALLS_ONLY);
      const nearest: number[] = [];
      bfs.searchUntil((square) => {
        if (square !== start && grid.squares[square] === SPAM) nearest.push(this.numberOf(square));
        return nearest.length === Math.min(NEIGHBORS, grid.spam - 1);
      });
      this.neighbors.push(nearest);
      if (hasMaps) {
        bfs.searchEverywhere();
        this.#maps.push(scratch.marks.map((_, square) => scratch.depthOf(square)));
      }
      work.spend(2 * bfs.expanded);
    }
  }

  numberOf(square: SquareIndex): number {
    return this.#numbers.get(square) as number;
  }

  toSquare(spam: number, square: SquareIndex): number {
    if (this.#maps.length > 0) return this.#maps[spam][square];
    return this.#grid.manhattan(this.squares[spam], square);
  }

  between(spam: number, other: number): number {
    return this.toSquare(spam, this.squares[other]);
  }

  /**
   * Which spam in `among` is nearest the square. It is -1 if there are none, or the work has run
   * out.
   */
  nearestTo(square: SquareIndex, among: ReadonlySet<number>, work: WorkMeter): number {
    if (work.isSpent) return -1;
    work.spend(among.size);
    let [nearest, least] = [-1, Infinity];
    for (const spam of among) {
      const steps = this.toSquare(spam, square);
      if (steps < least) [nearest, least] = [spam, steps];
    }
    return nearest;
  }
}
