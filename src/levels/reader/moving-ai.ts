/** The maps of the Moving AI benchmarks: `type`, `height`, `width` and `map`, and then the rows. */
import { checkArea } from '../../board/padded-grid.js';
import type { Reading } from './reading.js';
import { splitFor, splitLines } from './split.js';
import type { Table } from './table.js';

export function readMovingAi(reading: Reading): Table | undefined {
  const { text } = reading;
  const start = text.search(/^[ \t]*type +(?:octile\b|\S+ *\n *(?:height|width))/im);
  if (start < 0) return undefined;
  const first = reading.lineAt(start);
  const header = text.slice(start, reading.startOf(first + 4));
  const sizeOf = (name: string) => Number(new RegExp(`${name} +(\\d+)\\b`, 'i').exec(header)?.[1]);
  const [height, width] = [sizeOf('height'), sizeOf('width')];
  checkArea(width, height);
  if (!(height * width > 0 && /^\s*map\s*$/i.test(reading.line(first + 3)))) {
    throw reading.error(start, 'this header is broken', 'Give a height, a width and "map"');
  }
  const lines = [first + 4, reading.lineAt(text.trimEnd().length - 1)] as const;
  const table = splitLines(reading, lines, splitFor(reading, '', lines));
  table.trim();
  const y = [...table.rows, ''].findIndex((row, at) => row.length !== (at < height ? width : 0));
  const reason = `the rows do not match the header, which says height ${height} and width ${width}`;
  if (y >= 0) reading.doubt(reading.startOf(lines[0] + y), reason);
  return table;
}
