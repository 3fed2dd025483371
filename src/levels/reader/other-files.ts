/** Tells a file that is no level, so that nobody is asked whether a surname is a wall. */
import { quote } from '../text-error.js';
import { isSymbol } from './options.js';
import type { Reading } from './reading.js';
import type { Table } from './table.js';

const DRAW = 'Draw the level as text, with a character for each square';
const CROP = 'Remove the text, or set the option columns';
const CELL_WALLS = /^"\(\d+, ?\d+\)",|\{\s*\(0, ?0\): *\[|\[\s*\[\s*\{|^\s*\[\s*\[\s*\[/m;
/** What a file of each kind starts with or holds, what it is, and what to do. */
const KINDS: [RegExp, string, string][] = [
  [/^(?:.PNG|GIF8[79]a|.{0,8}(?:JFIF|Exif|WEBP)|BM.{0,4}\0|P[1-6]\n)|<svg/s, 'is a picture', DRAW],
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer', 'Fetch the file with git lfs pull'],
  [/^(?:%PDF|\{\\rtf)/, 'is a document', 'Save it as plain text'],
  [/^\s*<(?:\?xml|!doctype|html)/i, 'is XML or a web page', DRAW],
  [/\0/, 'is not text, as it has a NUL byte', 'Save it as CSV or UTF-8, or pass UTF-16 as bytes'],
  [CELL_WALLS, 'lists cells with their walls, or several grids', DRAW],
];

export function refuseOtherFiles(reading: Reading): void {
  const start = reading.text.slice(0, 4096);
  const [, what, hint] = KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (what) throw reading.noLevel(0, `it ${what}`, hint);
}

/** A grid's symbols are short, and repeat. A table of names or marks has new ones in every row. */
export function refuseOtherTables(reading: Reading, table: Table, mayGuess: boolean): void {
  if (table.width === 0) throw reading.noLevel(0, 'it has no grid');
  const tallies = [...table.tally()].filter(([symbol]) => !reading.stated.legend.has(symbol));
  const values = tallies.filter(([symbol, { count }]) => count === 1 && /\w.*\w/.test(symbol));
  const height = table.rows.length;
  const rowsWithValues = new Set(values.map(([, { y }]) => y)).size;
  if (mayGuess && rowsWithValues >= Math.max(height === 2 ? 2 : 3, height / 2)) {
    const [symbol, { x, y }] = values[0];
    throw reading.noLevel(table.offsetAt(x, y), `it is a table of values such as ${quote(symbol)}`);
  }
  for (const [symbol, { count, x, y }] of tallies) {
    const isText = !isSymbol(symbol) || (count === 1 && /\s/.test(symbol.trim()));
    let fault = isText && [`this is a row with other text: ${quote(symbol)}`, CROP];
    if (symbol === '\t') fault = ['found a tab among the squares', 'Indent every row alike'];
    if (/[\0\ufffd]/.test(symbol)) fault = ['this is not UTF-8 text', 'Save it as UTF-8'];
    if (fault) throw reading.error(table.offsetAt(x, y), fault[0], fault[1]);
  }
}
