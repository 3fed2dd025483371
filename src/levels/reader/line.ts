import { findAny, isKnown, type Legend } from './dialects.js';

/** No title is longer, and no more of a row is needed to judge it. */
const MAX_LINE = 16_384;
const COMMENT = /^[\s,;]*"?\/\/|^\s*```\w*\s*$/;
/** "Maze" or "maze"; "MAZE", but not inside a row of hex digits; a script that has no cases. */
const WORD = /\p{Lu}?\p{Ll}{2,}|(?<![\d\p{Lu}])\p{Lu}{3,}(?!\d*\p{Lu})|\p{Lo}{2,}/gu;
/** The signs of a Markdown heading, and the number that ends a title. */
const TRIMMINGS = /^#+ (?!.*#)|(?<=\p{L} )\d+$/gu;
const PAIR = /^\s*(\d{1,8})(?: +| *[,;\t] *)(\d{1,8})[\s,;]*$/;
/** A line such as `Rows = 4`. */
const SETTING = /^\s*\p{L}[\p{L}_ ]*[:=]\s*\w+\s*$/u;

export function isComment(text: string, legend: Legend): boolean {
  return COMMENT.test(text) && !legend.has('/') && !legend.has('`');
}

/** Whether the text has only spaces, separators and quotes. */
export function isBlank(text: string, legend: Legend): boolean {
  const isSquare = (mark: string): boolean => legend.has(mark) && text.includes(mark);
  return !/[^ \t,;"]/.test(text) && ![...',;"'].some(isSquare);
}

/**
 * A line that may be a row, judged beside the next few lines toward the middle of the file. In
 * doubt it is a row: a wrong row is refused later, but a dropped row would be a silent misread.
 */
export class Line {
  readonly #text: string;
  readonly #fields: string[];
  readonly #legend: Legend;
  /** The neighbors that are not blank, and those of them that have no words. */
  readonly #neighbors: string[];
  readonly #rows: string[];
  readonly #next: string | undefined;

  constructor(text: string, neighbors: readonly string[], legend: Legend) {
    this.#text = text.slice(0, MAX_LINE);
    this.#fields = fieldsOf(this.#text);
    this.#legend = legend;
    const lines = neighbors.map((line) => line.slice(0, MAX_LINE));
    this.#neighbors = lines.filter((line) => !isBlank(line, legend));
    this.#rows = this.#neighbors.filter((line) => !this.#hasWords(line));
    // A size under a title shows nothing of what the rows look like.
    const [first, second = first] = this.#rows;
    if (PAIR.test(first) && !PAIR.test(second) && !PAIR.test(this.#text)) this.#rows.shift();
    this.#next = lines[0];
  }

  /** A comment, or words that are not part of a row, as they are in `#exit#` or `start,0,1`. */
  isProse(): boolean {
    const text = this.#text;
    if (!this.#hasWords(text)) return false;
    if (COMMENT.test(text)) return true;
    const inRows = new Set(this.#rows.join(''));
    const marks = this.#marksIn(text.replace(TRIMMINGS, ''));
    const shared = marks.filter((mark) => inRows.has(mark)).length;
    if (shared * (this.#countUnknown(marks) > 1 ? 2 : 3) >= marks.length) return false;
    if (SETTING.test(text) && !inRows.has('=')) return true;
    if (!text.trim().includes('  ') && !this.#rows.some((row) => areAlike(text, row))) return true;
    // It has the shape of a row, so a wall at either end, or fields that are squares, make it one.
    const isWall = (mark = ''): boolean => inRows.has(mark) && /\W/.test(mark);
    if (isWall(marks[0]) || isWall(marks.at(-1))) return false;
    // Between spaces, an unknown digit is more likely part of a title such as "rows 3 columns 4".
    const isSquare = (field: string): boolean =>
      /[\t;,]/.test(text) ? field.length === 1 : inRows.has(field) || isKnown(field, this.#legend);
    const squares = this.#fields.filter(isSquare).length;
    return squares * 2 < this.#fields.length || /^\S+ \d$/.test(text);
  }

  /** Prose, its underline, `5x3`, or mostly unknown characters in another shape than a row's. */
  isTitle(above = ''): boolean {
    const text = this.#text;
    if (this.isProse()) return true;
    if (text === '#' && above.startsWith('# ')) return this.#rows.some((row) => row.length > 1);
    const isLikeRow = this.#next === this.#rows[0] && this.#rows.some((row) => areAlike(text, row));
    const inRows = (character: string): boolean => this.#rows.join('').includes(character);
    const isUnderline =
      /^(?:-+|=+)$/.test(text) && text.length === above.length && /\p{L}/u.test(above);
    if (isUnderline && !inRows(text[0]) && !(isLikeRow && isKnown(text[0], this.#legend)))
      return true;
    if (/^\d+ ?[x×] ?\d+$/.test(text)) return !isLikeRow || ![...text].some(inRows);
    // Several spaces in a row are squares, rather than the gaps between words.
    const marks = text.trim().includes('  ') ? [...text.trim()] : this.#marksIn(text);
    const unknown = this.#countUnknown(marks);
    return !isLikeRow && unknown >= 2 && unknown * 2 >= marks.length;
  }

  /** Its whole numbers, if it has nothing else and is no row. A size may stand only at the top. */
  numbers(mayBeSize: boolean): number[] | undefined {
    const [text, rows] = [this.#text, this.#rows];
    const pair = PAIR.exec(text)?.slice(1);
    const fields = pair ?? this.#fields;
    const isNumber = (field: string): boolean => /^(?:0|[1-9]\d{0,7})$/.test(field);
    if (!pair && (fields.length > 8 || !fields.every(isNumber))) return;
    // Where the legend makes spaces squares, ones and spaces are a drawing.
    const isOverDrawing = text.length === rows[0]?.length && /^[\w ]+$/.test(rows[0]);
    const isDrawn = this.#legend.has(' ') && /^\t*[012 ]+$/.test(text);
    if (isDrawn && (!mayBeSize || !pair || isOverDrawing)) return;
    // A long run of digits is a row, and so are runs of a digit that the legend calls a wall.
    const isWall = /(\d)\1/.test(text) && this.#legend.get(fields[0][0]) === 'wall';
    if (/^\s*\d{5,}\s*$/.test(text) || (isWall && text.length === rows[0]?.length)) return;
    const hasAsManyFields = (row: string): boolean =>
      /[\t;,]/.test(text) || fieldsOf(row).length === fields.length;
    const alike = rows.filter((row) => areAlike(text, row) && hasAsManyFields(row));
    // Over two columns, a size such as "3 2" has the shape of a row, and other signs must tell.
    const isMatrix = findAny(rows.join('').replace(/\d\./g, ''), '#█=X*%$._O', this.#legend) < 0;
    const isSecondMarker = (field: string): boolean =>
      /start|finish/.test(`${this.#legend.get(field)}`) && rows.join('').includes(field);
    const isNoRow = !isMatrix || this.#countUnknown(fields) > 0 || fields.some(isSecondMarker);
    const lacksLastComma = mayBeSize && /\d$/.test(text) && /^[^,;]+([,;])[^,;]+\1$/.test(rows[0]);
    const isSize = fields.length === 2 && (isNoRow || this.#next === '' || lacksLastComma);
    return isSize || alike.length * 2 < rows.length ? fields.map(Number) : undefined;
  }

  /**
   * Looks for the labels of a data frame. A `'header'` can be dropped. Labels are `'unclear'` if
   * they could be squares, or if the rows have an index.
   *
   *      ,0,1,2      the header, with a gap over the index
   *     0,0,1,0      each row begins with its index
   *     1,0,1,0
   */
  labels(): 'header' | 'unclear' | undefined {
    const [corner, ...rest] = this.#fields;
    const rows = this.#neighbors.map(fieldsOf);
    const index = rows.map((row) => (row.length > 1 ? row[0] : ''));
    const isRuler = /^\s*0?123\d+\s*$/.test(this.#text);
    const names = isRuler ? [...corner] : corner === '' ? rest : this.#fields;
    const hasNames = corner === '' && !this.#text.startsWith('; ') && this.#hasWords(this.#text);
    const isHeader = areCounting(names) || hasNames;
    const hasGap = isHeader && names.length === rows[0]?.length - 1;
    const isOverIndex = hasGap || /^(?:id|index|row|unnamed.*)$/i.test(corner);
    if (isOverIndex && (areCounting(index) || `${index}` === '0')) return 'unclear';
    const column = [corner, ...index];
    if (areCounting(column) && this.#countUnknown(column) > 0) return 'unclear';

    const unknown = areCounting(names) ? this.#countUnknown(names) : 0;
    if (unknown === 0 || !(isRuler || names.length === rows[0]?.length)) return undefined;
    return unknown * 2 >= names.length ? 'header' : 'unclear';
  }

  /** A word has varied letters, among them a vowel and one that no dialect knows. */
  #hasWords(text: string): boolean {
    if (isComment(text, this.#legend)) return true;
    const isWord = (word: string): boolean =>
      word.length <= 20 &&
      new Set(word).size >= (/\p{Lo}/u.test(word) ? 2 : 3) &&
      (new Set(word).size >= 5 || !/(.).*\1.*\1/.test(word)) &&
      /[aeiouy]|[^a-z]/i.test(word) &&
      this.#countUnknown([...word]) > 0;
    return text.match(WORD)?.some(isWord) ?? false;
  }

  #marksIn(text: string): string[] {
    return [...text].filter((mark) => !isBlank(mark, this.#legend));
  }

  /** Bytes that could not be decoded might be walls, so they are not counted. */
  #countUnknown(fields: readonly string[]): number {
    return fields.filter((field) => field !== '\ufffd' && !isKnown(field, this.#legend)).length;
  }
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

/** Whether two lines have as many fields or, without separators, as many characters. */
function areAlike(line: string, row: string): boolean {
  const separator = /[\t;,]/.exec(line.trim() + row.trim())?.[0];
  const count = (text: string): number =>
    (separator ? text.split(separator) : [...text.replace(/"|(?<=\d)\.0+/g, '').trim()]).length;
  if (
    count(line) === count(row) ||
    (!separator && line.length === row.length && !/^["\t]/.test(row))
  )
    return true;
  // Trailing separators, and the padding of numbers, may differ from row to row.
  const { length } = fieldsOf(line);
  if (length === 1 || length !== fieldsOf(row).length) return false;
  return separator ? count(line) > 1 && count(row) > 1 : /[\d"]/.test(row);
}

/** A rough split, without quotes, parentheses or blank fields at the end. */
function fieldsOf(line: string): string[] {
  const plain = line.replace(/["()]/g, '');
  const separator = /[;,]/.exec(plain)?.[0] ?? /\t/.exec(plain.trim())?.[0];
  const fields = separator ? plain.split(separator) : plain.trim().split(/ +/);
  while (fields.length > 1 && fields.at(-1)?.trim() === '') fields.pop();
  return fields.map((field) => field.trim());
}
