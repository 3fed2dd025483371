import type { Grid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { checkOptions } from '../../support/checks.js';
import { type Level, toPublicLevel } from '../level.js';
import { Alphabet } from './alphabet.js';
import { buildLevel } from './build.js';
import type { Cells, Frame } from './cells.js';
import { chooseDialect } from './choose-dialect.js';
import { type LegendEntry, MOVING_AI } from './dialects.js';
import { checkAligned, frameDrawing, frameRows, frameSheet } from './frame.js';
import { readJson } from './json.js';
import { checkCellCount } from './limit.js';
import { readMovingAi } from './moving-ai.js';
import { type Preamble, readPreamble } from './preamble.js';
import { settleSizeLine } from './size-line.js';
import { decode, refusal, symbolOf } from './source.js';
import { chooseSpelling, findWrittenEmpty } from './spelling.js';
import { splitCells } from './split.js';

/**
 * Reads a level: native text, the character grids of common courses, a matrix as CSV or JSON, or a
 * Moving AI map. It reads a file rightly or refuses it, in time and memory linear in its size.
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
 * @throws {@link DescError} `'bad-level'`, naming the line, the column and the mend; `'too-large'`
 * past 2²⁶ characters or 2²⁴ squares.
 * @category Levels
 */
export function parseLevel(
  source: string | Uint8Array,
  options?:
    | {
        /** What single characters mean. It overrides every dialect. */
        readonly legend?: Readonly<Record<string, LegendEntry>> | undefined;
      }
    | undefined,
): Level & {
  /** A new grid, which is the caller's to change. */
  readonly grid: Grid;
} {
  return toPublicLevel(readLevel(source, checkOptions(options).legend));
}

/** The pipeline: decode, find the rows, split them into cells, choose the dialect, build. */
export function readLevel(source: unknown, legend?: unknown): IndexedLevel {
  const alphabet = new Alphabet(legend);
  const text = decode(source);
  const preamble = readPreamble(text, alphabet, true);
  const read = (): IndexedLevel => readGrid(text, preamble, alphabet);
  const { sizeLine } = preamble;
  if (sizeLine === undefined) return read();
  const readAsRow = (): IndexedLevel =>
    readGrid(text, readPreamble(text, alphabet, false), alphabet);
  const areCells = sizeLine.numbers.every(
    (number) => number < 10 && alphabet.knows(symbolOf(`${number}`)),
  );
  return settleSizeLine(text, sizeLine, read, areCells ? readAsRow : undefined);
}

function readGrid(text: string, preamble: Preamble, alphabet: Alphabet): IndexedLevel {
  const [cells, frame] = readCells(text, preamble, alphabet);
  const dialect = preamble.format === 'moving-ai' ? MOVING_AI : chooseDialect(cells, alphabet);
  return buildLevel(cells, frame, dialect, alphabet);
}

function readCells(text: string, preamble: Preamble, alphabet: Alphabet): [Cells, Frame] {
  if (preamble.format === 'moving-ai') return readMovingAi(text, preamble.rows);
  if (preamble.format === 'json') return readJson(text, preamble.rows.start, alphabet);
  const rows = text.slice(preamble.rows.start, preamble.rows.end);
  const spelling = chooseSpelling(rows, preamble.separator, alphabet);
  checkCellCount(rows, spelling);
  const cells = splitCells(text, preamble.rows, spelling);
  if (cells.filledCount === 0) {
    throw refusal(text, preamble.rows.start, 'found only blanks', 'Write "." for an empty square');
  }
  if (spelling.kind === 'drawn') return [cells, frameDrawing(cells, alphabet)];
  if (spelling.kind === 'separated') {
    return [cells, frameSheet(cells, findWrittenEmpty(rows, alphabet) >= 0, preamble.underTitle)];
  }
  const frame = frameRows(cells);
  if (spelling.kind === 'spaced' && !/[\d"]/.test(rows)) checkAligned(cells, frame);
  return [cells, frame];
}
