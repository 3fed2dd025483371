/** Spells a table as native text, and reads that. */
import type { IndexedLevel } from '../../board/indexed-level.js';
import { asciiText } from '../../support/ascii.js';
import { levelFromRows, type Refuse } from '../read-native.js';
import { quote } from '../text-error.js';
import type { Meanings } from './dialects.js';
import type { Reading } from './reading.js';
import type { Table } from './table.js';

const MARKS = ['wall', 'spam', 'start', 'finish', 'front'];

export function buildLevel(reading: Reading, table: Table, meanings: Meanings): IndexedLevel {
  const refuse: Refuse = (x, y, reason, hint) => {
    const found = `found ${quote(table.symbolAt(x, y))}, ${reason}`;
    const remedy = `${hint}, or say what the symbol means with the option legend`;
    throw reading.error(table.offsetAt(x, y), found, remedy);
  };
  const tallies = [...table.tally()];
  const nativeCodes: number[] = [];
  for (const [symbol, { code }] of tallies) {
    const meaning = meanings.get(symbol) ?? 'empty';
    const native =
      meaning === 'arrow' ? symbol.toLowerCase() : '.#$SF@'[MARKS.indexOf(meaning) + 1];
    nativeCodes[code] = native.charCodeAt(0);
  }
  const codes = new Uint8Array(table.width);
  const rowAt = (y: number): string => {
    const row = table.rows[y].padEnd(table.width);
    for (let x = 0; x < row.length; x++) codes[x] = nativeCodes[row.charCodeAt(x)];
    return asciiText(codes);
  };
  const level = levelFromRows(table.width, table.rows.length, rowAt, refuse);

  // Native text has no character for a goal of several squares, or for a back head.
  const [goal, back] = ['goal', 'back'].map(
    (meaning) => tallies.find(([symbol]) => meanings.get(symbol) === meaning)?.[1],
  );
  const { grid, start } = level;
  const finish = goal ? grid.indexOf(goal.x, goal.y) : level.finish;
  if (!back) return { ...level, finish };
  const cell = grid.indexOf(back.x, back.y);
  if (back.count === 1 && start !== undefined && grid.offsets.includes(cell - start)) {
    return { grid, body: [start, cell], finish };
  }
  return refuse(back.x, back.y, 'which is not the one back head beside a start', 'Move it');
}
