/**
 * The steps of the reader. Each gives its likeliest answer, and a doubt if another is possible. The
 * first doubt is thrown, unless the caller is `lenient`.
 */
import type { IndexedLevel } from '../../board/indexed-level.js';
import { checkArea } from '../../board/padded-grid.js';
import { DescError } from '../../support/errors.js';
import { isSnapshot, levelOfFields, parseObject, USE_FROM_SNAPSHOT } from '../read-json.js';
import { readLiteral } from './array-literal.js';
import { buildLevel } from './build.js';
import { findCore, samplesOf, trimCore } from './core.js';
import { MOVING_AI } from './dialects.js';
import { doubtUnevenRows, findColumns } from './find-columns.js';
import { doubtNumbers, findRows } from './find-rows.js';
import { findMeanings, spellsEmpty } from './meanings.js';
import { readMovingAi } from './moving-ai.js';
import type { Range } from './options.js';
import { refuseOtherFiles, refuseOtherTables } from './other-files.js';
import { doubtPlaces, withPoints } from './places.js';
import { guessSeparator, Profile } from './profile.js';
import type { Reading } from './reading.js';
import { splitAtSpaces, splitFor, splitLines } from './split.js';
import type { Table } from './table.js';

export function read(reading: Reading): IndexedLevel {
  const firstDoubt = () => (reading.stated.lenient ? undefined : reading.doubts()[0]);
  try {
    const level = readLikeliest(reading);
    reading.isRead = true;
    if (!firstDoubt()) return level;
  } catch (thrown) {
    // A fault may come of a wrong guess: two grids, taken as one, have a second start.
    throw (thrown instanceof DescError && thrown.code === 'bad-level' && firstDoubt()) || thrown;
  }
  throw firstDoubt();
}

function readLikeliest(reading: Reading): IndexedLevel {
  const { text, stated } = reading;
  const mayGuess = stated.lines === undefined || stated.separator === undefined;
  if (mayGuess) refuseOtherFiles(reading);
  const last = stated.lines?.[1] ?? 0;
  const reason = `the file ends here, before line ${last}`;
  if (last > reading.lineCount) throw reading.error(text.length, reason, 'Mend the option lines');
  const fields = mayGuess ? parseObject(text) : undefined;
  if (fields && isSnapshot(fields) && 'squares' in fields) {
    throw reading.noLevel(0, 'it is a saved world', USE_FROM_SNAPSHOT);
  }
  const { grid, desc } = fields ?? {};
  let level =
    typeof grid === 'string' ? levelOfFields(text, { grid, desc }) : readGrid(reading, mayGuess);
  if (fields) level = withPoints(reading, fields, level);
  if (!stated.lines) doubtPlaces(reading, level);
  return level;
}

function readGrid(reading: Reading, mayGuess: boolean): IndexedLevel {
  const map = reading.layout.lines ? undefined : readMovingAi(reading);
  const literal = map ? undefined : readLiteral(reading);
  const table = map ?? literal ?? readRows(reading, mayGuess);
  if (map ?? literal) cropToStated(reading, table);
  if (literal && spellsEmpty(table, reading.stated.legend)) doubtUnevenRows(reading, table);
  checkArea(table.width, table.rows.length);
  reading.table = table;
  refuseOtherTables(reading, table, mayGuess);
  return buildLevel(reading, table, findMeanings(reading, table, map && MOVING_AI));
}

function readRows(reading: Reading, mayGuess: boolean): Table {
  const { stated } = reading;
  const core = mayGuess ? coreOf(reading) : (stated.lines as Range);
  const separator = stated.separator ?? guessSeparator(reading, core);
  const profile = new Profile(reading, core, separator);
  const [lines, numbers] = stated.lines ? [stated.lines, []] : findRows(profile);
  const split = splitFor(reading, separator, lines);
  const table = splitLines(reading, lines, split);
  reading.layout = { lines, columns: stated.columns ?? [1, table.width || 1], separator };
  const isDrawn = /^ ?$/.test(separator) && split !== splitAtSpaces;
  cropToStated(reading, table);
  if (mayGuess && !stated.columns) findColumns(reading, table, reading.line(lines[0] - 1), isDrawn);
  // A sheet's last blank fields may be left off, if blanks are its empty squares.
  const mustBeEven = separator === ' ' || spellsEmpty(table, stated.legend);
  if (mustBeEven && !isDrawn) doubtUnevenRows(reading, table);
  doubtNumbers(profile, numbers, lines[0], [table.width, table.rows.length]);
  return table;
}

/** Where every line has a word, only even rows can be a grid, as `wolf` over `flow` might be. */
function coreOf(reading: Reading): Range {
  const span = reading.stated.lines ?? [1, reading.lineCount];
  const core = findCore(reading, span).lines;
  if (core) return trimCore(reading, core);
  const lines = findCore(reading, span, true).lines ?? [1, 1];
  const lengths = samplesOf(reading, lines).map((row) => (/\S \S/.test(row) ? NaN : row.length));
  const isEven = lengths.length > 1 && lengths.every((length) => length === lengths[0]);
  if (reading.stated.lines || isEven || /[^ ]/.test(guessSeparator(reading, lines))) return lines;
  throw reading.noLevel(0, 'it has no grid');
}

function cropToStated(reading: Reading, table: Table): void {
  const [first, last] = reading.stated.columns ?? [1, table.width];
  const [reason, hint] = [`every row ends before square ${last}`, 'Keep fewer columns'];
  if (last > table.width) throw reading.error(table.offsetAt(last, 0), reason, hint);
  table.crop(first - 1, last);
}
