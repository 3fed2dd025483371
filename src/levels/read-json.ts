/** Reads a level that `JSON.stringify` wrote. It guesses nothing. */
import type { IndexedLevel } from '../board/indexed-level.js';
import { describe, isObject } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { checkLevelData } from './level-data.js';
import { USE_PARSE_LEVEL } from './read-native.js';
import { textError } from './text-error.js';

export type Fields = Record<string, unknown>;

export const USE_FROM_SNAPSHOT = 'Open a saved world with DescWorld.fromSnapshot';
/** Each cell of a body is an object. This allows any body, and keeps JSON.parse within memory. */
const MAX_BRACKETS = 5_000_000;
const MAX_COMMAS = 30_000_000;

/** The text's JSON object, if it is one. */
export function parseObject(text: string): Fields | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  let [brackets, commas] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ',') commas++;
    else if (text[at] === '{' || text[at] === '[') brackets++;
  }
  if (brackets > MAX_BRACKETS || commas > MAX_COMMAS) {
    const most = `${MAX_BRACKETS} objects and arrays, and ${MAX_COMMAS} values`;
    throw new DescError('too-large', `JSON may have at most ${most}`);
  }
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function isSnapshot(fields: Fields): boolean {
  return 'format' in fields && !('grid' in fields);
}

/** The level of an object that was parsed from this text, with no part of it left unread. */
export function readLevelJson(text: string, fields: Fields): IndexedLevel {
  const isLost = (key: string): boolean =>
    /^(?:goal|end|exit|target|food|spam|snake)$/.test(key) && isObject(fields[key]);
  const lost = Object.keys(fields).find(isLost);
  if (typeof fields.grid === 'string' && lost === undefined) return levelOfFields(text, fields);
  const reason = lost ? `${describe(lost)} is no part of a level` : "this is not a level's JSON";
  throw textError(text, 0, reason, USE_PARSE_LEVEL);
}

export function levelOfFields(text: string, fields: Fields): IndexedLevel {
  try {
    return checkLevelData(fields);
  } catch (error) {
    if (!(error instanceof DescError) || error.code === 'too-large') throw error;
    const fault = error.message.slice(0, 120).split('. ')[0];
    const part = /body|dominant|start|finish/.exec(fault) ?? 'grid';
    throw textError(text, 0, `the ${part} in this JSON is damaged`, `Mend it: ${fault}`);
  }
}
