import type { Block } from './block.js';
import { parseError, quote } from './decode.js';
import { type Dialect, findAny, type Legend } from './dialects.js';
import { isProse } from './lines.js';
import { Table } from './table.js';

/**
 * How rows hold their squares.
 *
 *     separated   #,,S     a separator between them, as a spreadsheet saves them
 *     spaced      # . S    spaces between them
 *     packed      #.S      a character each, and spaces around a row are nothing
 *     drawn       # S      a character each, spaces too
 */
export type Style = 'separated' | 'spaced' | 'packed' | 'drawn';

const LONG_NUMBER = /\d(?:\.0|\.(?:\s|$)|e[+-]\d)/i;
export const SPACES_HINT = 'If spaces are squares, use the option legend: { " ": "empty" }';

/** Stage 4: splits the rows into a table. `rows` is the block's text. */
export function splitRows(
  text: string,
  block: Block,
  rows: string,
  dialect: Dialect,
  legend: Legend,
): [Table, Style] {
  const hasLongFields =
    (rows.includes('"') && !legend.has('"')) || (LONG_NUMBER.test(rows) && !legend.has('.'));
  const separator = block.separator ?? findSeparator(block.lines, rows, hasLongFields, legend);
  let style: Style = 'packed';
  if (!block.isMovingAi) {
    checkOneGrid(text, block, legend);
    if (separator !== undefined) style = 'separated';
    else if (legend.has(' ')) style = 'drawn';
    else style = hasLongFields ? 'spaced' : judgeSpaces(text, block.offset, rows, dialect, legend);
  }

  const table = new Table(text);
  const indent = tabsBefore(block.lines.find((line) => /[^\t ]/.test(line)) ?? '');
  let offset = block.offset;
  for (const line of block.lines) {
    if (style === 'separated') addSeparated(table, line, offset, separator as string);
    else if (style === 'packed') table.addCharacters(line.trim(), offset + line.search(/\S/));
    else if (style === 'drawn') addDrawn(table, line, offset, indent);
    else
      for (const field of line.matchAll(/"[^"]*"(?!\S)|\S+/g))
        table.addField(field[0], offset + field.index);
    table.endRow(offset + line.length);
    offset += line.length + 1;
  }
  return [table, style];
}

/** Refuses words between the rows, as a file of several levels has. */
function checkOneGrid(text: string, { lines, offset }: Block, legend: Legend): void {
  if (isProse(lines[0], [], legend)) return;
  const index = lines.findIndex(
    (line) =>
      /\p{L}{3}|\/\/|```/u.test(line) && isProse(line, [lines[0], lines[lines.length - 1]], legend),
  );
  if (index < 0) return;
  const hint = 'Keep one grid in a file, with any text above or below it';
  throw parseError(text, text.indexOf(lines[index], offset), 'found text between rows', hint);
}

/** A tab, else a semicolon, else a comma. One that few rows have is a stray character instead. */
function findSeparator(
  lines: readonly string[],
  rows: string,
  hasLongFields: boolean,
  legend: Legend,
): string | undefined {
  if (/\S *\t[\t ]*\S/.test(rows)) return '\t';
  const sample = lines.filter((line) => line.trim() !== '').slice(0, 20);
  const unquoted = sample.map((line) =>
    legend.has('"') ? line : line.slice(0, 999).replace(/"[^"]*"/g, ''),
  );
  const isUsual = (mark: string): boolean =>
    !legend.has(mark) && unquoted.filter((line) => line.includes(mark)).length * 2 >= sample.length;
  const mark = [';', ','].find(isUsual);
  if (mark !== undefined || !/\S *\t/.test(rows)) return mark;
  // With one square to a row, a tab after it leads to a blank field. After several, it is stray.
  return (hasLongFields ? /\S +\S/ : /\S *\S/).test(rows) ? undefined : '\t';
}

/** Where a character shows that the grid writes its empty squares out; or Infinity. */
export function findCue(rows: string, dialect: Dialect, legend: Legend): number {
  const byLegend = [...legend.keys()].filter(
    (key) => legend.get(key) === 'empty' && /[\d._o^>v<]/i.test(key),
  );
  const offsets = byLegend.map((key) => rows.indexOf(key)).filter((offset) => offset >= 0);
  return Math.min(findAny(rows, dialect.cues, legend), ...offsets);
}

/** Spaces are squares, unless something else is how the grid writes an empty square. */
function judgeSpaces(
  text: string,
  offset: number,
  rows: string,
  dialect: Dialect,
  legend: Legend,
): Style {
  const cue = findCue(rows, dialect, legend);
  const hasOwnEmpty = [...legend].some(([key, entry]) => entry === 'empty' && rows.includes(key));
  const hasDigits = /\d/.test(rows);
  if (!/\S +\S/.test(rows)) return cue < Infinity || hasOwnEmpty || hasDigits ? 'packed' : 'drawn';
  const run = rows.search(/\S\S/u);
  if (run < 0)
    return cue < Infinity || hasDigits || (hasOwnEmpty && !/\S {2,}\S/.test(rows))
      ? 'spaced'
      : 'drawn';
  if (cue === Infinity) return 'drawn';
  const character = rows[cue];
  const isDigit = /\d/.test(character);
  // Runs of several digits are numbers. Runs of only one are walls.
  if (isDigit && new RegExp(`(?!${character})\\d`).test(rows)) return 'spaced';
  const fault = `these rows have both ${quote(character)} and spaces, and either may be empty`;
  const other = isDigit ? `"${character}": "wall"` : '" ": "empty"';
  const hint = `If spaces are squares, use the option legend: { ${other} }`;
  const place = offset + (rows.slice(run, cue).includes('\n') ? cue : run);
  throw parseError(
    text,
    place,
    fault,
    character === '.' ? `${hint}, or for food { ".": "spam" }` : hint,
  );
}

/** As in RFC 4180, a separator inside quotes belongs to its field. */
function addSeparated(table: Table, line: string, offset: number, separator: string): void {
  if (!line.includes(separator) && line.trim() === '') return;
  const quoted = / *"[^"]*(?:""[^"]*){0,99}"/y;
  const hasQuotes = line.includes('"');
  for (let start = 0; start <= line.length; ) {
    quoted.lastIndex = start;
    const found = line.indexOf(
      separator,
      hasQuotes && quoted.test(line) ? quoted.lastIndex : start,
    );
    const end = found < 0 ? line.length : found;
    table.addField(line.slice(start, end), offset + start);
    start = end + 1;
  }
}

/** Tabs are indentation here. A tab has no fixed width, so every row must have the same. */
function addDrawn(table: Table, line: string, offset: number, firstIndent: string): void {
  const indent = tabsBefore(line);
  if (indent !== firstIndent && /[^\t ]/.test(line)) {
    const fault = 'this row is indented with other tabs than the first';
    throw parseError(
      table.text,
      offset,
      fault,
      'Indent all rows alike, and use spaces for squares',
    );
  }
  table.addCharacters(line.slice(indent.length).split('\t', 1)[0], offset + indent.length);
}

function tabsBefore(line: string): string {
  return /^[\t ]*\t/.exec(line)?.[0] ?? '';
}
