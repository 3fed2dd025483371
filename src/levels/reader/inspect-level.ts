import type { Grid } from '../../board/grid.js';
import { DescError } from '../../support/errors.js';
import { type Level, toPublicLevel } from '../level.js';
import { checkSource, decode } from './decode.js';
import type { LegendEntry, Meaning, Meanings } from './dialects.js';
import { checkParseOptions, type ParseOptions } from './options.js';
import { type Reading, readStated, STAND_IN } from './read-text.js';
import type { Table } from './table.js';

const MAX_REPORTED = 256;

/**
 * How a file was read, or how far that got: enough to show a person, and let them put it right.
 *
 * `lines`, `columns` and `separator` are as stated or guessed, also where there is an error. Passed
 * to {@link parseLevel} with the same legend, they give the same level. They are undefined where
 * the grid is not plain rows (JSON, a program's literal, a Moving AI map), or no rows were found.
 *
 * @category Levels
 */
export interface LevelReport {
  /** What {@link parseLevel} would give. Just one of `level` and `error` is set. */
  readonly level:
    | (Level & {
        /** A new grid, which is the caller's to change. */
        readonly grid: Grid;
      })
    | undefined;
  /** What {@link parseLevel} would throw. */
  readonly error: DescError | undefined;
  /** The first and last line of the grid, from 1. */
  readonly lines: readonly [number, number] | undefined;
  /** The first and last square that is kept of each row, from 1. */
  readonly columns: readonly [number, number] | undefined;
  /**
   * What stands between the squares of a row. It is also undefined for rows that no separator
   * describes: those indented unevenly, and those with several spaces after every character.
   */
  readonly separator: string | undefined;
  /** The grid's first 256 distinct symbols, in order of appearance. */
  readonly symbols: readonly {
    /** The text of a square. A space, a blank field and what fills out a short row are `' '`. */
    readonly symbol: string;
    /** How many squares have it. */
    readonly count: number;
    /** What it was taken to mean, if anything. */
    readonly meaning: LegendEntry | 'body' | undefined;
  }[];
}

/**
 * Reads a level as {@link parseLevel} does, and tells what it assumed. Whatever is wrong in the
 * report can be stated as an option.
 *
 * @example
 * ```js
 * import { inspectLevel } from 'desc-sim';
 *
 * const { lines, separator, symbols } = inspectLevel('My maze\n1;0;1\n1;3;1');
 * console.log(lines, separator); // [ 2, 3 ] ;
 * console.log(symbols[0]); // { symbol: '1', count: 4, meaning: 'wall' }
 * console.log(symbols[2]); // { symbol: '3', count: 1, meaning: undefined }
 * ```
 *
 * @param source - The text, or a file's bytes.
 * @param options - As for {@link parseLevel}.
 * @throws {@link DescError} `'bad-argument'` for a wrong argument. A fault of the file is the
 * report's `error`.
 * @category Levels
 */
export function inspectLevel(
  source: string | Uint8Array | ArrayBuffer,
  options?: ParseOptions | undefined,
): LevelReport {
  const stated = checkParseOptions(options);
  const file = checkSource(source);
  const reading: Reading = { stated };
  let level: LevelReport['level'];
  let error: DescError | undefined;
  let text = '';
  try {
    text = decode(file);
    level = toPublicLevel(readStated(text, reading));
  } catch (thrown) {
    if (!(thrown instanceof DescError)) throw thrown;
    error = thrown;
  }
  const { table, key, layout, isCut } = reading;
  const { lines, columns, separator } = (isCut ? undefined : layout) ?? {};
  // A level's own JSON is read with no table, so its symbols are those of its grid as text.
  const stored = level && !table ? inspectLevel(`${level.grid}`).symbols : [];
  return {
    level,
    error,
    lines,
    columns: columns ?? (lines && table?.width ? [1, table.width] : undefined),
    separator: typeof separator === 'string' ? separator : lines && stated.separator,
    symbols: table && key ? symbolsOf(text, table, key.meanings) : stored,
  };
}

function symbolsOf(text: string, { tallies }: Table, meanings: Meanings): LevelReport['symbols'] {
  const used = new Set(tallies.map(({ symbol }) => meanings.get(symbol)));
  const shown = (meaning?: Meaning): LegendEntry | 'body' | undefined => {
    if (meaning === 'arrow' || meaning === 'back') return 'body';
    if (meaning === 'front') return used.has('arrow') ? 'body' : 'start';
    if (meaning === 'start' && used.has('back')) return 'body';
    return meaning === 'goal' ? 'finish' : meaning;
  };
  return tallies.slice(0, MAX_REPORTED).map(({ symbol, count, offset }) => {
    const written = STAND_IN.test(symbol) ? text[offset] : symbol;
    return { symbol: written, count, meaning: shown(meanings.get(symbol)) };
  });
}
