/** Points that a file gives as coordinates, beside its grid. */
import { toPublicGrid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { isObject } from '../../support/checks.js';
import { type Fields, levelOfFields } from '../read-json.js';
import { quote } from '../text-error.js';
import type { Reading } from './reading.js';

/** What may stand between a name and its numbers, as in `Goal at: (row 1, col 2)`. */
const FILLER = `(?:[\\s:="'([{,_xy]|at|pos(?:ition)?|point|row|col(?:umn)?){1,60}`;

/** Adds the points that a JSON object names clearly. `[1, 2]` is not clear: it may be y, x. */
export function withPoints(reading: Reading, fields: Fields, rows: IndexedLevel): IndexedLevel {
  const pointOf = (value: unknown): unknown => {
    if (!isObject(value)) return undefined;
    const { x, y } = 'row' in value ? { x: value.col ?? value.column, y: value.row } : value;
    const isWithin = (at: unknown, size: number) => /^\d+$/.test(`${at}`) && Number(at) < size;
    return isWithin(x, rows.grid.width) && isWithin(y, rows.grid.height) ? { x, y } : undefined;
  };
  const named = levelOfFields(reading.text, {
    grid: toPublicGrid(rows.grid),
    body: fields.body ?? undefined,
    dominant: fields.dominant ?? undefined,
    start: pointOf(fields.start),
    finish: pointOf(fields.finish ?? fields.goal ?? fields.end ?? fields.exit),
  });
  const merge = <Key extends 'body' | 'start' | 'finish'>(key: Key): IndexedLevel[Key] => {
    const part = named[key] ?? rows[key];
    if (`${part}` === `${rows[key] ?? part}`) return part;
    throw reading.error(0, `the ${key} is not the one that the rows mark`, 'Remove one of them');
  };
  return { ...named, body: merge('body'), start: merge('start'), finish: merge('finish') };
}

/** Doubts coordinates, such as `start = (1, 2)`, of something that the level does not have. */
export function doubtPlaces(reading: Reading, { grid, body, start, finish }: IndexedLevel): void {
  const names = Object.entries({
    'start|begin|entra?nce|entry': start ?? body,
    'finish|goal|end|exit|target': finish,
    'food|spam': grid.spam,
    'snake|body': body,
  }).flatMap(([name, part]) => (part ? [] : name));
  const value = `(?:${FILLER}\\d[\\d.]{0,9}){2}|_?[xy]${FILLER}\\d`;
  const match = new RegExp(`\\b(${names.join('|')})(?:ing|s)?(?:${value})`, 'i').exec(reading.text);
  if (!match?.[1]) return;
  const reason = `found ${quote(match[1])} with coordinates that the grid does not mark`;
  reading.doubt(match.index, reason, undefined, 'the numbers may be left out');
}
