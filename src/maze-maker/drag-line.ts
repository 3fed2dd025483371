import type { Point } from '../board/point.js';

/**
 * The squares of a side-to-side connected line between two points, less those off a grid of this
 * size. It costs at most the grid's width plus its height, however far away the points are.
 */
export function dragLine(from: Point, to: Point, width: number, height: number): Point[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (down > across) {
    const flip = ({ x, y }: Point): Point => ({ x: y, y: x });
    return dragLine(flip(from), flip(to), height, width).map(flip);
  }

  // Each column runs from where the line enters it to where it leaves, so it meets the next one.
  const slope = across === 0 ? 0 : (to.y - from.y) / (to.x - from.x);
  const [left, right] = from.x < to.x ? [from, to] : [to, from];
  // Measured from the nearer end, the line is exact there even if the other is beyond all
  // precision.
  const near = Math.abs(from.x) < Math.abs(to.x) ? from : to;
  const rowAt = (x: number): number =>
    Math.round(near.y + slope * (Math.max(left.x, Math.min(right.x, x)) - near.x));
  const squares: Point[] = [];
  for (let x = Math.max(0, left.x); x <= Math.min(width - 1, right.x); x++) {
    const [enters, leaves] = [rowAt(x - 0.5), rowAt(x + 0.5)];
    for (const y of enters === leaves ? [enters] : [enters, leaves]) {
      if (y >= 0 && y < height) squares.push({ x, y: y + 0 });
    }
  }
  return left === from ? squares : squares.reverse();
}
