import type { Block } from './block.js';
import { parseError, quote } from './decode.js';
import { type Dialect, findCue, type Legend } from './dialects.js';
import { SPACES_HINT, Table } from './table.js';

/**
 * How rows hold their squares.
 *
 *     separator   #,,S     a separator between them, as a spreadsheet saves them
 *     spaced      # . S    spaces between them
 *     packed      #.S      a character each, and spaces around a row are nothing
 *     drawn       # S      a character each, spaces too
 */
export type Style = 'spaced' | 'packed' | 'drawn' | { readonly separator: string };

const LONG_NUMBER = /\d(?:\.0|\.(?:\s|$)|e[+-]\d)/i;
const SPACED_FIELD = /"[^"]*"(?!\S)|\S+/g;

/** `rows` is the block's part of the text. */
export function chooseStyle(
  text: string,
  block: Block,
  rows: string,
  dialect: Dialect,
  legend: Legend,
): Style {
  if (block.isMovingAi) return 'packed';
  const hasLongFields =
    (rows.includes('"') && !legend.has('"')) || (LONG_NUMBER.test(rows) && !legend.has('.'));
  const separator = block.separator ?? findSeparator(block, rows, hasLongFields, legend);
  if (separator !== undefined) return { separator };
  if (legend.has(' ')) return 'drawn';
  if (hasLongFields) return 'spaced';

  // Spaces are squares, unless something else is how the grid writes an empty square.
  const cue = findCue(rows, dialect, legend);
  const writesEmpty = cue >= 0 || /\d/.test(rows);
  const hasOwnEmpty = [...legend].some(([key, entry]) => entry === 'empty' && rows.includes(key));
  if (!/\S +\S/.test(rows)) return writesEmpty || hasOwnEmpty ? 'packed' : 'drawn';
  const run = rows.search(/\S\S/u);
  if (run < 0 && (writesEmpty || (hasOwnEmpty && !/\S {2,}\S/.test(rows)))) return 'spaced';
  if (cue < 0) return 'drawn';

  // Runs of several digits are numbers, but runs of only one are walls.
  const isDigit = /\d/.test(rows[cue]);
  if (isDigit && new RegExp(`(?!${rows[cue]})\\d`).test(rows)) return 'spaced';
  const fault = `these rows have both ${quote(rows[cue])} and spaces, and either may be empty`;
  let hint = isDigit ? `Use the option legend: { "${rows[cue]}": "wall" }` : SPACES_HINT;
  if (rows[cue] === '.') hint += ', or for food { ".": "spam" }';
  const place = rows.slice(run, cue).includes('\n') ? cue : run;
  throw parseError(text, block.offset + place, fault, hint);
}

/** A tab, else a semicolon, else a comma. One that few rows have is a stray character instead. */
function findSeparator({ lines }: Block, rows: string, hasLongFields: boolean, legend: Legend) {
  if (/\S *\t[\t ]*\S/.test(rows)) return '\t';
  const sample = lines.slice(0, 99).filter((line) => line.trim() !== '');
  const unquoted = sample.map((line) => line.slice(0, 999).replace(/"[^"]*"/g, ''));
  const isUsual = (mark: string): boolean =>
    !legend.has(mark) &&
    unquoted.filter((line) => line.includes(mark)).length * 2 >= Math.max(1, sample.length);
  const mark = [';', ','].find(isUsual);
  if (mark !== undefined || !/\S *\t/.test(rows)) return mark;
  // With one square to a row, a tab after it leads to a blank field. After several, it is stray.
  return (hasLongFields ? /\S +\S/ : /\S *\S/).test(rows) ? undefined : '\t';
}

/** Stage 4: splits the rows into a table. */
export function splitRows(text: string, { lines, offset }: Block, style: Style): Table {
  const table = new Table(text);
  const indent = tabsBefore(lines.find((line) => /[^\t ]/.test(line)) ?? '');
  for (const line of lines) {
    if (style === 'packed') table.addCharacters(line.trim(), offset + line.search(/\S/));
    else if (style === 'drawn') addDrawn(table, line, offset, indent);
    else if (style !== 'spaced') addSeparated(table, line, offset, style.separator);
    else
      for (const field of line.matchAll(SPACED_FIELD))
        table.addField(field[0], offset + field.index);
    table.endRow(offset + line.length);
    offset += line.length + 1;
  }
  return table;
}

/** As in RFC 4180, a separator inside quotes belongs to its field. */
function addSeparated(table: Table, line: string, offset: number, separator: string): void {
  if (!line.includes(separator) && line.trim() === '') return;
  const quoted = line.includes('"') ? / *"[^"]*(?:""[^"]*){0,99}"/y : undefined;
  for (let start = 0; start <= line.length; ) {
    if (quoted) quoted.lastIndex = start;
    const found = line.indexOf(separator, quoted?.test(line) ? quoted.lastIndex : start);
    const end = found < 0 ? line.length : found;
    table.addField(line.slice(start, end), offset + start);
    start = end + 1;
  }
}

/** Tabs are indentation here. A tab has no fixed width, so every row must have the same. */
function addDrawn(table: Table, line: string, offset: number, firstIndent: string): void {
  const indent = tabsBefore(line);
  if (indent !== firstIndent && /[^\t ]/.test(line)) {
    const hint = 'Indent all rows alike, and use spaces for squares';
    throw parseError(table.text, offset, 'this row has other tabs than the first', hint);
  }
  table.addCharacters(line.slice(indent.length).split('\t', 1)[0], offset + indent.length);
}

function tabsBefore(line: string): string {
  return /^[\t ]*\t/.exec(line)?.[0] ?? '';
}
