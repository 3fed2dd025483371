import type { PaddedGrid } from '../board/padded-grid.js';
import { EMPTY, WALL } from '../board/square.js';
import type { Random } from '../support/random.js';

/**
 * Turns the grid into a maze with one way between any two squares, by a random depth-first walk
 * over the squares whose coordinates are both even.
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
