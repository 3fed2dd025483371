/**
 * Tells rows from the other lines of a file. A line is judged beside its `neighbors`, the next few
 * lines toward the middle of the file. In doubt it is a row: a wrong row is refused later, but a
 * dropped row would be a silent misread.
 */
import { findAny, isKnown, type Legend } from './dialects.js';

type Lines = readonly string[];

/** No title is longer, and no more of a row is needed to judge it. */
const MAX_LINE = 16_384;
const COMMENT = /^[\s,;]*"?\/\/|^\s*```\w*\s*$/;
const WORD = /\p{Lu}?\p{Ll}{2,}|(?<![\d\p{Lu}])\p{Lu}{3,}(?!\d*\p{Lu})|\p{Lo}{2,}/gu;

/** Whether the line has only spaces, separators and quotes. */
export function isBlank(line: string, legend: Legend): boolean {
  const isSquare = (mark: string): boolean => legend.has(mark) && line.includes(mark);
  return !/[^ \t,;"]/.test(line) && ![...',;"'].some(isSquare);
}

/** A comment, or words that are not part of a row, as they are in `#exit#` or `start,0,1`. */
export function isProse(line: string, neighbors: Lines, legend: Legend): boolean {
  if (COMMENT.test(line) && !legend.has('/') && !legend.has('`')) return true;
  if (!hasWord(line, legend)) return false;
  const rows = rowsAmong(neighbors, legend);
  const characters = new Set(rows.flatMap((row) => [...new Set(row.slice(0, MAX_LINE))]));
  // A heading's signs and a closing number are usual in a title, so they do not count against it.
  const marks = marksIn(line.replace(/^#+ (?!.*#)|(?<=\p{L} )\d+$/gu, ''), legend);
  const shared = marks.filter((mark) => characters.has(mark)).length;
  if (shared * (countUnknown(marks, legend) > 1 ? 2 : 3) >= marks.length) return false;
  if (!line.trim().includes('  ') && !rows.some((row) => areAlike(line, row))) return true;
  const fields = fieldsOf(line);
  const singles = fields.filter((field) => field.length === 1).length;
  const ends = [marks[0], marks[marks.length - 1]];
  if (ends.some((mark) => characters.has(mark) && /\W/.test(mark))) return false;
  return singles * 2 < fields.length || (singles === 1 && !/[\t;,]/.test(line));
}

/** Prose, its underline, or a line of mostly unknown characters that is not shaped like a row. */
export function isTitle(line: string, above: string, neighbors: Lines, legend: Legend): boolean {
  if (isProse(line, neighbors, legend)) return true;
  const rows = rowsAmong(neighbors, legend);
  if (line.length > MAX_LINE || rows.length + neighbors.length === 0) return false;
  const isLikeRow = neighbors[0] === rows[0] && rows.some((row) => areAlike(line, row));
  const isUnderline = /^(?:-+|=+)$/.test(line) && line.length === above.length;
  if (isUnderline && !legend.has(line[0]) && !rows.some((row) => row.includes(line[0]))) {
    return line[0] === '-' || !isLikeRow;
  }
  if (/^\d+ ?[x×] ?\d+$/.test(line)) return !isLikeRow || !/x/i.test(rows.join(''));
  // Several spaces in a row are squares, rather than the gaps between words.
  const marks = line.trim().includes('  ') ? [...line.trim()] : marksIn(line, legend);
  const unknown = countUnknown(marks, legend);
  return !isLikeRow && unknown >= 2 && unknown * 2 >= marks.length;
}

/** The whole numbers on a line that has nothing else, and is no row of a matrix. */
export function numbersIn(line: string, neighbors: Lines, legend: Legend): number[] | undefined {
  const fields = fieldsOf(line);
  if (fields.length > 8 || !fields.every((field) => /^(?:0|[1-9]\d*)$/.test(field))) return;
  const rows = rowsAmong(neighbors, legend);
  const isDrawn =
    legend.get(fields[0][0]) === 'wall' && /\d\d/.test(line) && line.length === rows[0]?.length;
  const isSpaced = fields.length > 1 && !/[\t;,]/.test(line);
  const alike = rows.filter(
    (row) => areAlike(line, row) && (!isSpaced || fieldsOf(row).length === fields.length),
  );
  let isRow = alike.length * 2 >= rows.length || (fields.length === 1 && fields[0].length > 4);
  // Over two columns, only its digits and theirs tell a size such as "3 2" from a row.
  if (fields.length === 2)
    isRow &&=
      countUnknown(fields, legend) === 0 &&
      findAny(rows.join('').replace(/\d\./g, ''), '#█=X*%$._O', legend) === Infinity;
  isRow ||= isDrawn;
  return isRow ? undefined : fields.map(Number);
}

/**
 * Looks for the labels of a data frame. A `'header'` can be dropped. Labels are `'unclear'` if they
 * could be squares, or if the rows have an index.
 *
 *      ,0,1,2      the header
 *     0,0,1,0      each row begins with its index
 *     1,0,1,0
 */
export function findLabels(line: string, neighbors: Lines, legend: Legend) {
  const rows = neighbors.filter((row) => !isBlank(row, legend)).map(fieldsOf);
  const index = rows.map((row) => (row.length > 1 ? row[0] : ''));
  const fields = fieldsOf(line);
  const isRuler = /^\s*0?123\d+\s*$/.test(line);
  const names = isRuler ? [...fields[0]] : fields.slice(fields[0] === '' ? 1 : 0);

  // Over an index, a header has a gap or a word such as "id".
  const hasGap =
    names.length === rows[0]?.length - 1 && (areCounting(names) || hasWord(line, legend));
  if (hasGap || /^(?:id|index|unnamed.*)$/i.test(fields[0])) {
    if (areCounting(index)) return 'unclear';
  }
  if (areCounting([fields[0], ...index]) && countUnknown([fields[0], ...index], legend) > 0)
    return 'unclear';
  if (!areCounting(names) || countUnknown(names, legend) === 0) return undefined;
  if (!isRuler && names.length !== rows[0]?.length) return undefined;
  return countUnknown(names, legend) * 2 >= names.length ? 'header' : 'unclear';
}

/** Whether labels run 0, 1, 2 or 1, 2, 3, maybe after a name as in `row1`; or else A, B, C. */
function areCounting(labels: Lines): boolean {
  const [, name, first] = /^([a-z_ ]{0,9})([01])$/i.exec(labels[0]) ?? [];
  const isNext = (label: string, at: number): boolean =>
    /^a$/i.test(labels[0])
      ? label === String.fromCharCode(labels[0].charCodeAt(0) + at) && labels.length > 2
      : label === `${name}${Number(first) + at}` || label === `${(Number(first) + at) % 10}`;
  return labels.length > 1 && labels.every(isNext);
}

/** A word has three or more different letters, none thrice, a vowel, and one that is unknown. */
function hasWord(line: string, legend: Legend): boolean {
  const isWord = (word: string): boolean =>
    word.length <= 20 &&
    new Set(word).size >= (/\p{Lo}/u.test(word) ? 2 : 3) &&
    !/(.).*\1.*\1/.test(word) &&
    /[aeiouy]|[^a-z]/i.test(word) &&
    [...word].some((letter) => !isKnown(letter, legend));
  return line.length <= MAX_LINE && (line.match(WORD)?.some(isWord) ?? false);
}

function rowsAmong(lines: Lines, legend: Legend): string[] {
  return lines.filter(
    (line) => !(isBlank(line, legend) || COMMENT.test(line) || hasWord(line, legend)),
  );
}

/** Whether two lines have as many fields or, without separators, as many characters. */
function areAlike(line: string, row: string): boolean {
  const separator = /[\t;,]/.exec(line.trim() + row.trim())?.[0];
  const count = (text: string): number =>
    separator ? text.split(separator, MAX_LINE).length : [...text.trim().slice(0, MAX_LINE)].length;
  if (count(line) === count(row) || (!separator && line.length === row.length)) return true;
  // Trailing separators, and the padding of numbers, may differ from row to row.
  const { length } = fieldsOf(line);
  if (length === 1 || length !== fieldsOf(row).length) return false;
  return separator ? count(line) > 1 && count(row) > 1 : /[\d"]/.test(row);
}

/** A rough split, without quotes, parentheses or blank fields at the end. */
function fieldsOf(line: string): string[] {
  const plain = line.slice(0, MAX_LINE).replace(/["()]/g, '');
  const separator = /[;,]/.exec(plain)?.[0] ?? (plain.trim().includes('\t') ? '\t' : undefined);
  const fields = separator ? plain.split(separator) : plain.trim().split(/ +/);
  while (fields.length > 1 && fields.at(-1)?.trim() === '') fields.pop();
  return fields.map((field) => field.trim());
}

/** The characters of a line, less spaces, separators and quotes. */
function marksIn(line: string, legend: Legend): string[] {
  return [...line].filter((mark) => !isBlank(mark, legend));
}

/** Bytes that could not be decoded might be walls, so they are not counted. */
function countUnknown(fields: Lines, legend: Legend): number {
  return fields.filter((field) => field !== '\ufffd' && !isKnown(field, legend)).length;
}
