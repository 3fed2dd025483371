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
import { isCommon, type LegendEntry } from './dialects.js';

/**
 * The options of {@link parseLevel} and {@link inspectLevel}. What is stated is not guessed.
 *
 * With `lines` and `separator` both stated, the file is read as plain rows. Nothing outside those
 * lines is looked at, and no margin is cropped.
 *
 * @category Levels
 */
export interface ParseOptions {
  /**
   * What symbols mean. It overrides every dialect. A symbol is the text of one square: a character
   * or, in separated rows and in arrays, up to 32 of them, such as `'-1'` or `'true'`.
   */
  readonly legend?: Readonly<Record<string, LegendEntry>> | undefined;
  /** The first and last line of the grid, from 1. In a script, they pick one array. */
  readonly lines?: readonly [number, number] | undefined;
  /** The first and last square to keep of each row, from 1. */
  readonly columns?: readonly [number, number] | undefined;
  /**
   * What stands between the squares of a row: `''` for nothing, `' '` for spaces, or any other one
   * character, as in CSV. A blank field is the symbol `' '`.
   */
  readonly separator?: string | undefined;
  /**
   * For a program that shows the result to a person. Where the file is unclear, the reader takes
   * the likeliest reading: it takes the likely meanings of symbols, fills out short rows, and
   * leaves out unclear text. It still refuses a symbol with no likely meaning, a second start or
   * finish, a broken body, and a file that is no level. Default: `false`.
   */
  readonly lenient?: boolean | undefined;
}

/** The first and the last, from 1. */
export type Range = readonly [number, number];

/** The options, checked and copied. */
export type Stated = Omit<ParseOptions, 'legend'> & { legend: Map<string, LegendEntry> };

export function checkParseOptions(value: unknown): Stated {
  const keys = ['legend', 'lines', 'columns', 'separator', 'lenient'] as const;
  const { legend, lines, columns, separator, lenient } = checkOptions(value, keys);
  return {
    legend: checkLegend(legend),
    lines: optional(lines, 'lines', checkRange),
    columns: optional(columns, 'columns', checkRange),
    separator: optional(separator, 'separator', checkSeparator),
    lenient: optional(lenient, 'lenient', checkBoolean),
  };
}

/** A symbol is one character, or up to 32 with no blank at either end. */
export const isSymbol = (text: string): boolean => /^[^\t\n]$|^\S[^\t\n]{0,30}\S$/u.test(text);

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
      if (twin.length === 1 && !isCommon(twin) && !legend.has(twin)) legend.set(twin, meaning);
    }
    legend.set(symbol, meaning);
  }
  return legend;
}

function checkRange(value: unknown, name: string): Range {
  const [first, last] = Array.isArray(value) && value.length === 2 ? value : [];
  if ([first, last].every(Number.isInteger) && first >= 1 && first <= last) return [first, last];
  throw badArgument(name, '[first, last], in whole numbers with 1 ≤ first ≤ last', value);
}

function checkSeparator(value: unknown, name: string): string {
  if (typeof value === 'string' && /^.?$/u.test(value) && normalize(value) === value) return value;
  throw badArgument(name, '"", a space, a tab or one visible character', value);
}
