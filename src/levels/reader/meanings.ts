/** Gives a symbol a meaning only where that is safe. */
import { quote } from '../text-error.js';
import { type Dialect, dialectOf, type Legend, type Meaning, meaningsOf } from './dialects.js';
import { likelyMeanings } from './likely-meanings.js';
import type { Reading } from './reading.js';
import type { Table, Tally } from './table.js';

const MAX_NAMED = 6;

/** The legend's meanings for the table's symbols, and those that are safe to assume. */
function safeMeanings(table: Table, legend: Legend, dialect?: Dialect): Map<string, Meaning> {
  const tallies = table.tally();
  const symbols = [...tallies.keys()];
  const usual = meaningsOf(dialect ?? dialectOf(symbols, legend));
  const assumedAs = (...wanted: (Meaning | undefined)[]): string[] =>
    symbols.filter((symbol) => !legend.has(symbol) && wanted.includes(usual.get(symbol)));
  // A, B, E and G might be an apple, a box, an enemy and gold, unless they make a pair.
  const [starts, finishes] = [assumedAs('start', 'front'), assumedAs('finish', 'goal')];
  const isPair = starts.length === 1 && finishes.length === 1;
  const unsafe = isPair ? [] : [...starts, ...finishes].filter((each) => /[ABEG]/i.test(each));
  if (assumedAs('front').length === 0) unsafe.push(...assumedAs('arrow'));
  // A lone X may mark the spot, and a lone * may be the food.
  const walls = assumedAs('wall').join('');
  if (/^[X*]$/i.test(walls) && tallies.get(walls)?.count === 1) unsafe.push(walls);
  // Beside spaces, a dot may be food. In a matrix, a blank may be lost, or lie outside the grid.
  const hasBlanks = !legend.has(' ') && table.rows.some((row) => row.includes(' '));
  if (hasBlanks) unsafe.push(...assumedAs('empty').filter((symbol) => symbol !== ' '));
  if (hasBlanks && tallies.has('0') && tallies.has('1')) unsafe.push(' ');

  const meanings = new Map<string, Meaning>();
  for (const symbol of symbols) {
    const meaning = legend.get(symbol) ?? (unsafe.includes(symbol) ? undefined : usual.get(symbol));
    if (meaning) meanings.set(symbol, meaning);
  }
  // 0 is empty once something else is the wall, and so is 1 once 0 is.
  const digit = legend.get('0') === 'wall' ? '1' : '0';
  const hasWall = [...meanings.values(), ...legend.values()].includes('wall');
  const hasEmpty = [...meanings].some(([symbol, meaning]) => meaning === 'empty' && symbol !== ' ');
  if (hasWall && !hasEmpty && !hasBlanks && !meanings.has(digit)) meanings.set(digit, 'empty');
  return meanings;
}

/** Whether some symbol may be for an empty square, so that the file needs no blank for one. */
export function spellsEmpty(table: Table, legend: Legend): boolean {
  const meanings = safeMeanings(table, legend);
  // In a grid with no 0, a 1 that the legend does not name is most likely the wall.
  if (!table.tally().has('0') && !meanings.has('1')) meanings.set('1', 'wall');
  const mayBeEmpty = (symbol: string) => /empty|arrow/.test(meanings.get(symbol) ?? 'empty');
  return [...table.tally().keys()].some((symbol) => !/^[ \t]$/.test(symbol) && mayBeEmpty(symbol));
}

/** Settles what each symbol means. Where a meaning is only likely, it leaves a doubt. */
export function findMeanings(reading: Reading, table: Table, dialect?: Dialect) {
  const { legend, lenient } = reading.stated;
  const tallies = table.tally();
  const symbols = [...tallies.keys()];
  const safe = safeMeanings(table, legend, dialect);
  const unknown = symbols.filter((symbol) => !safe.has(symbol));
  const all = new Map([...safe, ...likelyMeanings(table, safe)]);
  const unsettled = unknown.filter((symbol) => !all.has(symbol));
  reading.meanings = lenient ? all : safe;
  const refuse = (unknownCharacters: string[]) => {
    const named = unknownCharacters.slice(0, MAX_NAMED);
    const found = named.map(quote).join(', ') + (unknownCharacters[MAX_NAMED] ? ', …' : '');
    const isBlankToo = /^[._0O]$/i.test(named[0]) && safe.has(' ');
    let why = isBlankToo ? ', as the grid has blanks too' : '';
    if (named.includes('0') && named.includes('1')) why = ', as either 0 or 1 may be the wall';
    // The caller's own entries are kept in the advice. A meaning to fill in is `…`.
    const entries = [...symbols.filter((symbol) => legend.has(symbol)), ...named].map(
      (symbol) => `${JSON.stringify(symbol)}: ${JSON.stringify(all.get(symbol)) ?? '…'}`,
    );
    reading.likelyLegend = `legend: { ${entries.join(', ')} }`;
    const lead = unsettled.length > 0 ? 'Fill in' : 'If these meanings are right, use';
    const hint = `${lead} the option ${reading.likelyLegend}`;
    const { x, y } = tallies.get(named[0]) as Tally;
    const error = reading.error(table.offsetAt(x, y), `found ${found} with no meaning${why}`, hint);
    return Object.assign(error, { unknownCharacters });
  };
  if (unknown.length > 0) reading.symbolDoubt = refuse(unknown);
  if (unsettled.length > 0) throw refuse(unsettled);
  return all;
}
