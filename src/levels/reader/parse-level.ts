import type { Grid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { checkOptions } from '../../support/checks.js';
import { type Level, toPublicLevel } from '../level.js';
import { checkSize, findBlock } from './block.js';
import { buildLevel, checkCharacters } from './build.js';
import { checkNamedPlaces, levelOfObject, parseObject, unwrap } from './container.js';
import { checkAligned, checkColumns, cropDrawing, cropEven, cropSheet } from './crop.js';
import { decode, parseError } from './decode.js';
import type { Legend, LegendEntry } from './dialects.js';
import { checkLegend, chooseDialect, findCue, MOVING_AI, meaningsIn, NATIVE } from './dialects.js';
import { readLiteral } from './literal.js';
import { chooseStyle, splitRows } from './split.js';
import { type Box, SPACES_HINT } from './table.js';

/**
 * The options of {@link parseLevel}.
 *
 * @example
 * ```js
 * import { formatLevel, parseLevel } from 'desc-sim';
 *
 * console.log(formatLevel(parseLevel('W.R', { legend: { W: 'wall', R: 'start' } }))); // #.S
 * ```
 *
 * @category Levels
 */
export interface ParseOptions {
  /** What single characters mean. It overrides every dialect. */
  readonly legend?: Readonly<Record<string, LegendEntry>> | undefined;
}

/**
 * Reads a level: native text, the character grids of common courses, a matrix as CSV, JSON or an
 * array literal, a level saved by `JSON.stringify`, or a Moving AI map. It reads a file rightly or
 * refuses it, in time and memory linear in its size.
 *
 * @example
 * ```js
 * import { parseLevel } from 'desc-sim';
 *
 * const { grid, start } = parseLevel('S, 1, 0, 1', { legend: { 0: 'wall', 1: 'empty' } });
 * console.log(grid, start); // ..#. { x: 0, y: 0 }
 * ```
 *
 * @param source - The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options - A legend, for characters that the reader does not know or would take otherwise.
 * @throws {@link DescError} `'bad-level'`, naming the line, the column and the remedy; `'too-large'`
 * past 2²⁶ characters or 2²⁴ squares.
 * @category Levels
 */
export function parseLevel(
  source: string | Uint8Array | ArrayBuffer,
  options?: ParseOptions | undefined,
): Level & {
  /** A new grid, which is the caller's to change. */
  readonly grid: Grid;
} {
  return toPublicLevel(readLevel(source, checkOptions(options).legend));
}

/**
 * The reader's stages, each in a file of its own:
 *
 *     1. decode      bytes to plain text
 *     2. container   a fence, a JSON object or an array literal (literal.ts) around the grid
 *     3. block       which lines are rows (line.ts judges each)
 *     4. split       rows to a table of characters, which crop.ts cuts to a rectangle
 *     5. build       characters to squares, by the dialect and the legend (dialects.ts)
 */
export function readLevel(source: unknown, legendOption?: unknown): IndexedLevel {
  const legend = checkLegend(legendOption);
  const decoded = decode(source);
  const native = legend.size === 0 ? readNative(decoded) : undefined;
  if (native !== undefined) return native;

  const text = unwrap(decoded, legend);
  const data = parseObject(text);
  const readRows = (): IndexedLevel => readArray(text, legend) ?? readLines(text, legend);
  const level = data ? levelOfObject(text, data, readRows) : readRows();
  checkNamedPlaces(text, level);
  return level;
}

/** The short path: what `formatLevel` writes is a rectangle already, and needs only stage 5. */
function readNative(text: string): IndexedLevel | undefined {
  if (/[^.#$SF@^>v<\n]/.test(text)) return undefined;
  const width = text.includes('\n') ? text.indexOf('\n') : text.length;
  const offsetAt = (x: number, y: number): number => y * (width + 1) + x;
  let height = 0;
  for (; offsetAt(0, height) < text.length; height++) {
    const end = text.indexOf('\n', offsetAt(0, height));
    if ((end < 0 ? text.length : end) !== offsetAt(width, height)) return undefined;
  }
  if (width === 0) return undefined;
  const symbolAt = (x: number, y: number): number => text.charCodeAt(offsetAt(x, y));
  const box = { left: 0, top: 0, width, height };
  return buildLevel({ text, symbolAt, offsetAt }, box, meaningsIn(NATIVE, new Map()));
}

function readLines(text: string, legend: Legend): IndexedLevel {
  const block = findBlock(text, legend);
  const rows = block.lines.join('\n');
  const dialect = block.isMovingAi ? MOVING_AI : chooseDialect(rows, legend);
  const meanings = meaningsIn(dialect, legend);
  const style = chooseStyle(text, block, rows, dialect, legend);
  const table = splitRows(text, block, style);
  checkCharacters(table, dialect, meanings);

  let box: Box;
  if (style === 'drawn') box = cropDrawing(table, meanings, legend);
  else if (style === 'packed' || style === 'spaced') box = cropEven(table);
  else box = cropSheet(table, block, /\d/.test(rows) || findCue(rows, dialect, legend) >= 0);
  if (style === 'spaced' && !/[\d"]/.test(rows)) checkAligned(table, box);
  checkSize(text, block, box);
  return buildLevel(table, box, meanings);
}

/** An array of rows is a table already, and skips stages 3 and 4. */
function readArray(text: string, legend: Legend): IndexedLevel | undefined {
  const table = readLiteral(text, legend);
  if (table === undefined) return undefined;
  const characters = Array.from(table.firstOffsets.keys(), (c) => String.fromCodePoint(c)).join('');
  const dialect = chooseDialect(characters, legend);
  const meanings = meaningsIn(dialect, legend);
  checkCharacters(table, dialect, meanings);
  const box = cropEven(table, { left: 0, top: 0, width: table.width, height: table.height });
  if (table.spaceInString !== undefined && !legend.has(' ')) {
    const fault = 'this row has spaces as well as empty squares';
    if (findCue(characters, dialect, legend) < 0) checkColumns(table, box);
    else throw parseError(text, table.spaceInString, fault, SPACES_HINT);
  }
  return buildLevel(table, box, meanings);
}
