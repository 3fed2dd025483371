/** Guesses which array in a text is the grid, if any is. */
import type { DescError } from '../../../support/errors.js';
import { ARRAY_HINT, type ArrayOfRows, type ArrayStart, readArray } from '../array-literal.js';
import type { Legend } from '../dialects.js';
import { CELL_WALLS_HINT, parseError, SPACES_HINT } from '../messages.js';
import { charactersOf, findCue, type Key } from './dialect.js';
import { findBlankColumns } from './doubts.js';
import { sampleOf } from './sample.js';
import { isProse } from './titles.js';

/** Two lines such as `#..#`: an array beside a plain grid is part of its title. */
const PLAIN_ROWS = /^ *[#X*%█01.][^a-z\n]{2,}\n *[#X*%█01.][^a-z\n]{2,}$/m;
/** `walls = [[0, 1], [2, 1]]` lists points. */
const NAME_OF_POINTS = /(?:wall|obstacle|block|path|edge|point|food)\w*\W*$/i;
/** `[[{"wall": true}]]`, up to the first closing bracket */
const OBJECT_SQUARES = /\[\s*(\[\s*)?\{\s*(?:["']?\w+["']?\s*:|\})[^\]]*/;

/** The `doubt` is the refusal of an array that may not be the grid. */
type ArrayGuess = ArrayOfRows & { readonly doubt?: DescError };

export function guessArray(text: string, start: number, legend: Legend): ArrayGuess | undefined {
  const error = (offset: number, reason: string, hint = ARRAY_HINT) =>
    parseError(text, offset, reason, hint);
  const first = findArray(text, start, legend, true);
  const isJson = looksLikeJson(text.slice(start), legend);
  const objects = OBJECT_SQUARES.exec(text);
  if (objects && !PLAIN_ROWS.test(text)) {
    const { 0: square, 1: isNested, index } = objects;
    // An array inside the first square is no grid: [[{"walls": ["top"]}]]
    const hasRows =
      first && !(isNested && first.offset > index && first.offset < index + square.length);
    if (!hasRows && (isNested || isJson)) {
      throw error(index, 'found no array of rows: the squares are objects', CELL_WALLS_HINT);
    }
  }
  if (!first && isJson) throw error(start, 'this JSON is broken, or has no array of rows');
  if (!first) return undefined;
  const array = readArray(text, first, legend);
  const [before, after] = [text.slice(start, first.offset), text.slice(array.end)];
  if (!/^\s*\{/.test(before) && PLAIN_ROWS.test(`${before}\n\n${after}`)) return undefined;

  const isPoints = array.table.width === 2 && NAME_OF_POINTS.test(before.slice(-50));
  const second = findArray(text, array.end, legend, false);
  if (second) {
    // In `[[[1, 0, 1, 0]], [[0, 0, 1, 1]]]`, each square is an array of its four sides.
    const hint = before.trimEnd().endsWith('[') ? CELL_WALLS_HINT : ARRAY_HINT;
    const doubt = error(second.offset, 'found a second array of rows', hint);
    return { ...(isPoints ? readArray(text, second, legend) : array), doubt };
  }
  if (isPoints) throw error(first.offset, 'found a list of coordinates, not a grid');
  if (array.table.filled === 0) throw error(first.offset, 'found no squares in the array');
  const more = before.trim() === '' && /^([ ,;]*)(?!"""|'''|`)[^\s,;/#]/.exec(after);
  if (!more) return array;
  return { ...array, doubt: error(array.end + more[1].length, 'found more after the array') };
}

/** `[0, 1]` or `{"a"`, unless the legend makes squares of the brackets */
export function looksLikeJson(text: string, legend: Legend): boolean {
  const json = text.trim();
  return /^[[{]\s*["\d[\]{}]/.test(json) && !legend.has(json[0]) && /^\{|[\]}]$/.test(json);
}

/** In `["# . #"]`, the spaces may be squares or separators. */
export function doubtSpacedRow({ table, spacedRow }: ArrayOfRows, key: Key, legend: Legend) {
  if (spacedRow === undefined || legend.has(' ')) return undefined;
  if (findCue(charactersOf(table), key.dialect, legend) < 0) {
    return findBlankColumns(table, { left: 0, top: 0, width: table.width }, SPACES_HINT);
  }
  const reason = 'this row has spaces as well as empty squares';
  return parseError(table.text, spacedRow, reason, SPACES_HINT);
}

/** The next array of rows. Words, as in `["easy", "small"]`, are a last resort for the first. */
function findArray(text: string, from: number, legend: Legend, isFirst: boolean) {
  const pattern = arrayStart();
  pattern.lastIndex = isFirst ? 0 : from;
  let ofWords: ArrayStart | undefined;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const opening = match[0].replace(/^(?:"""|'''|`)/, '');
    const offset = pattern.lastIndex - opening.length;
    const before = text.slice(Math.max(isFirst ? from : 0, offset - 9), offset);
    const ahead = text.slice(offset, pattern.lastIndex + 99);
    if (isCallOrSubscript(before, opening)) {
      pattern.lastIndex = offset + 1;
      continue;
    }
    if (legend.has(opening.trim()[0]) || isInComment(text, offset)) continue;
    if (match[1] === undefined && isListOfLetters(before, ahead)) continue;
    if (ofWords && isLaterRow(text, offset)) continue;
    const start = { offset, isBare: match[1] !== undefined };
    const [content] = ahead.slice(opening.length).split(/["'\n]/);
    if (!/["']$/.test(opening) || !isProse(sampleOf(content, [], legend))) return start;
    if (isFirst && /(?:^|[=:])\s*$/.test(before)) ofWords ??= start;
  }
  return ofWords;
}

/** The opening of an array of rows, up to its first square. */
function arrayStart(): RegExp {
  // Up to three comments may come before the first row: [ // the top
  const comments = /(?:(?:\/\/|#|\/\*).{0,200}\n\s*){0,3}/.source;
  // A string, but no key: ["#.
  const string = /["'](?![^"'\n]{0,99}["']\s*:)/.source;
  // A number or a word, but no key: [[-1
  const word = /[\w-](?!\w{0,20} ?:)/.source;
  // A row that is an array, maybe with its type: [vec![
  const row = /(?:vec!|new \w+\[\] ?)?[[{(]\s*/.source;
  // [0, 1] on each line, but not an object or a title such as [Level one]
  const bareRows = /(?:^|"""|'''|`) *([[{])(?:\w(?![a-zA-Z])|["'])[^[\]{}:\n]*[\]}],? *\n *[[{]/
    .source;
  return new RegExp(
    `${bareRows}|[[{(]\\s*${comments}(?:${string}|${row}(?:${string}|${word}))`,
    'gm',
  );
}

/** `print("#.#")` and `maze["rows"]` */
function isCallOrSubscript(before: string, opening: string): boolean {
  return /[\w\])]$/.test(before) && /^[[(]/.test(opening);
}

/** `"axes": ["x", "y"]` is no grid one square wide. */
function isListOfLetters(before: string, ahead: string): boolean {
  return /\S *$|:\s*$/.test(before) && /^\[\s*["'].["']/u.test(ahead);
}

/** The `["x1"]` of `[["wall"], ["x1"]]` */
function isLaterRow(text: string, offset: number): boolean {
  return /\],\s*$/.test(text.slice(Math.max(0, offset - 99), offset));
}

/** `// was [[0, 1]]` */
export function isInComment(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return /^\s*\/\//.test(before.slice(before.lastIndexOf('\n') + 1));
}
