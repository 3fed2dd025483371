import { EMPTY, WALL } from '../board/square.js';
import type { Terrain } from '../board/terrain.js';
import type { Random } from '../support/random.js';

/**
 * Turns the terrain into a maze with one way between any two squares, by a random depth-first walk
 * over the squares whose coordinates are both even.
 */
export function carveMaze(terrain: Terrain, random: Random): void {
  terrain.forEachSquare((square) => terrain.set(square, WALL));
  const unvisited = new Uint8Array(terrain.codes.length);
  for (let y = 0; y < terrain.height; y += 2) {
    for (let x = 0; x < terrain.width; x += 2) unvisited[terrain.indexOf(x, y)] = 1;
  }

  const trail = new Int32Array(Math.ceil(terrain.width / 2) * Math.ceil(terrain.height / 2));
  let length = 0;
  const visit = (square: number): void => {
    unvisited[square] = 0;
    terrain.set(square, EMPTY);
    trail[length++] = square;
  };
  visit(terrain.indexOf(0, 0));
  while (length > 0) {
    const square = trail[length - 1];
    const ways = terrain.steps.filter(
      (step) =>
        unvisited[square + 2 * step] === 1 && terrain.contains(terrain.pointAt(square + step)),
    );
    if (ways.length === 0) {
      length--;
      continue;
    }
    const step = random.pick(ways);
    terrain.set(square + step, EMPTY);
    visit(square + 2 * step);
  }
}
