/**
 * The reader. Only the files in `guess/` guess, and for plain rows they give just what a user could
 * have stated. The others read, and do as they are told.
 *
 *                     in guess/                               read by
 *     which lines     lines.ts: titles, headings              line-index.ts
 *     which squares   layout.ts: separator, margin, doubts    rows.ts
 *     or which array  array.ts                                array-literal.ts, json.ts
 *     their meaning   dialect.ts                              build.ts
 */
import type { IndexedLevel } from '../../board/indexed-level.js';
import type { DescError } from '../../support/errors.js';
import { buildLevel } from './build.js';
import { type LegendEntry, MOVING_AI, meaningsIn } from './dialects.js';
import { doubtSpacedRow, guessArray, looksLikeJson } from './guess/array.js';
import { guessKey, type Key } from './guess/dialect.js';
import { type Guess, guessIfSpaced, guessLayout } from './guess/layout.js';
import { blockOf, guessLines } from './guess/lines.js';
import { refuseOtherFiles } from './guess/other-files.js';
import { refuseLostPlace } from './guess/places.js';
import { findUnknown } from './guess/unknown-symbols.js';
import { unwrap } from './guess/wrapping.js';
import { checkDataSize, levelOfFields, parseObject, withPoints } from './json.js';
import { Lines } from './line-index.js';
import { parseError } from './messages.js';
import { readMovingAi } from './moving-ai.js';
import type { Range, Stated } from './options.js';
import { findShortRow, type Layout, readRows } from './rows.js';
import type { Table } from './table.js';

/** The options, and how far the reader got. It is filled in on the way, so it survives a refusal. */
export interface Reading {
  readonly stated: Stated;
  layout?: { readonly [Option in keyof Layout]?: Layout[Option] | undefined };
  /** Whether the rows lost a program's quotes, so that no options describe them. */
  isCut?: boolean;
  table?: Table;
  key?: Key;
}

/** Unicode keeps these characters for a program's own use, so no file has them. */
export const STAND_IN = /^[\ufdd0-\ufdef]$/;

/** Reads a text with options. A program that never gives any is bundled without this. */
export function readStated(file: string, reading: Reading): IndexedLevel {
  const { legend, lines, columns, separator } = reading.stated;
  // `trim` would drop a wide space, such as U+3000. If the legend names one, a stand-in is read.
  let text = file;
  for (const [at, space] of [...legend.keys()].filter((key) => /^[^\S ]$/.test(key)).entries()) {
    const standIn = String.fromCharCode(0xfdd0 + at);
    text = text.replaceAll(space, standIn);
    legend.set(standIn, legend.get(space) as LegendEntry);
  }
  if (lines) return readLines(new Lines(text), lines, reading);
  const level = readText(text, reading);
  // An option that had no effect would hide a mistake.
  if (!reading.layout && (columns ?? separator) !== undefined) throw notPlainRows(text, 0);
  return level;
}

/** Reads a text whose `lines` are not stated. */
export function readText(file: string, reading: Reading): IndexedLevel {
  refuseOtherFiles(file);
  checkDataSize(file);
  const text = new Lines(file, unwrap(file, reading.stated.legend));
  const level = readData(text, reading) ?? readAnyLines(text, reading);
  if (!reading.stated.lenient) refuseLostPlace(text, level, reading.layout?.lines);
  return level;
}

/** Plain rows or a Moving AI map, with any titles around them. */
function readAnyLines(text: Lines, reading: Reading): IndexedLevel {
  const { stated } = reading;
  const block = guessLines(text, stated);
  if (block.isMovingAi) {
    const key = { dialect: MOVING_AI, meanings: meaningsIn(MOVING_AI, stated.legend) };
    const { table, doubt } = readMovingAi(text, block.top);
    return levelOf(table, key, reading, doubt);
  }
  const guess = guessIfSpaced(text, block, stated) ?? guessLayout(text, block, stated);
  return readLayout(text, guess, reading);
}

/** Nothing outside the lines is looked at. */
function readLines(text: Lines, lines: Range, reading: Reading): IndexedLevel {
  const [[top, bottom], { stated }] = [lines, reading];
  const { columns, separator, legend } = stated;
  reading.layout = stated;
  if (bottom > text.count) {
    const reason = `the text ends here, before line ${bottom}`;
    throw parseError(text.text, text.end(text.count), reason, 'Change the option lines');
  }
  if (separator !== undefined) {
    const spaced = guessIfSpaced(text, { top, bottom }, stated);
    return readLayout(text, spaced ?? { layout: { lines, columns, separator } }, reading);
  }
  if (looksLikeJson(text.textOf(lines), legend)) throw notPlainRows(text.text, text.start(top));
  return readLayout(text, guessLayout(text, blockOf(text, lines, stated), stated), reading);
}

function readLayout(text: Lines, guess: Guess, reading: Reading): IndexedLevel {
  const [{ layout, doubt, slip }, { legend }] = [guess, reading.stated];
  reading.layout = layout;
  reading.isCut = text.areCut(layout.lines);
  const table = guess.table ?? readRows(text, layout, legend);
  const key = guessKey(table, legend);
  return levelOf(table, key, reading, doubt, slip ?? findShortRow(table, layout.columns));
}

/** JSON, or an array in a program. Undefined if the text is neither. */
function readData(lines: Lines, reading: Reading): IndexedLevel | undefined {
  const { legend } = reading.stated;
  const [first, last] = lines.trim([1, lines.count], (line) => line.trim() === '');
  const [text, start] = [lines.text.slice(0, lines.end(last)), lines.start(first)];
  const data = parseObject(text.slice(start));
  if (typeof data?.grid === 'string') return levelOfFields(text, data);
  const array = guessArray(text, start, legend);
  if (array === undefined) return undefined;
  const key = guessKey(array.table, legend);
  const slip = findShortRow(array.table) ?? doubtSpacedRow(array, key, legend);
  const level = levelOf(array.table, key, reading, array.doubt, slip);
  return data ? withPoints(text, data, level) : level;
}

/** A `doubt` about where the grid is comes before unknown symbols, and a `slip` in it after. */
function levelOf(table: Table, key: Key, reading: Reading, doubt?: DescError, slip?: DescError) {
  const isExcused = reading.stated.lenient && table.filled > 0;
  reading.table = isExcused ? table.filledOut() : table;
  reading.key = key;
  const error = isExcused ? findUnknown(table, key) : (doubt ?? findUnknown(table, key) ?? slip);
  if (error) throw error;
  return buildLevel(reading.table, key.meanings);
}

function notPlainRows(text: string, offset: number): DescError {
  const hint =
    'The options lines, columns and separator are for plain rows: leave them out, or state both lines and separator';
  return parseError(text, offset, 'this is an array or a map, not plain rows', hint);
}
