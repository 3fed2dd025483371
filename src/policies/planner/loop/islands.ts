import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import type { WorkMeter } from '../../work-meter.js';
import { firstOf, type Loop, withoutFirst } from './loop.js';

/**
 * Finds out whether a change has split a loop, without walking all of it. Every part has a changed
 * square on it. So one breadth-first search spreads along the links from all of those at once. Each
 * begins a group, and groups that meet are merged. **If one group is left, the loop is whole. If a
 * group runs out of squares before that, it is an island.**
 *
 *     -a A b-b      The changed squares are A, B, C and D. A has met C, and B has met D.
 *      | | | |      The group of B and D then runs out, so the search ends after a few
 *     -C D-d-d      squares, however long the rest of the loop is.
 */
export class IslandSearch {
  /** Whether all but the island that was just found is in one piece. */
  wasLast = false;
  readonly #offsets: readonly number[];
  readonly #queue: Int32Array;
  /** For each square, the start that reached it. Numbers below `#firstStart` are of old searches. */
  readonly #starts: Int32Array;
  #firstStart = 1;
  /** For each start of this search, its group. */
  #groups: number[] = [];
  #island = 0;

  constructor({ offsets, squares }: PaddedGrid) {
    this.#offsets = offsets;
    this.#queue = new Int32Array(squares.length);
    this.#starts = new Int32Array(squares.length);
  }

  /** A square of an island, if there is one. */
  find(loop: Loop, changed: readonly SquareIndex[], work: WorkMeter): SquareIndex | undefined {
    const queue = this.#queue;
    const starts = this.#starts;
    this.#firstStart += this.#groups.length;
    const first = this.#firstStart;
    const groups: number[] = [];
    /** For each group, how many of its squares are in the queue. */
    const waiting: number[] = [];
    this.#groups = groups;
    let queued = 0;
    for (const square of changed) {
      if (loop.isSpare(square) || starts[square] >= first) continue;
      starts[square] = first + queued;
      groups.push(queued);
      waiting.push(1);
      queue[queued++] = square;
    }
    let island: SquareIndex | undefined;
    let groupsLeft = queued;
    for (let at = 0; groupsLeft > 1 && island === undefined; at++) {
      const square = queue[at];
      const group = groups[starts[square] - first];
      for (let links = loop.linksOf(square); links; links = withoutFirst(links)) {
        const neighbor = square + this.#offsets[firstOf(links)];
        if (starts[neighbor] < first) {
          starts[neighbor] = starts[square];
          queue[queued++] = neighbor;
          waiting[group]++;
          continue;
        }
        const other = groups[starts[neighbor] - first];
        if (other === group) continue;
        for (let start = 0; start < groups.length; start++) {
          if (groups[start] === other) groups[start] = group;
        }
        waiting[group] += waiting[other];
        groupsLeft--;
      }
      if (--waiting[group] === 0 && groupsLeft > 1) {
        island = square;
        this.#island = group;
      }
    }
    work.spend(queued);
    this.wasLast = groupsLeft === 2;
    return island;
  }

  /** Whether a square is on the island that was just found. */
  isOnIsland(square: SquareIndex): boolean {
    const start = this.#starts[square] - this.#firstStart;
    return start >= 0 && this.#groups[start] === this.#island;
  }
}
