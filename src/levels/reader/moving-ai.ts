/** The maps of the Moving AI benchmarks: `type`, `height`, `width` and `map`, and then the rows. */
import { checkArea } from '../../board/padded-grid.js';
import type { DescError } from '../../support/errors.js';
import type { Lines } from './line-index.js';
import { quote } from './messages.js';
import { findUneven, splitRows, trimmed, unevenRow } from './rows.js';
import type { Table } from './table.js';

export function isMovingAi(text: Lines, number: number): boolean {
  const header = /^\s*type\s+(?:octile\s*\n|\S+\s*\n\s*(?:height|width))/i;
  return header.test(`${text.at(number).trim()}\n${text.at(number + 1)}`);
}

/** `first` is the line with `type`. The `doubt` is the refusal of rows that differ from the header. */
export function readMovingAi(text: Lines, first: number): { table: Table; doubt?: DescError } {
  const read = (number: number, pattern: RegExp, expected: string): number => {
    const line = text.at(number).trim();
    const match = pattern.exec(line);
    if (match) return Number(match[1]);
    const reason = `found ${quote(line)} in the header of a Moving AI map`;
    throw text.errorAt(number, reason, `Write ${expected}`);
  };
  const [heightAt, widthAt] = /^\s*width/i.test(text.at(first + 1)) ? [2, 1] : [1, 2];
  const height = read(first + heightAt, /^height\s+([1-9]\d*)$/i, '"height" and a number');
  const width = read(first + widthAt, /^width\s+([1-9]\d*)$/i, '"width" and a number');
  checkArea(width, height);
  read(first + 3, /^map$/i, '"map"');

  const [, last] = text.trim([first + 3, text.count], (line) => line.trim() === '');
  const top = first + 4;
  const table = splitRows(text, [top, last], trimmed);
  const count = Math.min(table.height, height);
  const y = findUneven(table, 0, count, width);
  if (y !== undefined) return { table, doubt: unevenRow(table, y, width, 'the header says width') };
  if (table.height === height) return { table };
  const reason = `found ${table.height} rows, but the header says height ${height}`;
  return { table, doubt: text.errorAt(top + count, reason, 'Make the header and the rows agree') };
}
