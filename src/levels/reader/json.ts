/** Reads a JSON object: a level that `JSON.stringify` wrote, or rows with points beside them. */
import { toPublicGrid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { MAX_SQUARES } from '../../board/padded-grid.js';
import { isObject } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';
import { checkLevelData } from '../level-data.js';
import { parseError, tooManySquares } from './messages.js';

type Fields = Record<string, unknown>;

/** Each cell of a body is an object. This allows any body, and keeps JSON.parse within memory. */
const MAX_BRACKETS = 5_000_000;
const OBJECT_START = /^\s*\{\s*"/;

/** Counts before anything is parsed, so that a huge array is refused quickly. */
export function checkDataSize(text: string): void {
  if (text.length <= MAX_BRACKETS || !/[[{]/.test(text)) return;
  let [brackets, commas] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ',') commas++;
    else if (text[at] === '{' || text[at] === '[') brackets++;
  }
  if (brackets > MAX_BRACKETS && OBJECT_START.test(text)) {
    throw new DescError('too-large', `JSON may have at most ${MAX_BRACKETS} objects and arrays`);
  }
  // A row may have two commas that follow no square of its own: [[0, 1,], ...
  if (brackets > 1 && commas - 2 * brackets > MAX_SQUARES) throw tooManySquares();
}

/** The text's JSON object, if it is one. */
export function parseObject(text: string): Fields | undefined {
  if (!OBJECT_START.test(text)) return undefined;
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** The level of an object's rows, with the points that the object names. */
export function withPoints(text: string, data: Fields, rows: IndexedLevel): IndexedLevel {
  const named = levelOfFields(text, {
    grid: toPublicGrid(rows.grid),
    body: data.body ?? undefined,
    dominant: data.dominant,
    start: pointOf(data.start, rows),
    finish: pointOf(data.finish ?? data.goal ?? data.end ?? data.exit, rows),
  });
  const merge = <Key extends 'body' | 'start' | 'finish'>(key: Key): IndexedLevel[Key] => {
    if (!named[key] || !rows[key] || `${named[key]}` === `${rows[key]}`)
      return named[key] ?? rows[key];
    throw parseError(text, 0, `the ${key} is not the one that the rows mark`, 'Remove one of them');
  };
  return { ...named, body: merge('body'), start: merge('start'), finish: merge('finish') };
}

/** Any but a clear point on the grid is left for guess/places.ts: `[1, 2]` may be x, y or y, x. */
function pointOf(value: unknown, { grid }: IndexedLevel): unknown {
  if (!isObject(value)) return undefined;
  const { x, y } = 'row' in value ? { x: value.col ?? value.column, y: value.row } : value;
  const isWithin = (at: unknown, size: number): boolean =>
    typeof at === 'number' && Number.isInteger(at) && at >= 0 && at < size;
  return isWithin(x, grid.width) && isWithin(y, grid.height) ? { x, y } : undefined;
}

export function levelOfFields(text: string, fields: Fields): IndexedLevel {
  try {
    return checkLevelData(fields);
  } catch (error) {
    if (!(error instanceof DescError) || error.code === 'too-large') throw error;
    const fault = error.message.slice(0, 120).split('. ')[0];
    const part = /body|dominant|start|finish/.exec(fault) ?? 'grid';
    throw parseError(text, 0, `the ${part} in this JSON is damaged`, `Mend it: ${fault}`);
  }
}
