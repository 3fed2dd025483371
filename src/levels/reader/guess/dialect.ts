/** Guesses what symbols mean, where the `legend` does not say. */
import { ARROWS } from '../../../board/native-text.js';
import {
  bothCases,
  DIALECTS,
  type Dialect,
  type Legend,
  MATRIX,
  type Meanings,
  meaningsIn,
  NATIVE,
} from '../dialects.js';
import type { Table } from '../table.js';

/** The dialect that a table was taken to be in, and so what its symbols mean. */
export interface Key {
  readonly dialect: Dialect;
  readonly meanings: Meanings;
}

export function guessKey(table: Table, legend: Legend): Key {
  const characters = charactersOf(table);
  const hasBody = !legend.has('@') && hasArrowAtHead(table, legend);
  // Only native text has a body, so the `x` of `>@xx` is no new kind of wall.
  const dialect = byFirstWall(hasBody ? characters.replace(/[^█=#]/g, '') : characters, legend);
  const meanings = meaningsIn(dialect, legend);
  // With no body, an arrow is just a symbol: in `#.>.#` it may be a door.
  for (const [symbol, meaning] of meanings) {
    if (meaning === 'arrow' && !hasBody) meanings.delete(symbol);
  }
  return { dialect, meanings };
}

/** The table's symbols of one character, in order of appearance. */
export function charactersOf({ tallies }: Table): string {
  return tallies.map(({ symbol }) => (symbol.length === 1 ? symbol : '')).join('');
}

/** `XX.#` has X for walls. With no wall, digits make a matrix: `002`. */
export function byFirstWall(rows: string, legend: Legend): Dialect {
  let chosen = findAny(rows, MATRIX.cues, legend) >= 0 ? MATRIX : NATIVE;
  let firstWall = Infinity;
  for (const dialect of DIALECTS) {
    if (![...(dialect.needs ?? '')].every((character) => rows.includes(character))) continue;
    const wall = findAny(rows, dialect.characters.wall, legend);
    if (wall >= 0 && wall < firstWall) [chosen, firstWall] = [dialect, wall];
  }
  return chosen;
}

/** `>@` is a body, and `@>` is not. */
function hasArrowAtHead(table: Table, legend: Legend): boolean {
  const head = table.tallies.find(({ symbol }) => symbol === '@');
  for (let y = 0; head && y < table.height; y++) {
    for (let x = 0; x < table.lengthOf(y); x++) {
      if (table.idAt(x, y) !== head.id) continue;
      const behind = [
        table.symbolAt(x, y + 1),
        table.symbolAt(x - 1, y),
        table.symbolAt(x, y - 1),
        table.symbolAt(x + 1, y),
      ];
      if (behind.some((each, at) => each.toLowerCase() === ARROWS[at] && !legend.has(each))) {
        return true;
      }
    }
  }
  return false;
}

/** Where a character shows that the rows write their empty squares out, as in `#.#`; or -1. */
export function findCue(rows: string, dialect: Dialect, legend: Legend): number {
  const own = bothCases(dialect.cues).filter((key) => !legend.has(key));
  const byLegend = [...'0123456789._oO^>v<'].filter((key) => legend.get(key) === 'empty');
  return findFirst(rows, [...own, ...byLegend]);
}

/** Where the first of these characters is, leaving out those of the legend; or -1. */
export function findAny(rows: string, characters: string, legend: Legend): number {
  const sought = bothCases(characters).filter((each) => !legend.has(each));
  return findFirst(rows, sought);
}

function findFirst(rows: string, characters: readonly string[]): number {
  const offsets = [...new Set(characters)].map((each) => rows.indexOf(each));
  return offsets.filter((offset) => offset >= 0).sort((a, b) => a - b)[0] ?? -1;
}
