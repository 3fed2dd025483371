import { Square } from 'desc-sim';

/** A terminal color and a mark for each Observed code: empty, wall, spam, body, front, back. */
const COLORS = [234, 60, 211, 36, 48, 220];
const MARKS = ['  ', '  ', '● ', '  ', '••', '::'];
const RESET = '\x1b[0m';
/** The lines under the board. */
const FOOTER = 3;

export function summary({ status, steps, eaten, desc, grid }) {
  return `${status}: ${steps} steps, ${eaten} eaten, length ${desc.length}, ${grid.count(Square.Spam)} spam left`;
}

/** The roomiest way to draw the grid that fits the terminal, if any does. */
export function chooseDrawing({ width, height }, terminal) {
  const fits = (columns, rows) => columns <= terminal.columns && rows + FOOTER <= terminal.rows;
  if (!terminal.hasColors()) return fits(width, height) ? String : undefined;
  if (fits(2 * width, height)) return drawLarge;
  return fits(width, Math.ceil(height / 2)) ? drawSmall : undefined;
}

function rowsOf(world) {
  const { width, height } = world.grid;
  const codes = [...world.observe()];
  return Array.from({ length: height }, (_, y) => codes.slice(y * width, (y + 1) * width));
}

/** Two columns to a square. */
function drawLarge(world) {
  const square = (code) => {
    const [ground, ink] =
      code === Square.Spam ? [COLORS[Square.Empty], COLORS[code]] : [COLORS[code], 16];
    return `\x1b[48;5;${ground};38;5;${ink}m${MARKS[code]}`;
  };
  return rowsOf(world)
    .map((row) => row.map(square).join('') + RESET)
    .join('\n');
}

/** Two squares to a character, one above the other. */
function drawSmall(world) {
  const rows = rowsOf(world);
  const lines = [];
  for (let y = 0; y < rows.length; y += 2) {
    const below = (x) => (y + 1 < rows.length ? `48;5;${COLORS[rows[y + 1][x]]}` : '49');
    lines.push(
      rows[y].map((code, x) => `\x1b[38;5;${COLORS[code]};${below(x)}m▀`).join('') + RESET,
    );
  }
  return lines.join('\n');
}
