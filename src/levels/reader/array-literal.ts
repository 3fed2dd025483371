/** Finds an array of rows in JSON, or in a program in JavaScript, Python, Java, C or Rust. */
import { findCore, findWord } from './core.js';
import type { Range } from './options.js';
import type { Reading } from './reading.js';
import { trim } from './split.js';
import { Table } from './table.js';

/** Comments, and what some languages write before a row. */
const IGNORED = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#[ a-z].*|new \w+(?:\[\])+|vec!|"""|'''|,/;
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,99999}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,99999}'/;
const BRACKET_OR_WORD = /[[\](){}"']|[^\s[\](){},"']+/;
/** Such as `[(-1, 0), (1, 0), (0, -1), (0, 1)]`. */
const DIRECTIONS = /^(?=[\s\S]*-1).(?:\s*[[({] *-?[01], *-?[01] *[\])}],?){4,8}\s*.$/;
const MAX_DEPTH = 100;

/** How many flat arrays, strings and other values are between two brackets, and their squares. */
const NOTHING = { start: Infinity, end: 0, rows: 0, strings: 0, others: 0, squares: 0 };
/** It is code if it has a key, a statement or a deeper array. */
type Literal = typeof NOTHING & { isCode?: boolean | undefined };

function forEachToken(text: string, [from, to]: Range, visit: (token: string, at: number) => void) {
  const tokens = new RegExp(`(${IGNORED.source})|${STRING.source}|${BRACKET_OR_WORD.source}`, 'g');
  tokens.lastIndex = from;
  for (let match = tokens.exec(text); match && match.index < to; match = tokens.exec(text)) {
    if (match[1] === undefined) visit(match[0], match.index);
  }
}

/** The two largest arrays of flat arrays or of strings. */
function findLiterals({ text, stated }: Reading, span: Range): Literal[] {
  let largest: Literal[] = [];
  const consider = (literal: Literal): void => {
    const source = text.slice(literal.start, Math.min(literal.end, literal.start + 200));
    // Tags or directions are the grid only if nothing else is.
    const isTags = literal.rows === 0 && findWord(source.split(',')[0], stated.legend) > 0;
    if (isTags || DIRECTIONS.test(source)) literal.squares = 0;
    largest = [...largest, literal].sort((a, b) => b.squares - a.squares).slice(0, 2);
  };
  // The file itself is the outermost, as its rows may just be listed, one to a line.
  const open: Literal[] = [{ ...NOTHING }];
  forEachToken(text, span, (token, at) => {
    const [inner, outer] = [open[open.length - 1], open[open.length - 2]];
    if ('[({'.includes(token) && open.length < MAX_DEPTH) open.push({ ...NOTHING, start: at });
    else if (!outer) return;
    else if (isString(token)) {
      inner.strings++;
      inner.squares += token.length - 2;
    } else if (/[:=;]/.test(token)) inner.isCode = true;
    else if (!'])}'.includes(token)) inner.others++;
    else {
      const { start, rows, strings, others, squares, isCode } = open.pop() as Literal;
      const before = text.slice(Math.max(0, start - 80), start);
      const isIndexOrCall = /[\w\]]$/.test(before) && text[start] !== '{';
      const hasRows = rows > 0 || (others === 0 && squares > strings && text[outer.start] !== '[');
      if (hasRows && !isCode && !isIndexOrCall) consider({ ...inner, end: at + 1 });
      outer.isCode ||= rows > 0 || isCode;
      if (outer.isCode || strings + others === 0) return;
      if (open.length === 1 && !/(?:^|\n)\s*$/.test(before)) return;
      outer.rows++;
      outer.squares += strings + others;
      [outer.start, outer.end] = [Math.min(outer.start, start), at + 1];
    }
  });
  // An array that never closes is broken, unless `lines` cut it short.
  for (const literal of open.slice(1)) literal.others += stated.lines ? 0 : 1;
  open.filter(({ rows }) => rows > 1).forEach(consider);
  return largest;
}

/** The rows of the file's array, unless the file has none or is plainly a drawing. */
export function readLiteral(reading: Reading): Table | undefined {
  const { text, stated } = reading;
  const [first, last] = stated.lines ?? [1, reading.lineCount];
  if (stated.separator !== undefined || !/[[({]/.test(text)) return undefined;
  const span = [reading.startOf(first), reading.startOf(last + 1)] as const;
  const [literal, rival] = findLiterals(reading, span);
  if (!literal && !/^\s*(?:\[\s*[[{"']|\{\s*")/.test(text)) return undefined;
  if (!literal) throw reading.noLevel(0, 'it has no whole array of rows');
  const { start, end, rows, strings, others, squares } = literal;
  const [top, bottom] = [reading.lineAt(start), reading.lineAt(end - 1)];
  // A drawing may have a list among its titles.
  const { lines: [from, to] = [0, 0], size } = findCore(reading, [first, last]);
  if (size > squares && from < to && !/[[\]{}()"']/.test(reading.line(to))) return undefined;

  reading.layout.lines ??= [top, bottom];
  if (rival?.squares) {
    const line = reading.lineAt(rival.start);
    const condition = line < top || line > bottom ? 'the largest array is the grid' : undefined;
    reading.doubt(rival.start, 'there is a second array here', 'lines', condition);
  }
  if (rows > 0 && (strings + others > 0 || /\]\n\n+\[/.test(text.slice(start, end)))) {
    reading.doubt(start, 'this array is broken, or has more than rows in it', 'lines');
  }
  return new Table(reading, (visit) => {
    let isInRow = false;
    forEachToken(text, [start, end], (token, at) => {
      const value = isString(token) ? unquote(token) : token;
      if ('[](){}'.includes(token)) {
        if (isInRow && '])}'.includes(token)) visit('\n', at);
        isInRow = rows > 0 && '[({'.includes(token);
      } else if (rows === 0) {
        for (const match of value.matchAll(/[^\n]/gu)) visit(match[0], at + 1 + match.index);
        visit('\n', at + token.length - 1);
      } else if (isInRow) {
        visit(/^(?:null|None)$/.test(token) && !stated.legend.has(token) ? ' ' : trim(value), at);
      }
    });
  });
}

const isString = (token: string): boolean => token.length > 1 && /^["']/.test(token);

function unquote(token: string): string {
  const unescaped = (_: string, code?: string, character = '') =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : character;
  return token.slice(1, -1).replace(/\\u([\da-f]{4})|\\(["'\\/])/gi, unescaped);
}
