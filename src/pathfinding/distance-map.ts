import { paddedGridOf, type ReadonlyGrid } from '../board/grid.js';
import type { SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { WALL } from '../board/square.js';
import { bufferFor, checkLimit, checkOptions, optional } from '../support/checks.js';
import type { Scratch } from './scratch.js';
import { withScratch } from './scratch-cache.js';
import { blockedSquares, type SearchOptions } from './search-options.js';
import { distinctSquares, type SquareList } from './square-list.js';

/**
 * Finds the number of steps from the nearest start to every square, in O(area). A game can use the
 * result as a flow field. To move toward the nearest start, step to any neighbor whose distance is
 * one less.
 *
 * @example
 * ```js
 * import { distanceMap, parseLevel } from 'desc-sim';
 *
 * const { grid } = parseLevel('....#.');
 * const start = { x: 1, y: 0 };
 * console.log(distanceMap(grid, start).join(' ')); // 1 0 1 2 -1 -1
 * console.log(distanceMap(grid, start, { maxDistance: 1 }).join(' ')); // 1 0 1 -1 -1 -1
 * ```
 *
 * @param grid - The grid, which is not changed.
 * @param from - One start, or any iterable of them. A start that is a wall reaches nothing.
 * @param options - Further obstacles, how far to search, and where to write.
 * @returns The distances, row by row: (x, y) is at `y * grid.width + x`. A square that cannot be
 * reached has -1.
 * @throws {@link DescError} `'out-of-bounds'` for a point off the grid; `'bad-argument'` for an
 * `into` of the wrong kind or length; `'too-large'` for a list of more than 2²⁴ points.
 * @category Pathfinding
 */
export function distanceMap(
  grid: ReadonlyGrid,
  from: Point | Iterable<Point>,
  options?:
    | (SearchOptions & {
        /** An array of length width × height to fill and return, in place of a new one. */
        readonly into?: Int32Array | undefined;
        /** Squares that are more steps away get -1, and are not searched. Default `Infinity`. */
        readonly maxDistance?: number | undefined;
      })
    | undefined,
): Int32Array {
  const padded = paddedGridOf(grid);
  const given = checkOptions(options, ['blocked', 'into', 'maxDistance']);
  const blocked = blockedSquares(padded, given.blocked);
  const limit = optional(given.maxDistance, 'maxDistance', checkLimit) ?? Infinity;
  const maxDistance = Math.min(limit, padded.area);
  const distances = bufferFor(given.into, Int32Array, padded.area);
  return withScratch(padded, (scratch) => {
    const starts = distinctSquares(scratch, from, 'from', 'skip walls');
    copySquaresInReach(scratch, starts, maxDistance);
    for (const square of blocked) scratch.squares[square] = WALL;

    // A short search copies out its few squares one by one, and a long one whole rows at a time.
    if (maxDistance < Math.max(padded.width, padded.height) / 8) {
      distances.fill(-1);
      const reached = markDistances(scratch, starts, maxDistance);
      for (let at = 0; at < reached; at++) {
        const square = scratch.queue[at];
        distances[padded.rowMajor(square)] = scratch.marks[square];
      }
    } else {
      scratch.marks.fill(-1);
      markDistances(scratch, starts, maxDistance);
      distances.set(marksWithoutBorder(scratch));
    }
    return distances;
  });
}

/** Copies only the rows that the search can look at, so that a short one stays cheap. */
function copySquaresInReach(scratch: Scratch, starts: SquareList, maxDistance: number): void {
  const { grid } = scratch;
  let first: SquareIndex = grid.squares.length;
  let last: SquareIndex = 0;
  for (const start of starts) {
    first = Math.min(first, start);
    last = Math.max(last, start);
  }
  const reach = (maxDistance + 1) * grid.stride;
  grid.copySquares(scratch.squares, Math.max(first - reach, 0), last + reach + 1);
}

/**
 * Breadth-first search (BFS), as in grid-bfs.ts. No paths are needed here, so a square's mark is
 * just its distance. It returns how many squares it marked. Those squares are the first in the
 * queue.
 *
 * It works on a copy of the grid, in which **a square becomes a wall once it is queued**. So one
 * look at a square answers both "is it a wall?" and "has it been reached?".
 *
 * A processor guesses ahead which way each `if` will go, and a wrong guess costs more than a whole
 * step of this search. Among walls it would often guess wrong. So the step has no `if`. Every
 * neighbor is written just past the queue's end. The end then moves on by 1 if the neighbor is
 * free. It moves by 0 for a wall, so the next neighbor overwrites the wall:
 *
 *     . A .      write A, which is free      [ S A ]
 *     # S #      write the wall on the right [ S A ] #
 *     . B .      write B, which is free      [ S A B ]
 *                write the wall on the left  [ S A B ] #
 */
function markDistances(scratch: Scratch, starts: SquareList, maxDistance: number): number {
  // `memory` holds both the marks and the queue. The JavaScript engine checks each array again on
  // every turn of the loop, so one array is a tenth quicker than two.
  const { grid, squares, memory } = scratch;
  const { stride } = grid;
  const wall: typeof WALL = 1; // Quicker than looking WALL up. The type keeps the two equal.
  scratch.queue.set(starts);
  for (const start of starts) squares[start] = wall;
  // The queue's front and back. `| 0` tells the engine that they are small whole numbers.
  let next = scratch.marks.length | 0;
  let end = (next + starts.length) | 0;

  let distance = 0;
  for (; distance <= maxDistance && next < end; distance++) {
    // All that is in the queue now is one layer. What it adds is one step farther.
    for (const layerEnd = end; next < layerEnd; next++) {
      const square = memory[next];
      memory[square] = distance;

      // `~code & 1` is 1 for a free square, and 0 for a wall. The four directions are written out,
      // for speed.
      const up = square - stride;
      memory[end] = up;
      end += ~squares[up] & 1;
      squares[up] = wall;

      const right = square + 1;
      memory[end] = right;
      end += ~squares[right] & 1;
      squares[right] = wall;

      const down = square + stride;
      memory[end] = down;
      end += ~squares[down] & 1;
      squares[down] = wall;

      const left = square - 1;
      memory[end] = left;
      end += ~squares[left] & 1;
      squares[left] = wall;
    }
  }
  scratch.deepest = distance; // So that the next search forgets these marks.
  return next - scratch.marks.length;
}

/**
 * Closes the gaps that the grid's border leaves between rows of marks, and gives a view of the
 * result.
 */
function marksWithoutBorder({ grid, marks }: Scratch): Int32Array {
  for (let y = 0; y < grid.height; y++) {
    marks.copyWithin(y * grid.width, grid.indexOf(0, y), grid.indexOf(grid.width, y));
  }
  return marks.subarray(0, grid.area);
}
