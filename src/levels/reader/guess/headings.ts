/**
 * Guesses whether a line beside the grid gives its size or coordinates, or has a table's labels.
 *
 *      ,0,1,2      the header, with a gap over the index
 *     0,0,1,0      each row begins with its index
 */
import { findAny } from './dialect.js';
import { areAlike, countUnknown, fieldsOf, hasWords, PAIR, type Sample } from './sample.js';

/** Its numbers, if it has nothing else and is no row. A size may stand only at the very top. */
export function numbersIn(sample: Sample, mayBeSize: boolean): number[] | undefined {
  const pair = PAIR.exec(sample.text)?.slice(1);
  const line = { ...sample, fields: pair ?? sample.fields };
  const isNumber = (field: string): boolean => /^(?:0|[1-9]\d{0,7})$/.test(field);
  if (!pair && (line.fields.length > 8 || !line.fields.every(isNumber))) return undefined;
  if (isDrawnInDigits(line, mayBeSize && pair !== undefined) || isRunOfDigits(line))
    return undefined;

  // Over two columns, a size such as `3 2` has the shape of a row, and other signs must tell.
  const signs = [isOverDrawing, hasUnknownNumber, hasSecondMarker, isSetApart];
  if (mayBeSize) signs.push(lacksLastComma);
  const isPair = line.fields.length === 2 && signs.some((sign) => sign(line));
  return isPair || hasOtherShape(line) ? line.fields.map(Number) : undefined;
}

/** `1 11` is a row where the legend makes spaces squares, but `2 1` over `#,S` is a size. */
function isDrawnInDigits({ text, rows, legend }: Sample, mayBeSize: boolean): boolean {
  const fitsRows = text.length === rows[0]?.length && /^[\w ]+$/.test(rows[0]);
  return legend.has(' ') && /^\t*[012 ]+$/.test(text) && (!mayBeSize || fitsRows);
}

/** `10001` is a row, and so is `00 0` where the legend makes 0 a wall. */
function isRunOfDigits({ text, fields, rows, legend }: Sample): boolean {
  const isWall = /(\d)\1/.test(text) && legend.get(fields[0][0]) === 'wall';
  return /^\s*\d{5,}\s*$/.test(text) || (isWall && text.length === rows[0]?.length);
}

/** `1 1` over `#.#` */
function isOverDrawing({ rows, legend }: Sample): boolean {
  return findAny(rows.join('').replace(/\d\./g, ''), '#█=X*%$._O', legend) >= 0;
}

/** `3 2` over `0 1` */
function hasUnknownNumber({ fields, legend }: Sample): boolean {
  return countUnknown(fields, legend) > 0;
}

/** `3 2` over `3 0`, where the legend makes 3 the start */
function hasSecondMarker({ fields, rows, legend }: Sample): boolean {
  const isMarker = (field: string): boolean => /start|finish/.test(`${legend.get(field)}`);
  return fields.some((field) => isMarker(field) && rows.join('').includes(field));
}

/** `2 2` over an empty line */
function isSetApart({ next }: Sample): boolean {
  return next === '';
}

/** `2,2` over `0,1,` */
function lacksLastComma({ text, rows }: Sample): boolean {
  return /\d$/.test(text) && /^[^,;]+([,;])[^,;]+\1$/.test(rows[0]);
}

/** `0 0 2 2` over rows that are mostly like `0 1 0` */
function hasOtherShape({ text, fields, isSeparated, rows }: Sample): boolean {
  const hasAsManyFields = (row: string): boolean =>
    isSeparated || fieldsOf(row).length === fields.length;
  return rows.filter((row) => areAlike(text, row) && hasAsManyFields(row)).length * 2 < rows.length;
}

interface Labels {
  /** Whether the line is a header, and whether the rows begin with an index. */
  readonly hasHeader: boolean;
  readonly hasIndex: boolean;
  /** Only a header that cannot be squares is dropped without asking. */
  readonly isClear: boolean;
}

export function labelsIn(line: Sample): Labels | undefined {
  const { text, fields, legend } = line;
  const rows = line.neighbors.map(fieldsOf);
  const index = rows.map((row) => (row.length > 1 ? row[0] : ''));
  const isRuler = /^\s*0?123\d+\s*$/.test(text);
  const names = isRuler ? [...fields[0]] : fields.slice(fields[0] === '' ? 1 : 0);

  // `,0,1,2` or `id,left,right`, over rows that count 0, 1, 2
  const hasCorner =
    leavesGap(line, names, rows[0]) || /^(?:id|index|row|unnamed.*)$/i.test(fields[0]);
  if (hasCorner && (areCounting(index) || `${index}` === '0')) {
    return { hasHeader: true, hasIndex: true, isClear: false };
  }
  // `row1,0,1` over `row2,1,0`
  const column = [fields[0], ...index];
  if (areCounting(column) && countUnknown(column, legend) > 0) {
    return { hasHeader: false, hasIndex: true, isClear: false };
  }
  // `V1,V2,V3` or the ruler `012345` is clear, but `0,1,2,3` is mostly squares
  const unknown = areCounting(names) ? countUnknown(names, legend) : 0;
  if (unknown === 0 || !(isRuler || names.length === rows[0]?.length)) return undefined;
  return { hasHeader: true, hasIndex: false, isClear: unknown * 2 >= names.length };
}

/** `,0,1` and `,left,right` have one name fewer than the row `0,1,1` has fields. */
function leavesGap({ text, fields, legend }: Sample, names: string[], row?: string[]): boolean {
  const areWords = fields[0] === '' && !text.startsWith('; ') && hasWords(text, legend);
  return (areCounting(names) || areWords) && names.length + 1 === row?.length;
}

/** Whether labels run 0, 1, 2 or 1, 2, 3, maybe after a name as in `row1`; or else A, B, C. */
function areCounting(labels: readonly string[]): boolean {
  if (/^a,b,c\b/i.test(`${labels}`))
    return labels.every((label, at) => parseInt(label, 36) === at + 10);
  const [, name, first] = /^([a-z_ ]{0,9})([01])$/i.exec(labels[0]) ?? [];
  const isNext = (label: string, at: number): boolean =>
    label === `${name}${Number(first) + at}` || label === `${(Number(first) + at) % 10}`;
  return labels.length > 1 && labels.every(isNext);
}

/** Before a drawing, each character of the index is a column: three in `12 #..#`. Else 0. */
export function indexBeforeDrawing(row: string): number {
  const index = /^ *\d+ (?= *[^\d\s]{3})/.exec(row)?.[0] ?? '';
  return hasWords(row.slice(0, 99), new Map()) ? 0 : index.length;
}
