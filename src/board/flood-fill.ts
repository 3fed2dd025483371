import type { PaddedGrid } from './padded-grid.js';
import { WALL } from './square.js';

/**
 * Sets the flag of `from`, and of every square joined to it through squares that are neither walls
 * nor flagged already. Visits each, and returns how many there were.
 */
export function floodFill(
  { squares, offsets }: PaddedGrid,
  from: number,
  flags: Uint8Array,
  visit?: (square: number) => void,
): number {
  let count = 0;
  flags[from] = 1;
  for (let layer = [from]; layer.length > 0; ) {
    const next: number[] = [];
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

/**
 * False if the square's open neighbors are joined right around it, so that a wall parts nothing.
 */
export function mightPartRoom({ squares, offsets }: PaddedGrid, square: number): boolean {
  const isOpen = (index: number): boolean => squares[index] !== WALL;
  const arcEnds = offsets.filter((offset, direction) => {
    const next = offsets[(direction + 1) % 4];
    return isOpen(square + offset) && !(isOpen(square + next) && isOpen(square + offset + next));
  });
  return arcEnds.length > 1;
}
