/** Stage 2: what is around the grid, and what does it say about the level? */
import { toPublicGrid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { isObject } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';
import { checkLevelData } from '../level-data.js';
import { parseError, quote } from './decode.js';
import type { Legend } from './dialects.js';
import { isInComment } from './literal.js';

/** A Markdown fence, and the quotes around a program's string of several lines. */
const OPENERS = [/^ *(`{3,}|~{3,})[\w -]*$/m, /^(?:[\w :]{1,80}= *r?)?("""|'''|`)(?!["`])\\?/m];
/** More than the longest body that fits in a text has, and few enough for JSON.parse's memory. */
const MAX_BRACKETS = 5_000_000;
const PLACE =
  /(?:(start|entry|entrance|player|agent)|(finish|goal|target|dest|(?<![a-z])(?:end|exit))|body|snake)(?:\w{0,20}["']\s*:\s*(?![\s\]]|null|true|false|"."|\[\s*\])|[a-z_ ]{0,12}[:=]?[ \t([{]{1,9}(?=(?:\w{1,3} ?[:=] ?)?\d+[ ,;]+(?:\w{1,3} ?[:=] ?)?\d)|_?(?:x|row) ?[:=] ?(?=\d))/gi;

/** The text without a fence or quotes around its grid. Every line keeps its number. */
export function unwrap(text: string, legend: Legend): string {
  for (const pattern of OPENERS) {
    const opener = pattern.exec(text);
    if (opener === null || legend.has(opener[1][0])) continue;
    const start = opener.index + opener[0].length;
    const end = text.indexOf(opener[1], start);
    // Tildes as wide as the grid may be its first row.
    const isRow =
      /^~{4}/.test(opener[1]) && text.indexOf('\n', start + 1) === start + opener[0].length + 1;
    if (end < 0 || isRow) continue;
    const inside = text.slice(start, end).replace(/\n *$/, '\n');
    return text.slice(0, opener.index) + inside + text.slice(end).replace(/.*/, '');
  }
  return text;
}

/** The text's JSON object, if it is one. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  for (let at = 0, count = 0; at < text.length; at++) {
    if ((text[at] === '{' || text[at] === '[') && ++count > MAX_BRACKETS) {
      throw new DescError('too-large', `JSON may have at most ${MAX_BRACKETS} objects and arrays`);
    }
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The level of a JSON object: its own `grid` text, or else the level in its array of rows. */
export function levelOfObject(
  text: string,
  data: Record<string, unknown>,
  rows?: IndexedLevel,
): IndexedLevel {
  // A pair such as [1, 2] may be x, y or row, column. It is left for checkNamedPlaces.
  const pointOf = (value: unknown): unknown => {
    if (!isObject(value) || Array.isArray(value)) return undefined;
    return 'row' in value ? { x: value.col ?? value.column, y: value.row } : value;
  };
  try {
    if (rows === undefined) return checkLevelData(data);
    const named = checkLevelData({
      grid: toPublicGrid(rows.grid),
      body: data.body ?? undefined,
      dominant: data.dominant,
      start: pointOf(data.start),
      finish: pointOf(data.finish ?? data.goal ?? data.end ?? data.exit),
    });
    for (const key of ['start', 'finish', 'body'] as const) {
      if (rows[key] === undefined || named[key] === undefined || `${rows[key]}` === `${named[key]}`)
        continue;
      throw new DescError('bad-level', `its ${key} is not the one that its rows mark`);
    }
    return {
      ...named,
      body: named.body ?? rows.body,
      start: named.start ?? rows.start,
      finish: named.finish ?? rows.finish,
    };
  } catch (error) {
    if (!(error instanceof DescError) || error.code === 'too-large') throw error;
    const fault = `in this object, ${error.message.split('. ')[0].slice(0, 150)}`;
    throw parseError(text, text.indexOf('{'), fault, 'Mend it, with points as { "x": 1, "y": 0 }');
  }
}

/** Refuses text such as `start = (1, 2)` or `"goal": [3, 4]`, unless the level has just that. */
export function checkNamedPlaces(text: string, { grid, body, start, finish }: IndexedLevel): void {
  for (const { 0: name, 1: isStart, 2: isFinish, index } of text.matchAll(PLACE)) {
    if (isInComment(text, index)) continue;
    const square = isFinish ? finish : ((isStart ? start : undefined) ?? body?.[0]);
    const value = text.slice(index + name.length, index + name.length + 999);
    const [a, b] = (value.match(/\d+/g) ?? []).map(Number);
    if (square !== undefined) {
      // Files count from 0 or from 1, and put either number first.
      const { x, y } = grid.pointAt(square);
      const isAt = (column: number, row: number): boolean =>
        column - x === row - y && (column === x || column === x + 1);
      if (isAt(a, b) || isAt(b, a)) continue;
    }
    const fault = `found ${quote(/\w+/.exec(name)?.[0] as string)} with coordinates that the grid does not mark`;
    const hint =
      'Mark it in the grid with S or F instead, or in valid JSON write "start" and "finish" as { "x": 1, "y": 0 }';
    throw parseError(text, index, fault, hint);
  }
}
