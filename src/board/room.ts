import { WALL } from './square.js';
import type { Terrain } from './terrain.js';

/**
 * Sets the flag of `from`, and of every square joined to it through squares that are neither walls
 * nor flagged already. Visits each, and returns how many there were.
 */
export function floodRoom(
  { codes, steps }: Terrain,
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
        const neighbor = square + steps[direction];
        if (flags[neighbor] === 0 && codes[neighbor] !== WALL) {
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
export function mightPartRoom({ codes, steps }: Terrain, square: number): boolean {
  const isOpen = (index: number): boolean => codes[index] !== WALL;
  const arcEnds = steps.filter((step, direction) => {
    const next = steps[(direction + 1) % 4];
    return isOpen(square + step) && !(isOpen(square + next) && isOpen(square + step + next));
  });
  return arcEnds.length > 1;
}
