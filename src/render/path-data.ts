import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';

// These functions write the `d` attribute of a <path>. They yield it a piece at a time, because the
// whole may be hundreds of megabytes.
//
//     M x y    move the pen to a place        m dx dy    move it by an amount
//     L x y    draw a line to a place         h dx       draw across by an amount
//     H x      draw across to a column        V y        draw up or down to a row
//
// A `mask` has one byte for each square, in reading order. A square is picked if its byte is
// `value`.
//
// Every line has some length. Some viewers drop a line of length 0, and others draw it too large.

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

/**
 * A very short line on each picked square, which round caps turn into a dot. It is in hundredths of
 * a square, to save the decimal points: the row `.$$` gives `M100 0h1` and `m99 0h1`.
 */
export function* dots(mask: Uint8Array, value: number, width: number): Iterable<string> {
  let [last, rowEnd] = [0, 0];
  for (let at = mask.indexOf(value); at >= 0; at = mask.indexOf(value, at + 1)) {
    const y = Math.floor(at / width);
    yield at < rowEnd ? `m${100 * (at - last) - 1} 0h1` : `M${100 * (at % width)} ${100 * y}h1`;
    last = at;
    rowEnd = (y + 1) * width;
  }
}

/** The outline of a box, from its top left corner. */
export function box(left: number, top: number, side: number): string {
  const length = short(side);
  return `M${short(left)} ${short(top)}h${length}v${length}h-${length}z`;
}

/** A number to two places, in few characters: 0.6000001 gives `.6`. */
function short(number: number): string {
  return `${Math.round(100 * number) / 100}`.replace(/^0\./, '.');
}

/**
 * A line through the squares, in order. Squares that touch at a side or a corner are joined, and
 * the line breaks between any that do not. A square that is joined to nothing is drawn as a dot.
 */
export function* line(grid: PaddedGrid, squares: readonly SquareIndex[]): Iterable<string> {
  const across = (at: number): number =>
    Math.abs(grid.xOf(squares[at]) - grid.xOf(squares[at - 1]));
  const down = (at: number): number => Math.abs(grid.yOf(squares[at]) - grid.yOf(squares[at - 1]));
  const touchesLast = (at: number): boolean =>
    at > 0 && at < squares.length && Math.max(across(at), down(at)) === 1;

  for (let at = 0; at < squares.length; at++) {
    const { x, y } = grid.pointAt(squares[at]);
    if (!touchesLast(at)) yield touchesLast(at + 1) ? `M${x} ${y}` : `M${x} ${y}h.01`;
    else if (across(at) === down(at)) yield `L${x} ${y}`;
    else if (squares[at + 1] - squares[at] === squares[at] - squares[at - 1]) continue;
    else yield across(at) === 1 ? `H${x}` : `V${y}`;
  }
}
