/** Stage 2: what is around the grid, and what does it say about the level? */
import { toPublicGrid } from '../../board/grid.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import type { Point } from '../../board/point.js';
import { isObject } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';
import { checkLevelData } from '../level-data.js';
import { parseError, quote } from './decode.js';
import type { Legend } from './dialects.js';
import { isInComment } from './literal.js';

type Fields = Record<string, unknown>;

/** A Markdown fence, and the quotes around a program's string of several lines. */
const OPENERS = [/^ *(`{3,}|~{3,})[\w -]*$/m, /^(?:[\w :]{1,80}= *r?)?("""|'''|`)(?!["`])\\?/m];
/** More than the longest body that fits in a text has, and few enough for JSON.parse's memory. */
const MAX_BRACKETS = 5_000_000;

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
export function parseObject(text: string): Fields | undefined {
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

/** The level of a JSON object: its own `grid` text, or else its array of rows and its points. */
export function levelOfObject(
  text: string,
  data: Fields,
  readRows: () => IndexedLevel,
): IndexedLevel {
  if (typeof data.grid === 'string') return checkFields(text, data);
  const rows = readRows();
  const named = checkFields(text, {
    grid: toPublicGrid(rows.grid),
    body: data.body ?? undefined,
    dominant: data.dominant,
    start: pointOf(data.start),
    finish: pointOf(data.finish ?? data.goal ?? data.end ?? data.exit),
  });
  const merge = <Key extends 'body' | 'start' | 'finish'>(key: Key): IndexedLevel[Key] => {
    if (!named[key] || !rows[key] || `${named[key]}` === `${rows[key]}`)
      return named[key] ?? rows[key];
    throw parseError(text, 0, `the ${key} is not the one that the rows mark`, 'Remove one of them');
  };
  return { ...named, body: merge('body'), start: merge('start'), finish: merge('finish') };
}

/** A pair such as `[1, 2]` may be x, y or row, column, so it is left for checkNamedPlaces. */
function pointOf(value: unknown): unknown {
  if (!isObject(value) || Array.isArray(value)) return undefined;
  return 'row' in value ? { x: value.col ?? value.column, y: value.row } : value;
}

function checkFields(text: string, fields: Fields): IndexedLevel {
  try {
    return checkLevelData(fields);
  } catch (error) {
    if (!(error instanceof DescError) || error.code === 'too-large') throw error;
    const fault = `in this object, ${error.message.split('. ')[0].slice(0, 150)}`;
    throw parseError(text, 0, fault, 'Write it as JSON.stringify writes a level');
  }
}

/** Refuses text such as `start = (1, 2)` or `"goal": [3, 4]`, unless the level has just that. */
export function checkNamedPlaces(text: string, { grid, body, start, finish }: IndexedLevel): void {
  for (const { 0: name, 1: isStart, 2: isFinish, index } of text.matchAll(namedPlace())) {
    const square = isFinish ? finish : ((isStart ? start : undefined) ?? body?.[0]);
    const value = text.slice(index + name.length, index + name.length + 999);
    if (isInComment(text, index) || (square !== undefined && isPoint(value, grid.pointAt(square))))
      continue;
    const fault = `found ${quote(name.split(/\W/)[0])} with coordinates that the grid does not mark`;
    const hint =
      'Mark it with S or F, or in valid JSON give start and finish as { "x": 1, "y": 0 }';
    throw parseError(text, index, fault, hint);
  }
}

function namedPlace(): RegExp {
  const start =
    /start|begin(?!ner)|entry|entrance|spawn|player|agent|(?:source|origin)(?=\W{2,4}[[{])/;
  const finish = /finish|goal|target|dest|(?<![a-z])(?:end|exit)/;
  const other = /body|snake|(?:food|spam)(?=\W{2,4}[[{])/;
  const asKey = /\w{0,20}["']\s*:\s*(?![\s\]]|null|true|false|"."|\[\s*\])/; // "start": anything
  // start (1, 2), or start at 1 2, but not a title such as "Snake level 1, 2020"
  const link = /[a-z_ ]{0,12}[:=([{]|(?:ing|ination)?[_ ]?(?:(?:is )?at|pos(?:ition)?|point|cell)?/;
  const axis = /(?:(?:[xy]|row|col(?:umn)?|\w{1,6} ?[:=])[:= ]{0,3})?/.source;
  const asPair = `(?:${link.source})[ \\t([{]{0,9}(?=${axis}\\d+[ ,;]+${axis}\\d)`;
  const asAxis = /_?(?:x|row) ?[:=] ?(?=\d)/; // start_x = 1
  const name = `(${start.source})|(${finish.source})|${other.source}`;
  return new RegExp(`(?:${name})(?:${asKey.source}|${asPair}|${asAxis.source})`, 'gi');
}

/** Unless a value says which number is x, it may have either first, and count from 0 or from 1. */
function isPoint(value: string, { x, y }: Point): boolean {
  const written = `${/(\d+)\D+(\d+)/.exec(value)?.slice(1)}`;
  const forms = [`${x},${y}`, `${y},${x}`, `${x + 1},${y + 1}`, `${y + 1},${x + 1}`];
  return forms.slice(0, /^\W*x\b/.test(value) ? 1 : 4).includes(written);
}
