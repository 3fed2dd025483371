import type { PaddedGrid, SquareIndex } from './padded-grid.js';
import { WALL } from './square.js';

/**
 * Flood fill: flags `from`, and every square joined to it through squares that are neither walls
 * nor flagged already. It visits each, nearest first, and returns how many there were.
 *
 *     . * # .        1 1 # 0      From * it flags one room, of 4 squares. A square is
 *     . . # .        1 1 # 0      flagged when it is first seen, so none is visited twice.
 */
export function floodFill(
  { squares, offsets }: PaddedGrid,
  from: SquareIndex,
  flags: Uint8Array,
  visit?: (square: SquareIndex) => void,
): number {
  let count = 0;
  flags[from] = 1;
  for (let layer = [from]; layer.length > 0; ) {
    const next: SquareIndex[] = [];
    for (const square of layer) {
      visit?.(square);
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = square + offsets[direction];
        if (flags[neighbor] === 0 && squares[neighbor] !== WALL) {
          flags[neighbor] = 1;
          next.push(neighbor);
        }
      }
    }
    count += layer.length;
    layer = next;
  }
  return count;
}

/** The largest room's size and first square. The first room wins a tie. With none, the top left. */
export function largestRoom(grid: PaddedGrid): { square: SquareIndex; size: number } {
  const seen = new Uint8Array(grid.squares.length);
  let largest = { square: grid.indexOf(0, 0), size: 0 };
  grid.forEachSquare((square) => {
    if (seen[square] || grid.squares[square] === WALL) return;
    const size = floodFill(grid, square, seen);
    if (size > largest.size) largest = { square, size };
  });
  return largest;
}

/**
 * Whether a new wall on this square might cut its room in two. It cannot if its open neighbors are
 * still joined through the ring of eight squares around it: any path can go around that way.
 *
 *     . . .                       . # .
 *     . W .   one arc: it cannot  . W .   two arcs: it might
 *     # # #                       # # #
 */
export function mightPartRoom({ squares, offsets }: PaddedGrid, square: SquareIndex): boolean {
  const isOpen = (offset: number): boolean => squares[square + offset] !== WALL;
  // Going clockwise, an arc ends at an open neighbor that is not joined to the next one.
  const arcEnds = offsets.filter((offset, direction) => {
    const next = offsets[(direction + 1) % 4];
    return isOpen(offset) && !(isOpen(next) && isOpen(offset + next));
  });
  return arcEnds.length > 1;
}
