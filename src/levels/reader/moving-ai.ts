import { checkArea } from '../../board/padded-grid.js';
import { describe } from '../../support/checks.js';
import type { Cells, Frame } from './cells.js';
import { lineEnd, nextLine, type Range, refusal } from './source.js';
import { splitCells } from './split.js';

/** Reads a map of the Moving AI benchmarks, whose first line, `type octile`, starts the range. */
export function readMovingAi(text: string, range: Range): [Cells, Frame] {
  let offset = nextLine(text, lineEnd(text, range.start));
  const headerLine = (pattern: RegExp, expected: string): number => {
    const end = lineEnd(text, offset);
    const line = text.slice(offset, end).trim();
    const match = pattern.exec(line);
    if (match === null) {
      const fault = `found ${describe(line)} in the header of a Moving AI map`;
      throw refusal(text, Math.min(offset, text.length), fault, `Write ${expected} here`);
    }
    offset = nextLine(text, end);
    return Number(match[1]);
  };
  const height = headerLine(/^height\s+([1-9]\d*)$/i, '"height" and the number of rows');
  const width = headerLine(/^width\s+([1-9]\d*)$/i, '"width" and the number of columns');
  checkArea(width, height);
  headerLine(/^map$/i, '"map"');

  const end = text.trimEnd().length;
  const cells = splitCells(text, { start: offset, end }, { kind: 'packed' });
  cells.mayBeginWithTitle = false;
  const mend = 'Make the header and the rows agree';
  for (let y = 0; y < Math.min(height, cells.rowCount); y++) {
    const length = cells.lengthOf(y);
    if (length === width) continue;
    const fault = `this row's length is ${length}, but the header says width ${width}`;
    throw cells.refusalAt(Math.min(length, width), y, fault, mend);
  }
  if (cells.rowCount !== height) {
    const place = cells.rowCount > height ? cells.offsetAt(0, height) : end;
    throw refusal(
      text,
      place,
      `found ${cells.rowCount} rows, but the header says height ${height}`,
      mend,
    );
  }
  return [cells, { left: 0, top: 0, width, height }];
}
