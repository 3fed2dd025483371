import type { PaddedGrid } from '../board/padded-grid.js';
import { EMPTY, WALL } from '../board/square.js';
import type { Random } from '../support/random.js';

/**
 * Randomized depth-first search (the "recursive backtracker"): turns the grid into a maze with one
 * way between any two squares.
 *
 * It walks over the squares whose coordinates are both even, digs through to an unvisited one at
 * random, and backs up where there is none. Invariant: what has been dug is a tree.
 *
 *     1 . 2 # 5      the digits are the order of visits;
 *     # # . # .      from 5 it backs up to 3, and digs on to 6
 *     6 . 3 . 4
 */
export function carveMaze(grid: PaddedGrid, random: Random): void {
  grid.forEachSquare((square) => grid.set(square, WALL));
  const unvisited = new Uint8Array(grid.squares.length);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) unvisited[grid.indexOf(x, y)] = 1;
  }

  const trail = new Int32Array(Math.ceil(grid.width / 2) * Math.ceil(grid.height / 2));
  let length = 0;
  const visit = (square: number): void => {
    unvisited[square] = 0;
    grid.set(square, EMPTY);
    trail[length++] = square;
  };
  visit(grid.indexOf(0, 0));
  while (length > 0) {
    const square = trail[length - 1];
    const ways = grid.offsets.filter(
      (offset) =>
        unvisited[square + 2 * offset] === 1 && grid.contains(grid.pointAt(square + offset)),
    );
    if (ways.length === 0) {
      length--;
      continue;
    }
    const offset = random.pick(ways);
    grid.set(square + offset, EMPTY);
    visit(square + 2 * offset);
  }
}

/**
 * Braids a carved maze: each dead end, with the given chance, is dug through to another corridor.
 * Digging makes no new dead end, so one pass with a chance of 1 leaves none.
 */
export function braidMaze(grid: PaddedGrid, chance: number, random: Random): void {
  const draws = 2 ** 30;
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) {
      const around = grid.offsets.map((offset) => grid.indexOf(x, y) + offset);
      const walls = around.filter((square) => grid.squares[square] === WALL);
      if (walls.length !== 3 || random.below(draws) >= chance * draws) continue;
      const inner = walls.filter((square) => grid.contains(grid.pointAt(square)));
      if (inner.length > 0) grid.set(random.pick(inner), EMPTY);
    }
  }
}
