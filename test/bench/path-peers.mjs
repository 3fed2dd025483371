// Each sets a library up for a grid, and gives `solve(from, to)`, which returns the number of steps.
// `reset` undoes what a search leaves behind, and is not timed.
import { findPath, Square } from 'desc-sim';
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';

const wallsOf = (grid) => grid.toBytes().map((square) => Number(square === Square.Wall));
function rowsOf(grid) {
  const walls = wallsOf(grid);
  return Array.from({ length: grid.height }, (_, y) => [
    ...walls.subarray(y * grid.width, (y + 1) * grid.width),
  ]);
}

export const ours = (grid) => ({ solve: (from, to) => findPath(grid, from, to).length - 1 });

export function easystar(grid) {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(grid));
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  return {
    solve(from, to) {
      let steps;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => {
        steps = path.length - 1;
      });
      finder.calculate();
      return steps;
    },
  };
}

/** Its finders that always give a shortest path. */
export const FINDERS = [
  'AStarFinder',
  'BreadthFirstFinder',
  'BiBreadthFirstFinder',
  'JumpPointFinder',
];

export function pathfinding(grid, name) {
  const finder = new PF[name]({ diagonalMovement: PF.DiagonalMovement.Never });
  const original = new PF.Grid(rowsOf(grid));
  let fresh;
  return {
    reset() {
      fresh = original.clone();
    },
    solve: (from, to) => finder.findPath(from.x, from.y, to.x, to.y, fresh).length - 1,
  };
}

/** It fills the array with the path's corners alone, so it builds less than the others do. */
export function l1(grid) {
  const walls = ndarray(wallsOf(grid), [grid.height, grid.width]);
  const planner = createPlanner(walls);
  return { solve: (from, to) => planner.search(from.y, from.x, to.y, to.x, []) };
}
