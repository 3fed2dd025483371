import { neighbor } from 'desc-sim';

export const isSame = (point, other) => point.x === other?.x && point.y === other?.y;

/** A keyboard's cursor after one step, kept on the grid. */
export function moveCursor(cursor, direction, grid) {
  const next = neighbor(cursor, direction);
  return grid.contains(next) ? next : cursor;
}
