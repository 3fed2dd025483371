import type { Grid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { DescError } from '../../support/errors.js';
import { type Level, toPublicLevel } from '../level.js';
import { buildLevel } from './build.js';
import { checkSource, checkText, decode } from './decode.js';
import { meaningsIn, NATIVE } from './dialects.js';
import { checkParseOptions, type ParseOptions } from './options.js';
import { readStated, readText } from './read-text.js';

/**
 * Reads a level: native text, the character grids of common courses, a matrix as CSV, JSON or an
 * array literal, a level saved by `JSON.stringify`, or a Moving AI map. It guesses what the options
 * do not state, and refuses a file that is unclear. Some files cannot be told apart, such as a
 * matrix with 1 for open and one with 1 for a wall: {@link inspectLevel} shows what was assumed.
 * Time and memory are linear in the file's size.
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
  const text = decode(checkSource(source));
  const { legend, lines, columns, separator } = stated;
  const isBare = legend.size === 0 && (lines ?? columns ?? separator) === undefined;
  return toPublicLevel((isBare ? readNative(text) : undefined) ?? readStated(text, { stated }));
}

/** For whatever takes a level's text, and no options. */
export function readLevel(source: string): IndexedLevel {
  const text = checkText(source);
  return readNative(text) ?? readText(text, { stated: { legend: new Map() } });
}

/**
 * The short path: what `formatLevel` writes is a rectangle already, and needs no guess and no table.
 * Any other text, and any fault, is left to the long path, which knows better what to blame.
 */
function readNative(text: string): IndexedLevel | undefined {
  if (/[^.#$SF@^>v<\n]/.test(text)) return undefined;
  const width = text.includes('\n') ? text.indexOf('\n') : text.length;
  if (width === 0) return undefined;
  const offsetAt = (x: number, y: number): number => y * (width + 1) + x;
  let height = 0;
  for (; offsetAt(0, height) < text.length; height++) {
    const end = text.indexOf('\n', offsetAt(0, height));
    if ((end < 0 ? text.length : end) !== offsetAt(width, height)) return undefined;
  }
  const idAt = (x: number, y: number): number => text.charCodeAt(offsetAt(x, y));
  try {
    return buildLevel({ text, width, height, tallies: ASCII, idAt, offsetAt }, MEANINGS);
  } catch (error) {
    if (error instanceof DescError && error.code === 'bad-level') return undefined;
    throw error;
  }
}

/** A character's code serves as its id. */
const ASCII = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) => ({
  symbol: String.fromCharCode(code),
}));
const MEANINGS = /* @__PURE__ */ meaningsIn(NATIVE, /* @__PURE__ */ new Map());
