import type { ReadonlyDesc } from '../board/desc.js';
import type { ReadonlyGrid } from '../board/grid.js';
import type { Position } from '../board/indexed-level.js';
import {
  type Head,
  MOVE_INDEXES,
  type Move,
  type MoveIndex,
  moveIndex,
  toMove,
} from '../board/move.js';
import type { PaddedGrid } from '../board/padded-grid.js';
import { SPAM } from '../board/square.js';
import { checkPosition } from './check-desc.js';
import { type Search, searchOn, WALLS_ONLY } from './grid-bfs.js';

/**
 * A shortest direct path from either head to any spam, by breadth-first search. All of the DESC's
 * cells are obstacles. Ties go to the dominant head, then to up, right, down and left, move by
 * move, in every release.
 *
 * It costs the body's length plus the squares that it visits.
 *
 * @example
 * ```js
 * import { DescWorld, findSpamPath } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld('$>@..$');
 * console.log(findSpamPath(grid, desc)); // [ { head: 'back', direction: 'left' } ]
 * ```
 *
 * @returns The moves, all by one head, or `undefined` if neither head has a direct path.
 * @throws {@link DescError} `'out-of-bounds'` for a cell off the grid; `'bad-argument'` for a cell
 * on a wall or on another cell.
 * @category Pathfinding
 */
export function findSpamPath(grid: ReadonlyGrid, desc: ReadonlyDesc): Move[] | undefined {
  const position = checkPosition(grid, desc);
  const search = beginAtPosition(position);
  const spam = position.grid.spam > 0 ? search.spreadToSpam() : -1;
  if (spam < 0) return undefined;
  const path = search.pathTo(spam);
  return movesAlong(position.grid, path, path[0] === position.body[0] ? 'front' : 'back').map(
    toMove,
  );
}

/**
 * Every move that begins a shortest direct path, in the order of {@link MOVES}: the answers that a
 * grader should accept. It costs about twice what {@link findSpamPath} does, and throws as it does.
 *
 * @example
 * ```js
 * import { bestMoves, DescWorld } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld(`
 *   >@.
 *   ..$
 * `);
 * console.log(bestMoves(grid, desc).map((move) => move.direction)); // [ 'right', 'down' ]
 * ```
 *
 * @returns No moves if neither head has a direct path.
 * @category Pathfinding
 */
export function bestMoves(grid: ReadonlyGrid, desc: ReadonlyDesc): Move[] {
  const position = checkPosition(grid, desc);
  const { grid: padded, body } = position;
  const search = beginAtPosition(position);
  const isSpam = (square: number): boolean => search.depth > 0 && padded.squares[square] === SPAM;
  if (padded.spam === 0 || search.spreadTo(isSpam) < 0) return [];

  // Search back from all the nearest spam: a best move lands one step short of the whole distance.
  const remaining = search.depth - 1;
  const layer = search.queue.subarray(search.layerStart, search.layerEnd);
  const nearest = layer.filter(isSpam);
  search.begin(WALLS_ONLY, body);
  for (const square of nearest) search.addStart(square);
  for (let left = remaining; left > 0; left--) search.nextLayer();

  const lastLayer = new Set(search.queue.subarray(search.layerStart, search.layerEnd));
  const targets = [body[0], body[body.length - 1]].flatMap((head) =>
    padded.offsets.map((step) => head + step),
  );
  return MOVE_INDEXES.filter((move) => lastLayer.has(targets[move])).map(toMove);
}

function beginAtPosition({ grid, body, dominant }: Position): Search {
  const search = searchOn(grid).begin(WALLS_ONLY, body);
  const [front, back] = [body[0], body[body.length - 1]];
  search.addStart(dominant === 'front' ? front : back);
  search.addStart(dominant === 'front' ? back : front);
  return search;
}

/** The moves that take `head` from the first square of a path to its last. */
export function movesAlong(grid: PaddedGrid, path: readonly number[], head: Head): MoveIndex[] {
  const moves: MoveIndex[] = [];
  for (let at = 1; at < path.length; at++) {
    moves.push(moveIndex(head, grid.directionTo(path[at - 1], path[at])));
  }
  return moves;
}
