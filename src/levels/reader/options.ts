import {
  badArgument,
  checkBoolean,
  checkChoice,
  checkObject,
  checkOptions,
  describe,
  optional,
} from '../../support/checks.js';
import { normalize } from './decode.js';
import { isKnown, type LegendEntry } from './dialects.js';

/**
 * The options of {@link parseLevel} and {@link inspectLevel}. What is stated is not guessed.
 *
 * `lines`, `columns` and `separator` are for a file of plain rows. With `lines` and `separator`
 * both stated, nothing outside those lines is looked at, and no margin is cropped.
 *
 * @category Levels
 */
export interface ParseOptions {
  /**
   * What symbols mean. It overrides every dialect. A symbol is the text of one square: a character
   * or, in separated rows and in arrays, up to 32 of them, such as `'-1'` or `'true'`.
   */
  readonly legend?: Readonly<Record<string, LegendEntry>> | undefined;
  /** The first and last line of the grid, from 1. */
  readonly lines?: readonly [number, number] | undefined;
  /** The first and last square to keep of each row, from 1. */
  readonly columns?: readonly [number, number] | undefined;
  /**
   * What stands between the squares of a row.
   *
   * - `''`: nothing. Each character is a square, spaces too, and short rows are filled out.
   * - `' '`: spaces, however many. But in rows such as `# # #` over `#   #`, where every second
   *   column is blank, any other space is a square, and short rows are filled out.
   * - Any other one character: fields as in CSV, trimmed. A blank field is the symbol `' '`.
   */
  readonly separator?: string | undefined;
  /**
   * For a program that shows the result to a person. Where the file is unclear, the reader takes
   * the likeliest reading: it fills out short rows, and leaves out unclear coordinates. It still
   * refuses a symbol with no meaning, a second start or finish, a broken body, and a file with no
   * grid. Default: `false`.
   */
  readonly lenient?: boolean | undefined;
}

/** The first and the last, from 1. */
export type Range = readonly [number, number];

/** The options, checked and copied. */
export type Stated = Omit<ParseOptions, 'legend'> & { legend: Map<string, LegendEntry> };

/** One to 32 characters with no tab or line break, and no blank at either end. */
const LONG_SYMBOL = /^\S(?:[^\t\n]{0,30}\S)?$/u;

export function checkParseOptions(value: unknown): Stated {
  const { legend, lines, columns, separator, lenient } = checkOptions(value);
  return {
    legend: checkLegend(legend),
    lines: optional(lines, 'lines', checkRange),
    columns: optional(columns, 'columns', checkRange),
    separator: optional(separator, 'separator', checkSeparator),
    lenient: optional(lenient, 'lenient', checkBoolean),
  };
}

/** Whether the text could be a key of a legend. */
export function isSymbol(text: string): boolean {
  return /^[^\t\n]$/u.test(text) || LONG_SYMBOL.test(text);
}

function checkLegend(value: unknown = {}): Stated['legend'] {
  if (value instanceof Map) throw badArgument('legend', 'a plain object, not a Map', value);
  const legend = new Map<string, LegendEntry>();
  for (const [key, entry] of Object.entries(checkObject(value, 'legend'))) {
    const symbol = normalize(key);
    if (!isSymbol(symbol) || (symbol === ' ' && key !== ' ')) {
      throw badArgument('a key of legend', 'a plain space, or 1 to 32 characters, trimmed', key);
    }
    const choices = ['empty', 'wall', 'spam', 'start', 'finish'] as const;
    const meaning = checkChoice(entry, `legend[${describe(key)}]`, choices);
    // A letter's other case follows the legend only where it has no meaning of its own.
    for (const twin of [symbol.toLowerCase(), symbol.toUpperCase()]) {
      if (twin.length === 1 && !isKnown(twin, legend)) legend.set(twin, meaning);
    }
    legend.set(symbol, meaning);
  }
  return legend;
}

function checkRange(value: unknown, name: string): Range {
  const [first, last] = Array.isArray(value) && value.length === 2 ? value : [];
  if (Number.isInteger(first) && Number.isInteger(last) && first >= 1 && first <= last) {
    return [first, last];
  }
  throw badArgument(name, '[first, last], in whole numbers with 1 ≤ first ≤ last', value);
}

function checkSeparator(value: unknown, name: string): string {
  if (typeof value === 'string' && /^[^\n]?$/u.test(value) && normalize(value) === value) {
    return value;
  }
  throw badArgument(name, '"", a space, a tab or one visible character', value);
}
