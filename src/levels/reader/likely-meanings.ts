/** What unknown symbols most likely mean. It is offered in an error, and taken under `lenient`. */
import { largestRoom } from '../../board/flood-fill.js';
import { emptyGrid } from '../../board/padded-grid.js';
import { WALL } from '../../board/square.js';
import type { Meaning, Meanings } from './dialects.js';
import { borderShare, type Table } from './table.js';

export function likelyMeanings(table: Table, safe: Meanings): Meanings {
  const tallies = table.tally();
  const likely = new Map<string, Meaning>();
  const countOf = (symbol: string): number => tallies.get(symbol)?.count ?? 0;
  let left = [...tallies.keys()].filter((symbol) => !safe.has(symbol));
  const isBit = (each: string) => Number(/^[01]$/.test(each) && countOf('0') * countOf('1') > 0);
  left.sort((a, b) => isBit(b) - isBit(a) || countOf(b) - countOf(a));
  const isTaken = (meaning: Meaning) => [...safe.values(), ...likely.values()].includes(meaning);
  const give = (meaning: Meaning, symbol?: string): void => {
    if (symbol === undefined || (meaning !== 'empty' && isTaken(meaning))) return;
    likely.set(symbol, meaning);
    left = left.filter((other) => other !== symbol);
  };
  const lone = (kind: RegExp) => left.filter((each) => countOf(each) === 1 && kind.test(each));

  give('wall', likelyWall(table, isTaken('wall') ? [] : left.filter((each) => each !== '.')));
  give('wall', lone(/^[X*]$/i)[0]);
  give('finish', lone(/^[EG]$/i)[0] ?? lone(/^B$/i)[0]);
  give('start', lone(/^[AB]$/i)[0]);
  for (const symbol of left) if (/^[._0O ]$/i.test(symbol)) give('empty', symbol);
  if (isTaken('wall') && (!isTaken('empty') || isBit(left[0]))) give('empty', left[0]);
  // Two more numbers, once each, are likely the two ends. One more is likely the food.
  const ends = lone(/^\d+$/).sort((a, b) => Number(a) - Number(b));
  if (ends.length === 2 && left.length === 2) {
    give('start', ends[0]);
    give('finish', ends[1]);
  } else if (left.length === 1 && /^[2-9]$/.test(left[0])) give('spam', left[0]);
  return likely;
}

/** The symbol on 90% of the border, else the number that leaves the rest best connected, else 1. */
function likelyWall(table: Table, unknown: string[]): string | undefined {
  const commonest = unknown.slice(0, 2);
  const tallies = table.tally();
  const characterOf = (symbol: string) => String.fromCharCode(tallies.get(symbol)?.code ?? 0);
  const isRing = (symbol: string): boolean =>
    tallies.size > 1 && borderShare(table.rows, [0, table.width], characterOf(symbol)) >= 0.9;
  const numbers = unknown.filter((symbol) => /^-?\d+$/.test(symbol)).slice(0, 2);
  const [first, second] = numbers.sort((a, b) => (b === '1' || a === '0' ? 1 : -1));
  if (commonest.some(isRing)) return commonest.find(isRing);
  if (!second) return first !== '0' || tallies.has('.') || tallies.has(' ') ? first : undefined;
  const [a, b] = [first, second].map((symbol) => openness(table, characterOf(symbol)));
  return b > a ? second : first;
}

/** With this character as the wall, the share of the open squares that is in the largest room. */
function openness({ rows, width }: Table, wall: string): number {
  const grid = emptyGrid(width, rows.length);
  grid.forEachSquare((square) => {
    if (rows[grid.yOf(square)][grid.xOf(square)] === wall) grid.set(square, WALL);
  });
  return largestRoom(grid).size / (grid.area - grid.walls);
}
