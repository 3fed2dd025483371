/** The ways to split one line into squares. None of them guesses. */
import type { Legend } from './dialects.js';
import { BLANK } from './table.js';

/** Is given each square of a line in turn, and where in the line it starts. */
export type AddSquare = (symbol: string, offset: number) => void;
export type Split = (line: string, add: AddSquare) => void;

/** A number as a spreadsheet or NumPy writes it: 1., 1.0 or 2.550e+02. */
const FLOAT = /^-?\d+(?=[.e])(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** `# S` is three squares. */
export function byCharacter(line: string, add: AddSquare): void {
  for (let at = 0; at < line.length; at++) {
    const isPair = (line.codePointAt(at) as number) > 0xffff;
    add(isPair ? line.slice(at, at + 2) : line[at], at);
    if (isPair) at++;
  }
}

/** The same, but tabs that lead to nothing are no squares. */
export function asDrawn(line: string, add: AddSquare): void {
  const end = line.trimEnd().length;
  const tab = line.indexOf('\t', end);
  if (tab < 0) byCharacter(line, add);
  else if (end > 0) byCharacter(line.slice(0, tab), add);
  else if (!line.endsWith('\t')) byCharacter(line.replaceAll('\t', BLANK), add);
}

/** `  #.S ` is three squares. */
export function trimmed(line: string, add: AddSquare): void {
  const indent = line.search(/\S/);
  byCharacter(line.trim(), (symbol, offset) => add(symbol, indent + offset));
}

/** `#   S` is three squares, if they are in the columns of this parity, counted from 0. */
export function byEverySecond(parity: number): Split {
  return (line, add) => {
    let column = 0;
    asDrawn(line, (symbol, offset) => column++ % 2 === parity && add(symbol, offset));
  };
}

/** `10   -1 " "` is three squares. */
export function byRuns(legend: Legend): Split {
  const field = legend.has('"') ? /\S+/g : /"[^"]*"(?!\S)|\S+/g;
  return (line, add) => {
    field.lastIndex = 0;
    for (let found = field.exec(line); found !== null; found = field.exec(line)) {
      addField(found[0], found.index, legend, add);
    }
  };
}

/** `10,,","` is three squares: as in RFC 4180, a separator inside quotes belongs to its field. */
export function byFields(separator: string, legend: Legend): Split {
  const quoted = / *"[^"]*(?:""[^"]*){0,99}"/y;
  return (line, add) => {
    const hasQuotes = separator !== '"' && line.includes('"');
    for (let start = 0; start <= line.length; ) {
      quoted.lastIndex = start;
      const found = line.indexOf(
        separator,
        hasQuotes && quoted.test(line) ? quoted.lastIndex : start,
      );
      const end = found < 0 ? line.length : found;
      addField(line.slice(start, end), start, legend, add);
      start = end + separator.length;
    }
  };
}

function addField(field: string, offset: number, legend: Legend, add: AddSquare): void {
  if (field.length < 2) add(field.trim() || BLANK, offset);
  else add(symbolOf(field, legend), offset + Math.max(0, field.search(/[^\s"]/)));
}

/** A field without its padding and quotes. `1.0` is `1`, unless the legend tells them apart. */
export function symbolOf(field: string, legend: Legend): string {
  let text = legend.has(field) && field.length === 1 ? field : field.trim();
  const isQuoted = text[0] === '"' || (text[0] === "'" && !legend.has(text));
  if (isQuoted && text.length > 1 && text.endsWith(text[0])) text = text.slice(1, -1).trim();
  if (text.length < 2) return text || BLANK;
  if (isQuoted) text = text.replaceAll('""', '"');
  if (legend.has(text)) return text;
  const number = FLOAT.test(text) ? `${Number(text)}` : text;
  return number.length === 1 || legend.has(number) ? number : text;
}
