import type { PaddedGrid } from '../board/padded-grid.js';
import { areAdjacent, type Point } from '../board/point.js';

// Path data, in a space where a square is one unit wide and its center has whole coordinates.

/**
 * For each class of squares, lines along its runs: stroked one unit wide, they cover just those
 * squares. A square whose class is negative is in none.
 */
export function runsByClass(
  { width, height }: PaddedGrid,
  classes: number,
  classOf: (x: number, y: number) => number,
): string[] {
  const rows: string[][] = Array.from({ length: classes }, () => []);
  for (let y = 0; y < height; y++) {
    const runs = rows.map((): string[] => []);
    const pens = rows.map(() => 0);
    for (let start = 0, end = 1; start < width; start = end++) {
      const kind = classOf(start, y);
      while (end < width && classOf(end, y) === kind) end++;
      if (kind < 0) continue;
      const jump = runs[kind].length === 0 ? `M${start - 0.5} ${y}` : `m${start - pens[kind]} 0`;
      runs[kind].push(`${jump}h${end - start}`);
      pens[kind] = end;
    }
    for (const [kind, parts] of runs.entries()) rows[kind].push(parts.join(''));
  }
  return rows.map((parts) => parts.join(''));
}

/** Lines of no length, which a stroke's caps turn into dots. */
export function dots(points: readonly Point[]): string {
  return points.map(({ x, y }) => `M${x} ${y}h0`).join('');
}

/**
 * A line through the points, with straight stretches merged, and broken wherever they have a gap.
 */
export function line(points: readonly Point[]): string {
  const parts = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (before === undefined || !areAdjacent(before, point)) return dots([point]);
    const goesOn = after?.x === 2 * point.x - before.x && after.y === 2 * point.y - before.y;
    if (goesOn) return '';
    return point.y === before.y ? `H${point.x}` : `V${point.y}`;
  });
  return parts.join('');
}
