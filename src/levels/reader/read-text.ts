/**
 * The reader. Only the files in `guess/` guess, and for plain rows they give just what a user could
 * have stated. The others read, and do as they are told.
 *
 *                     in guess/                               read by
 *     which lines     lines.ts: titles, numbers, labels       line-index.ts
 *     which squares   layout.ts: separator, margin, slips     rows.ts, split.ts
 *     or which array  array.ts                                array-literal.ts, json.ts
 *     their meaning   dialect.ts                              build.ts
 */
import type { IndexedLevel } from '../../board/indexed-level.js';
import type { DescError } from '../../support/errors.js';
import { buildLevel } from './build.js';
import { type Meanings, MOVING_AI, meaningsIn } from './dialects.js';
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

/** How far the reader got. It is filled in on the way, so that it survives a refusal. */
export interface Findings {
  layout?: { readonly [Option in keyof Layout]?: Layout[Option] | undefined };
  /** Whether the rows lost a program's quotes, so that no options describe them. */
  isCut?: boolean;
  table?: Table;
  meanings?: Meanings;
}

/** Unicode keeps these characters for a program's own use, so no file has them. */
export const STAND_IN = /^[\ufdd0-\ufdef]$/;

/** Reads a text with options. A program that never gives any is bundled without this. */
export function readStated(file: string, options: Stated, found: Findings = {}): IndexedLevel {
  // `trim` would drop a wide space, such as U+3000. If the legend names one, a stand-in is read.
  let text = file;
  const legend = new Map(options.legend);
  const wideSpaces = [...legend].filter(([symbol]) => /^[^\S ]$/.test(symbol));
  for (const [at, [space, meaning]] of wideSpaces.entries()) {
    const standIn = String.fromCharCode(0xfdd0 + at);
    text = text.replaceAll(space, standIn);
    legend.set(standIn, meaning);
  }
  const stated = { ...options, legend };
  if (stated.lines) return readLines(new Lines(text), stated.lines, stated, found);
  const level = readText(text, stated, found);
  // An option that had no effect would hide a mistake.
  const isUnused = !found.layout && (stated.columns ?? stated.separator) !== undefined;
  if (isUnused) throw notPlainRows(text, 0);
  return level;
}

/** Reads a text whose `lines` are not stated. */
export function readText(file: string, stated: Stated, found: Findings = {}): IndexedLevel {
  refuseOtherFiles(file);
  checkDataSize(file);
  const text = new Lines(file, unwrap(file, stated.legend));
  const level = readData(text, stated, found) ?? readAnyLines(text, stated, found);
  if (!stated.lenient) refuseLostPlace(text, level, found.layout?.lines);
  return level;
}

/** Plain rows or a Moving AI map, with any titles around them. */
function readAnyLines(text: Lines, stated: Stated, found: Findings): IndexedLevel {
  const block = guessLines(text, stated);
  if (block.isMovingAi) {
    const key = { dialect: MOVING_AI, meanings: meaningsIn(MOVING_AI, stated.legend) };
    const { table, doubt } = readMovingAi(text, block.top);
    return levelOf(table, key, stated, found, doubt);
  }
  const guess = guessIfSpaced(text, block, stated) ?? guessLayout(text, block, stated);
  return readLayout(text, guess, stated, found);
}

/** Nothing outside the lines is looked at. */
function readLines(text: Lines, lines: Range, stated: Stated, found: Findings): IndexedLevel {
  const { columns, separator, legend } = stated;
  found.layout = stated;
  if (lines[1] > text.count) {
    const reason = `the text ends here, before line ${lines[1]}`;
    throw parseError(text.text, text.end(text.count), reason, 'Change the option lines');
  }
  if (separator !== undefined) {
    const spaced = guessIfSpaced(text, { top: lines[0], bottom: lines[1] }, stated);
    return readLayout(text, spaced ?? { layout: { lines, columns, separator } }, stated, found);
  }
  if (looksLikeJson(text.textOf(lines), legend))
    throw notPlainRows(text.text, text.start(lines[0]));
  return readLayout(text, guessLayout(text, blockOf(text, lines, stated), stated), stated, found);
}

function readLayout(text: Lines, guess: Guess, stated: Stated, found: Findings): IndexedLevel {
  const { layout, doubt, slip } = guess;
  found.layout = layout;
  found.isCut = text.areCut(layout.lines);
  const table = guess.table ?? readRows(text, layout, stated.legend);
  const key = guessKey(table, stated.legend);
  return levelOf(table, key, stated, found, doubt, slip ?? findShortRow(table, layout.columns));
}

/** JSON, or an array in a program. Undefined if the text is neither. */
function readData(lines: Lines, stated: Stated, found: Findings): IndexedLevel | undefined {
  const [first, last] = lines.trim([1, lines.count], (line) => line.trim() === '');
  const [text, start] = [lines.text.slice(0, lines.end(last)), lines.start(first)];
  const data = parseObject(text.slice(start));
  if (typeof data?.grid === 'string') return levelOfFields(text, data);
  const array = guessArray(text, start, stated.legend);
  if (array === undefined) return undefined;
  const { table, doubt } = array;
  const key = guessKey(table, stated.legend);
  const slip = findShortRow(table) ?? doubtSpacedRow(array, key, stated.legend);
  const level = levelOf(table, key, stated, found, doubt, slip);
  return data ? withPoints(text, data, level) : level;
}

/** A `doubt` about where the grid is comes before unknown symbols, and a `slip` in it after. */
function levelOf(
  table: Table,
  key: Key,
  { lenient }: Stated,
  found: Findings,
  doubt?: DescError,
  slip?: DescError,
): IndexedLevel {
  const isExcused = lenient && table.filled > 0 && (doubt ?? slip) !== undefined;
  found.table = isExcused ? table.filledOut() : table;
  found.meanings = key.meanings;
  const error = isExcused ? findUnknown(table, key) : (doubt ?? findUnknown(table, key) ?? slip);
  if (error) throw error;
  return buildLevel(found.table, key.meanings);
}

function notPlainRows(text: string, offset: number): DescError {
  const hint =
    'The options lines, columns and separator are for plain rows: leave them out, or state both lines and separator';
  return parseError(text, offset, 'this is an array or a map, not plain rows', hint);
}
