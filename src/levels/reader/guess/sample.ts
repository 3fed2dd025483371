/** What the rules in titles.ts and headings.ts know about the line that they judge. */
import { isKnown, type Legend } from '../dialects.js';

/** No title is longer, and no more of a row is needed to judge it. */
const MAX_LINE = 16_384;
/** `// a note`, or half a Markdown fence */
export const COMMENT = /^[\s,;]*"?\/\/|^\s*```\w*\s*$/;
/** `5 3` or `5,3,,` */
export const PAIR = /^\s*(\d{1,8})(?: +| *[,;\t] *)(\d{1,8})[\s,;]*$/;
/** `Maze`, `maze`, or `迷路` in a script that has no cases */
const WORD = /\p{Lu}?\p{Ll}{2,}|\p{Lo}{2,}/gu;
/** `MAZE`, but not inside a row of hex digits such as `9ACE3D` */
const WORD_IN_CAPITALS = /(?:^|[^\d\p{Lu}])(\p{Lu}{3,})(?!\d*\p{Lu})/gu;

/** A line near the edge of a file, beside the next few lines toward its middle. */
export interface Sample {
  readonly text: string;
  readonly fields: readonly string[];
  /** Whether it has a tab, a semicolon or a comma. */
  readonly isSeparated: boolean;
  readonly legend: Legend;
  /** The very next line. */
  readonly next: string | undefined;
  /** The next lines that are not blank. */
  readonly neighbors: readonly string[];
  /** The neighbors that have no words, and so show what a row looks like. */
  readonly rows: readonly string[];
  /** The characters of those rows. */
  readonly inRows: ReadonlySet<string>;
}

export function sampleOf(line: string, nextLines: readonly string[], legend: Legend): Sample {
  const [text, ...lines] = [line, ...nextLines].map((each) => each.slice(0, MAX_LINE));
  const neighbors = lines.filter((each) => !isBlank(each, legend));
  const rows = neighbors.filter((each) => !hasWords(each, legend));
  // A size under a title shows nothing of what the rows look like.
  const [first, second = first] = rows;
  if (PAIR.test(first) && !PAIR.test(second) && !PAIR.test(text)) rows.shift();
  const inRows = new Set(rows.join(''));
  const [fields, isSeparated] = [fieldsOf(text), /[\t;,]/.test(text)];
  return { text, fields, isSeparated, legend, next: lines[0], neighbors, rows, inRows };
}

/** The fields of the nearest row or, where all the neighbors have words, of the nearest of those. */
export function nextFields({ rows, neighbors }: Sample): string[] {
  return fieldsOf(rows[0] ?? neighbors[0] ?? '');
}

export function isComment(line: string, legend: Legend): boolean {
  const isSquare = legend.has('/') || legend.has('`') || (legend.has('//') && line.includes('/'));
  return COMMENT.test(line) && !isSquare;
}

/** `, ,""` has only spaces, separators and quotes. */
export function isBlank(line: string, legend: Legend): boolean {
  const isSquare = (mark: string): boolean => legend.has(mark) && line.includes(mark);
  return line === '' || (!/[^ \t\n,;"]/.test(line) && ![...',;"'].some(isSquare));
}

/** `Level 1` has a word. `SAFE`, `wwwl` and a row of the legend's own `wall,floor` have none. */
export function hasWords(line: string, legend: Legend): boolean {
  if (isComment(line, legend)) return true;
  const capitals = Array.from(line.matchAll(WORD_IN_CAPITALS), (match) => match[1]);
  const words = [...(line.match(WORD) ?? []), ...capitals];
  return words.some((word) => isWord(word, legend)) && countUnknown(fieldsOf(line), legend) > 0;
}

/** Whether the legend's symbols of several characters show that the line is a row. */
export function hasLongSymbol(line: Sample): boolean {
  const { text, fields, rows, legend } = line;
  // `wall,lava` over `0,0`, where the legend has `wall`; or `10` over `0`, where it has `10`
  const seen = fields.length === 1 && /^\d+$/.test(fields[0]) ? [...fields, ...rows] : fields;
  const isLong = (symbol: string): boolean => symbol.length > 1 && legend.has(symbol);
  if (nextFields(line).length === fields.length && seen.some(isLong)) return true;
  // `wall.wall` has nothing else that is unknown. But `10 10` and `10x10` may be a size.
  const long = [...legend.keys()].filter((key) => /^../u.test(key) && text.includes(key));
  const rest = long.reduce((left, key) => left.replaceAll(key, ''), text);
  return rest !== text && /[^\d\s,;x×]/.test(text) && !countUnknown(marksIn(rest, legend), legend);
}

/** A word has varied letters, among them a vowel and one that no dialect knows. */
function isWord(word: string, legend: Legend): boolean {
  if (word.length > 20) return false;
  const letters = new Set(word).size;
  const hasLetterThrice = /(.).*\1.*\1/.test(word);
  const isVaried = letters >= (/\p{Lo}/u.test(word) ? 2 : 3) && (letters >= 5 || !hasLetterThrice);
  return isVaried && /[aeiouy]|[^a-z]/i.test(word) && countUnknown([...word], legend) > 0;
}

/** The characters that are not blank. */
export function marksIn(text: string, legend: Legend): string[] {
  return [...text].filter((mark) => !isBlank(mark, legend));
}

/** Bytes that could not be decoded might be walls, so they are not counted. */
export function countUnknown(symbols: readonly string[], legend: Legend): number {
  return symbols.filter((symbol) => symbol !== '\ufffd' && !isKnown(symbol, legend)).length;
}

/** Whether two lines have as many fields or, without separators, as many characters. */
export function areAlike(line: string, row: string): boolean {
  const separator = /[\t;,]/.exec(line.trim() + row.trim())?.[0];
  const squaresOf = (text: string): string[] =>
    separator ? text.split(separator) : [...text.replace(/"|(\d)\.0+/g, '$1').trim()];
  const counts = [squaresOf(line).length, squaresOf(row).length];
  if (counts[0] === counts[1]) return true;
  // A drawing's row may begin or end with spaces.
  if (!separator && line.length === row.length && !/^["\t]/.test(row)) return true;
  // Trailing separators, and the padding of numbers, may differ from row to row.
  const { length } = fieldsOf(line);
  if (length === 1 || length !== fieldsOf(row).length) return false;
  return separator ? Math.min(...counts) > 1 : /[\d"]/.test(row);
}

/** A rough split, without quotes, parentheses or blank fields at the end. */
export function fieldsOf(line: string): string[] {
  const plain = line.replace(/["()]/g, '');
  const separator = /[;,]/.exec(plain)?.[0] ?? /\t/.exec(plain.trim())?.[0];
  const fields = separator ? plain.split(separator) : plain.trim().split(/ +/);
  while (fields.length > 1 && fields.at(-1)?.trim() === '') fields.pop();
  return fields.map((field) => field.trim());
}
