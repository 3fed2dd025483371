/** Splits lines into symbols, just as the `separator` option says. */
import type { Range } from './options.js';
import type { Reading } from './reading.js';
import { Table } from './table.js';

/** Gives each symbol of a line, with its place in the line. */
export type Split = (line: string, visit: (symbol: string, at: number) => void) => void;

/** How `' '` splits depends on the columns of all the `lines`. */
export function splitFor(reading: Reading, separator: string, lines: Range): Split {
  if (separator === '') return splitCharacters;
  if (separator !== ' ') return (line, visit) => splitFields(line, separator, visit);
  const { first, step } = columnsInUse(reading, lines);
  if (step < 2) return splitAtSpaces;
  return (line, visit) => {
    let column = step === 2 ? -(first % 2) : -first;
    splitCharacters(line, (symbol, at) => column++ % step === 0 && column > 0 && visit(symbol, at));
  };
}

/** In `# # #` over `#   #`, every second column is in use, from the first. */
export function columnsInUse(reading: Reading, [top, bottom]: Range) {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  let [first, step] = [Infinity, 0];
  for (let n = top, column = 0; n <= bottom && step !== 1; n++, column = 0) {
    splitCharacters(reading.line(n), (character) => {
      const isUsed = character !== ' ' && character !== '\t';
      if (isUsed && first < Infinity) step = gcd(Math.abs(column - first), step);
      if (isUsed) first = Math.min(first, column);
      column++;
    });
  }
  // If the legend makes a space a square, then only every second one is a separator.
  return { first, step: reading.stated.legend.has(' ') && step % 2 === 0 ? 2 : step };
}

const splitCharacters: Split = (line, visit) => {
  const trailingTab = line.indexOf('\t', line.trimEnd().length);
  let at = 0;
  for (const character of trailingTab < 0 ? line : line.slice(0, trailingTab)) {
    visit(character, at);
    at += character.length;
  }
};

export const splitAtSpaces: Split = (line, visit) => {
  for (const { 0: token, 1: quoted, index } of line.matchAll(/"([^"]{1,32})"|[^ \t]+/g)) {
    visit(quoted === undefined ? token : trim(quoted), index);
  }
};

/** As in CSV, where `"a ""b"""` is the field `a "b"`. */
function splitFields(line: string, separator: string, visit: Parameters<Split>[1]): void {
  const quoted = / *"((?:[^"]|""){0,200})" */y;
  const hasQuotes = line.includes('"');
  for (let start = 0; start <= line.length; ) {
    quoted.lastIndex = start;
    const match = hasQuotes ? quoted.exec(line) : null;
    let end = line.indexOf(separator, match ? quoted.lastIndex : start);
    if (end < 0) end = line.length;
    const isQuoted = match && quoted.lastIndex === end;
    const field = isQuoted ? match[1].replaceAll('""', '"') : line.slice(start, end);
    visit(trim(field), line[start] === ' ' ? start + 1 : start);
    start = end + separator.length;
  }
}

/** A wide space, as in Chinese text, is kept: it may be a symbol. Nothing at all is `' '`. */
export const trim = (field: string): string =>
  field.length === 1 && field > ' ' ? field : (/[^ \t](?:.*[^ \t])?/s.exec(field)?.[0] ?? ' ');

export function splitLines(reading: Reading, [first, last]: Range, split: Split): Table {
  return new Table(reading, (visit) => {
    for (let n = first; n <= last; n++) {
      const [line, start] = [reading.line(n), reading.startOf(n)];
      split(line, (symbol, at) => visit(symbol, start + at));
      visit('\n', start + line.length);
    }
  });
}
