/**
 * Tells rows from the other lines of a file. A line is judged beside its `neighbors`, the next few
 * lines toward the middle of the file. In doubt it is a row: a wrong row is refused later, but a
 * dropped row would be a silent misread.
 */
import { isKnown, type Legend } from './dialects.js';

/** No title is longer, and no more of a row is needed to judge it. */
const MAX_LINE = 65_536;
const COMMENT = /^[\s,;]*"?\/\/|^\s*```\w*\s*$|^\s*\d+ ?[x×] ?[1-9]\d*[\s,;]*$/;

/** Whether the line has only spaces, separators and quotes. */
export function isBlank(line: string, legend: Legend): boolean {
  return (
    !/[^ \t,;"]/.test(line) && ![...',;"'].some((mark) => legend.has(mark) && line.includes(mark))
  );
}

/** A comment, or words that are not made mostly of the characters of the rows. */
export function isProse(line: string, neighbors: readonly string[], legend: Legend): boolean {
  if (/^[\s,;]*"?\/\/|^\s*```\w*\s*$/.test(line) && !legend.has('/') && !legend.has('`'))
    return true;
  if (!hasWord(line, legend)) return false;
  const rows = rowsAmong(neighbors, legend).join('');
  const marks = marksIn(line, legend);
  const shared = new Set([...new Set(marks)].filter((mark) => rows.includes(mark)));
  return marks.filter((mark) => shared.has(mark)).length * 2 <= marks.length;
}

/** Prose, its underline, or a line of mostly unknown characters that is not shaped like a row. */
export function isTitle(
  line: string,
  previous: string | undefined,
  neighbors: readonly string[],
  legend: Legend,
): boolean {
  if (isProse(line, neighbors, legend)) return true;
  if (line.length > MAX_LINE) return false;
  const rows = rowsAmong(neighbors, legend);
  const isShapedLikeRow = neighbors[0] === rows[0] && rows.some((row) => areAlike(line, row));
  if (/^(?:-+|=+)$/.test(line) && line.length === previous?.length && !legend.has(line[0])) {
    if (!rows.join('').includes(line[0]) && (line[0] === '-' || !isShapedLikeRow)) return true;
  }
  if (isShapedLikeRow) return false;
  // Several spaces in a row are squares, rather than the gaps between words.
  const marks = line.trim().includes('  ') ? [...line.trim()] : marksIn(line, legend);
  const foreign = marks.filter((mark) => !isKnown(mark, legend) && mark !== '\ufffd').length;
  return (foreign >= 2 && foreign * 2 >= marks.length) || COMMENT.test(line);
}

/** The whole numbers on a line that has nothing else, and is no row of a matrix. */
export function numbersIn(
  line: string,
  neighbors: readonly string[],
  legend: Legend,
): number[] | undefined {
  const fields = line.length > 100 ? [''] : fieldsOf(line);
  if (!fields.every((field) => /^(?:0|[1-9]\d{0,7})$/.test(field))) return undefined;
  const rows = rowsAmong(neighbors, legend);
  const isUsual = rows.filter((row) => areAlike(line, row)).length * 2 >= rows.length;
  const areSquares = fields.every((field) => field.length === 1 && isKnown(field, legend));
  const isWall = [...fields.join('')].every((digit) => legend.get(digit) === 'wall');
  let isRow = isUsual || areSquares;
  if (fields.length === 1) isRow = isUsual || fields[0].length > 4;
  if (fields.length === 2)
    isRow = isUsual && (areSquares || (isWall && line.length === rows[0]?.length));
  return isRow ? undefined : fields.map(Number);
}

/**
 * Looks for the labels of a data frame. A `'header'` can be dropped, but labels are `'unclear'` if
 * they could be squares, or stand before the rows.
 *
 *      ,0,1,2      the header
 *     0,0,1,0      each row begins with its index
 *     1,0,1,0
 */
export function findLabels(
  line: string,
  neighbors: readonly string[],
  legend: Legend,
): 'header' | 'unclear' | undefined {
  const countUnknown = (labels: string[]): number =>
    areCounting(labels)
      ? labels.filter((label) => label.length > 1 || !isKnown(label, legend)).length
      : -1;
  const rows = neighbors.filter((row) => !isBlank(row, legend)).map(fieldsOf);
  const index = rows.map((row) => (row.length > 1 ? row[0] : ''));
  const fields = fieldsOf(line);
  const names = fields[0] === '' ? fields.slice(1) : fields;
  const unknownNames = countUnknown(names);
  // A header has no label for the index, or a word such as "id".
  const isOverIndex =
    names.length === rows[0]?.length - 1
      ? unknownNames >= 0 || hasWord(line, legend)
      : /^(?:id|index|unnamed.*)$/i.test(fields[0]);
  if (isOverIndex ? areCounting(index) : countUnknown([fields[0], ...index]) > 0) return 'unclear';
  if (unknownNames <= 0 || names.length !== rows[0]?.length || /^\d\D+\d$/.test(line.trim()))
    return undefined;
  return unknownNames > 1 ? 'header' : 'unclear';
}

/** Whether labels run 0, 1, 2 or 1, 2, 3, maybe after a name as in `row1`; or else A, B, C. */
function areCounting(labels: readonly string[]): boolean {
  const [, name, first] = /^(\D{0,9})([01])$/.exec(labels[0]) ?? [];
  const isLetter = /^a$/i.test(labels[0]) && labels.length > 2;
  const expected = (at: number): string =>
    isLetter ? String.fromCharCode(labels[0].charCodeAt(0) + at) : `${name}${Number(first) + at}`;
  return labels.length > 1 && labels.every((label, at) => label === expected(at));
}

/** Whether the line has a word: three or more letters, varied, with a vowel and an unknown one. */
function hasWord(line: string, legend: Legend): boolean {
  const words =
    line.length > MAX_LINE ? null : line.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}|\p{Lo}{3,}/gu);
  return (words ?? []).some(
    (word) =>
      word.length <= 20 &&
      new Set(word).size >= 3 &&
      !/(.).*\1.*\1/.test(word) &&
      /[aeiouy]|[^a-z]/i.test(word) &&
      [...word].some((letter) => !isKnown(letter, legend)),
  );
}

function rowsAmong(neighbors: readonly string[], legend: Legend): string[] {
  return neighbors.filter(
    (line) => !isBlank(line, legend) && !hasWord(line, legend) && !COMMENT.test(line),
  );
}

/** Whether two lines have as many fields, or without separators as many characters. */
function areAlike(line: string, row: string): boolean {
  const separator = /[\t;,]/.exec(line.trim() + row.trim())?.[0];
  const count = (text: string): number => text.split(separator ?? '', MAX_LINE).length;
  const [fields, others] = [fieldsOf(line).length, fieldsOf(row).length];
  if (separator !== undefined)
    return count(line) === count(row) || (fields === others && count(line) > 1 && count(row) > 1);
  return (
    line.length === row.length ||
    [...line.trim()].length === [...row.trim().slice(0, MAX_LINE)].length ||
    (fields === others && fields > 1)
  );
}

/** A rough split, without quotes, parentheses or blank fields at the end. */
function fieldsOf(line: string): string[] {
  const plain = line.slice(0, MAX_LINE).replace(/["()]/g, '');
  const separator = /[;,]/.exec(plain)?.[0] ?? (plain.includes('\t') ? '\t' : undefined);
  const fields = separator
    ? plain.split(separator).map((field) => field.trim())
    : plain.trim().split(/ +/);
  while (fields.length > 1 && fields.at(-1) === '') fields.pop();
  return fields;
}

/** The characters of a line, less spaces, separators and quotes. */
function marksIn(line: string, legend: Legend): string[] {
  return [...line].filter((mark) => mark !== ' ' && !isBlank(mark, legend));
}
