import type { Grid } from '../../board/grid.js';
import { DescError } from '../../support/errors.js';
import { type Level, toPublicLevel } from '../level.js';
import { readNative } from '../read-native.js';
import { decode, plainText } from './decode.js';
import type { LegendEntry } from './dialects.js';
import { checkParseOptions, type ParseOptions } from './options.js';
import { read } from './read.js';
import { Reading } from './reading.js';

/**
 * Reads a level: native text, the character grids of common courses, a matrix as CSV, JSON or an
 * array literal, a level saved by `JSON.stringify`, or a Moving AI map. It refuses a file that can
 * be read in two ways, such as a matrix where either 0 or 1 may be the wall. The error then names
 * the option that settles it. Time and memory are linear in the file's size.
 *
 * @example
 * ```js
 * import { parseLevel } from 'desc-sim';
 *
 * const { grid, start } = parseLevel('S, 1, 0, 1', { legend: { 0: 'wall' } });
 * console.log(grid, start); // ..#. { x: 0, y: 0 }
 * ```
 *
 * @param source - The text, or a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
 * @param options - What symbols mean and where the grid is, in place of a guess.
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
  const stated = checkParseOptions(options);
  const text = decode(source);
  const { legend, lines, columns, separator } = stated;
  const isBare = legend.size === 0 && (lines ?? columns ?? separator) === undefined;
  // The short path, for native text. In text with spaces but no dot, the spaces may be squares.
  if (isBare && (text.includes('.') || !/[^\S\r\n]/.test(text))) {
    try {
      return toPublicLevel(readNative(text));
    } catch (thrown) {
      if ((thrown as DescError).code !== 'bad-level') throw thrown;
    }
  }
  return toPublicLevel(read(new Reading(plainText(text), stated)));
}

/**
 * How a file was read, or how far that got: enough to show a person, and let them put it right.
 *
 * `lines`, `columns` and `separator` are as stated or guessed, also where there is an error. Passed
 * to {@link parseLevel} with the same legend, they give the same level. An array, and rows that are
 * indented unevenly, have only `lines`. A level's own JSON, a Moving AI map and a file that is no
 * level have none of them.
 *
 * @category Levels
 */
export interface LevelReport {
  /** What {@link parseLevel} would give. Just one of `level` and `error` is set. */
  readonly level: ReturnType<typeof parseLevel> | undefined;
  /** What {@link parseLevel} would throw. */
  readonly error: DescError | undefined;
  /** Each place with two readings, as the error that it gives: what `lenient` assumes. */
  readonly doubts: readonly DescError[];
  /** The first and last line of the grid, from 1. */
  readonly lines: readonly [number, number] | undefined;
  /** The first and last square that is kept of each row, from 1. */
  readonly columns: readonly [number, number] | undefined;
  /** What stands between the squares of a row. */
  readonly separator: string | undefined;
  /** The grid's first 256 distinct symbols, in order of appearance. */
  readonly symbols: readonly {
    /** The text of a square. A space, a blank field and what fills out a short row are `' '`. */
    readonly symbol: string;
    /** How many squares have it. */
    readonly count: number;
    /** What it was taken to mean, if anything. Under `lenient`, that may be its likely meaning. */
    readonly meaning: LegendEntry | 'body' | undefined;
  }[];
}

/**
 * Reads a level as {@link parseLevel} does, and tells what it assumed.
 *
 * @example
 * ```js
 * import { inspectLevel } from 'desc-sim';
 *
 * const { lines, separator, symbols } = inspectLevel('My maze\n#;.;#\n#;?;#');
 * console.log(lines, separator); // [ 2, 3 ] ;
 * console.log(symbols[2]); // { symbol: '?', count: 1, meaning: undefined }
 * ```
 *
 * @param source - The text, or a file's bytes.
 * @param options - As for {@link parseLevel}.
 * @throws {@link DescError} `'bad-argument'` only. A fault of the file is the report's `error`.
 * @category Levels
 */
export function inspectLevel(
  source: string | Uint8Array | ArrayBuffer,
  options?: ParseOptions | undefined,
): LevelReport {
  const stated = checkParseOptions(options);
  let reading = new Reading('', stated);
  let level: LevelReport['level'];
  let error: DescError | undefined;
  try {
    reading = new Reading(plainText(decode(source)), stated);
    level = toPublicLevel(read(reading));
  } catch (thrown) {
    if (!(thrown instanceof DescError) || thrown.code === 'bad-argument') throw thrown;
    error = thrown;
  }
  const { lines, columns, separator } = reading.layout;
  const symbols = symbolsOf(reading, level?.grid);
  return { level, error, doubts: reading.doubts(), lines, columns, separator, symbols };
}

function symbolsOf({ table, meanings }: Reading, grid?: Grid): LevelReport['symbols'] {
  // A level's own JSON is read with no table, so its symbols are those of its grid as text.
  if (!table) return grid ? inspectLevel(`${grid}`).symbols : [];
  const used = new Set(meanings.values());
  const shown = (symbol: string): LegendEntry | 'body' | undefined => {
    const meaning = meanings.get(symbol);
    if (meaning === 'arrow' || meaning === 'back') return 'body';
    if (meaning === 'front') return used.has('arrow') ? 'body' : 'start';
    if (meaning === 'start' && used.has('back')) return 'body';
    if (meaning === 'ghost') return 'empty';
    return meaning === 'goal' ? 'finish' : meaning;
  };
  const first = [...table.tally()].slice(0, 256);
  return first.map(([symbol, { count }]) => ({ symbol, count, meaning: shown(symbol) }));
}
