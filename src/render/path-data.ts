import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';

// The data of a <path>, a piece at a time, as the whole may be hundreds of megabytes. `M` moves the
// pen to a place and `m` moves it by an amount; `L`, `H` and `V` draw to a place, and `h` by an
// amount. A mask has one byte a square, in reading order, and picks those that hold a given value.

/**
 * Lines along the runs of picked squares. Stroked one unit wide, they cover just those squares:
 * the row `.##.#` gives `M0.5 0h2` and `m1 0h1`.
 */
export function* runs(mask: Uint8Array, value: number, width: number): Iterable<string> {
  let [end, rowEnd] = [0, 0];
  for (let at = mask.indexOf(value); at >= 0; at = mask.indexOf(value, end)) {
    const y = Math.floor(at / width);
    const jump = at < rowEnd ? `m${at - end} 0` : `M${(at % width) - 0.5} ${y}`;
    rowEnd = (y + 1) * width;
    for (end = at + 1; end < rowEnd && mask[end] === value; ) end++;
    yield `${jump}h${end - at}`;
  }
}

/** A line of no length on each picked square, which the stroke's caps turn into a dot. */
export function* dots(mask: Uint8Array, value: number, width: number): Iterable<string> {
  let [last, rowEnd] = [0, 0];
  for (let at = mask.indexOf(value); at >= 0; at = mask.indexOf(value, at + 1)) {
    const y = Math.floor(at / width);
    yield at < rowEnd ? `m${at - last} 0h0` : `M${at % width} ${y}h0`;
    last = at;
    rowEnd = (y + 1) * width;
  }
}

/**
 * A line through the squares, with straight stretches merged. It joins squares that touch at a side
 * or a corner, and is broken wherever two do not.
 */
export function* line(grid: PaddedGrid, squares: readonly SquareIndex[]): Iterable<string> {
  let last = { x: Infinity, y: Infinity };
  for (let at = 0; at < squares.length; at++) {
    const { x, y } = grid.pointAt(squares[at]);
    const across = Math.abs(x - last.x);
    const down = Math.abs(y - last.y);
    last = { x, y };
    if (Math.max(across, down) !== 1) yield `M${x} ${y}h0`;
    else if (across === down) yield `L${x} ${y}`;
    else if (squares[at + 1] - squares[at] === squares[at] - squares[at - 1]) continue;
    else yield across === 1 ? `H${x}` : `V${y}`;
  }
}
