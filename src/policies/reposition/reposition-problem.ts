import { locateBody } from '../../board/check-body.js';
import { Desc, type ReadonlyDesc } from '../../board/desc.js';
import { paddedGridOf, type ReadonlyGrid, toPublicGrid } from '../../board/grid.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { copyPoint, type Point } from '../../board/point.js';
import { EMPTY } from '../../board/square.js';
import { checkDesc } from '../../pathfinding/check-desc.js';
import { findSpamPath } from '../../pathfinding/direct-path.js';
import type { SearchProblem } from '../../search/problem.js';
import { leastStepCosts, startCopiers } from '../../search/ready-made.js';
import { checkNoExtra } from '../../support/checks.js';

/**
 * Turns a stuck DESC into a problem for the textbook searches. {@link findReposition} solves the
 * same problem much faster.
 *
 * A state is a body, front first, so `renderSvg({ grid, body })` draws it. A goal is a body with a
 * direct path to spam. Successors come in the order of {@link MOVES}. Moves that would eat are left
 * out.
 *
 * Each state takes O(length) time and memory, and each goal test is a breadth-first search. The
 * grid is copied, so later edits do not change the problem. Spam under the starting body is
 * dropped.
 *
 * @example
 * ```js
 * import { DescWorld, iterativeDeepeningSearch, repositionProblem } from 'desc-sim';
 *
 * const { grid, desc } = new DescWorld(`
 *   ..#$#..
 *   .>>>>@.
 * `);
 * const result = iterativeDeepeningSearch(repositionProblem(grid, desc));
 * if (result.outcome === 'found') console.log(`${result.path.length - 1} moves`); // 2 moves
 * ```
 *
 * @throws {@link DescError} The same errors as {@link findSpamPath}.
 * @category Textbook searches
 */
export function repositionProblem(
  grid: ReadonlyGrid,
  desc: ReadonlyDesc,
): SearchProblem<readonly Point[]> {
  checkNoExtra(arguments[2], 'repositionProblem', 'Give options to the search.');
  const padded = paddedGridOf(grid).copy();
  const start = checkDesc(padded, desc);
  for (const cell of start.body) padded.set(cell, EMPTY);
  const ownGrid = toPublicGrid(padded);
  const squaresOf = (body: readonly Point[]): SquareIndex[] =>
    locateBody(padded, body, 'the state');

  const starts = [start.body.map((cell) => padded.pointAt(cell))];
  startCopiers.set(starts, (body: Point[]) => body.map(copyPoint));
  // Any one move might open a way to spam, so there is no better guess than 0.
  const estimate = (): number => 0;
  leastStepCosts.set(estimate, estimate);

  return {
    starts,
    estimate,
    isGoal: (body) => findSpamPath(ownGrid, new Desc(body)) !== undefined,
    successors(body) {
      const cells = squaresOf(body);
      const freeBeside = (head: SquareIndex): Point[] =>
        padded.offsets
          .map((offset) => head + offset)
          .filter((square) => padded.squares[square] === EMPTY && !cells.includes(square))
          .map((square) => padded.pointAt(square));
      return [
        ...freeBeside(cells[0]).map((front) => [front].concat(body.slice(0, -1))),
        ...freeBeside(cells[cells.length - 1]).map((back) => body.slice(1).concat([back])),
      ];
    },
    // The front's square, then a digit for the direction of each link: "12:3332".
    key(body) {
      const cells = squaresOf(body);
      const links = cells.slice(1).map((cell, at) => padded.directionTo(cells[at], cell));
      return `${cells[0]}:${links.join('')}`;
    },
  };
}
