/**
 * Guesses whether a line is a title or a row. Doubt favors a row: a wrong row is refused later, but
 * a dropped row would be a silent misread.
 */
import { isKnown } from '../dialects.js';
import {
  areAlike,
  COMMENT,
  countUnknown,
  hasWords,
  marksIn,
  nextFields,
  type Sample,
} from './sample.js';

type Rule = readonly [applies: (line: Sample) => boolean, verdict: 'title' | 'row'];

/** For a line with words. The first rule that applies decides. If none does, it is a title. */
const RULES: readonly Rule[] = [
  [hasMarksOfRows, 'row'], //        #exit#          over #S   #
  [hasWordsForSquares, 'row'], //    wall,wall,door  over 0,0,0
  [isNamedRow, 'row'], //            north,0,1       over south,1,0
  [isSetting, 'title'], //           Rows = 4
  [hasOtherShape, 'title'], //       Level one!      over #####
  [hasWallAtEnd, 'row'], //          #tip!?          over ######
  [isNameAndDigit, 'title'], //      Map 1           over 0 1
  [isMostlySquares, 'row'], //       start,3,4       over 0,0,0
];

/** Whether the line has words that are not part of a row. Only such a line may follow the grid. */
export function isProse(line: Sample): boolean {
  if (!hasWords(line.text, line.legend)) return false;
  return COMMENT.test(line.text) || RULES.find(([applies]) => applies(line))?.[1] !== 'row';
}

/** Above the grid, a title may also have no words. `above` is the line before it. */
export function isTitle(line: Sample, above: string): boolean {
  if (isProse(line) || isEmptyRemark(line, above) || isUnderline(line, above)) return true;
  // `5x3` is a size, unless the rows are like `1x1`.
  if (/^\d+ ?[x×] ?\d+$/.test(line.text)) {
    return !isLikeRow(line) || ![...line.text].some((mark) => line.inRows.has(mark));
  }
  return isOrnament(line);
}

/** A third of the line's characters are also in the rows. If several are unknown, half must be. */
function hasMarksOfRows(line: Sample): boolean {
  const marks = ownMarks(line);
  const shared = marks.filter((mark) => line.inRows.has(mark)).length;
  return shared * (countUnknown(marks, line.legend) > 1 ? 2 : 3) >= marks.length;
}

/** A header has each word once. A word that is repeated, as in `wall,wall`, is a square. */
function hasWordsForSquares(line: Sample): boolean {
  const { fields, isSeparated } = line;
  const row = nextFields(line);
  const words = [...fields, ...row].filter((field) => /^\p{L}{2}/u.test(field));
  return isSeparated && row.length === fields.length && new Set(words).size < words.length;
}

/** Every line has a word, as in `north,0,1`. Then a line is a row if most fields are squares. */
function isNamedRow(line: Sample): boolean {
  const { text, isSeparated, neighbors, rows } = line;
  if (!isSeparated || neighbors.length === 0 || rows.length > 0) return false;
  return areAlike(text, neighbors[0]) && isMostlySquares(line);
}

function isSetting({ text, inRows }: Sample): boolean {
  return /^\s*\p{L}[\p{L}_ ]*[:=]\s*\w+\s*$/u.test(text) && !inRows.has('=');
}

function hasOtherShape({ text, rows }: Sample): boolean {
  return !hasWideGap(text) && !rows.some((row) => areAlike(text, row));
}

function hasWallAtEnd(line: Sample): boolean {
  const marks = ownMarks(line);
  return [marks[0], marks.at(-1)].some((mark = '') => line.inRows.has(mark) && /\W/.test(mark));
}

function isNameAndDigit({ text }: Sample): boolean {
  return /^\S+ \d$/.test(text);
}

function isMostlySquares({ fields, isSeparated, inRows, legend }: Sample): boolean {
  // Between spaces, an unknown digit is more likely part of a title such as `rows 3 columns 4`.
  const isSquare = (field: string): boolean =>
    isKnown(field, legend) || (isSeparated ? field.length === 1 : inRows.has(field));
  return fields.filter(isSquare).length * 2 >= fields.length;
}

/** `#` under `# My maze`, unless the grid is one square wide */
function isEmptyRemark({ text, rows }: Sample, above: string): boolean {
  return text === '#' && above.startsWith('# ') && rows.some((row) => row.length > 1);
}

/** `=======` under `Level 1`, unless it could be the top wall */
function isUnderline(line: Sample, above: string): boolean {
  const { text, inRows, legend } = line;
  const fits = /^(?:-+|=+)$/.test(text) && text.length === above.length && /\p{L}/u.test(above);
  return fits && !inRows.has(text[0]) && !(isLikeRow(line) && isKnown(text[0], legend));
}

/** `~*~*~` over `###`: mostly unknown characters, in another shape than a row's */
function isOrnament(line: Sample): boolean {
  const { text, fields, legend } = line;
  // A negative number or a long symbol of the legend shows a row, even one of the wrong length.
  const isSymbol = (field: string): boolean => /^-\d+$/.test(field) || legend.has(field);
  if (fields.some((field) => field.length > 1 && isSymbol(field))) return false;
  if (hasWords(text, legend) && hasWordsForSquares(line)) return false;
  const marks = hasWideGap(text) ? [...text.trim()] : marksIn(text, legend);
  const unknown = countUnknown(marks, legend);
  return !isLikeRow(line) && unknown >= 2 && unknown * 2 >= marks.length;
}

/** Whether a row comes straight after it, and it has the shape of one. */
function isLikeRow({ text, next, rows }: Sample): boolean {
  // A row of a line drawing may spell a word: `|key|`.
  return (next === rows[0] || next?.[0] === '|') && rows.some((row) => areAlike(text, row));
}

/** Several spaces together are squares, rather than the gap between two words. */
function hasWideGap(text: string): boolean {
  return text.trim().includes('  ');
}

/** Its marks, less those that any title may have: the `##` and the `2` of `## Stage 2`. */
function ownMarks({ text, legend }: Sample): string[] {
  return marksIn(text.replace(/^#+ (?!.*#)/, '').replace(/(\p{L} )\d+$/u, '$1'), legend);
}
