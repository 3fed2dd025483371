import { badArgument, checkChoice, checkObject, describe } from '../../support/checks.js';
import { normalize } from './decode.js';

/**
 * What a character can be made to mean by the `legend` option of {@link parseLevel}.
 *
 * @category Levels
 */
export type LegendEntry = 'empty' | 'wall' | 'spam' | 'start' | 'finish';
export type Legend = ReadonlyMap<string, LegendEntry>;

/**
 * A `front` with no arrows is a start. A `back` beside the start makes the two a body. A `goal` is
 * a finish that may cover several squares.
 */
export type Meaning = LegendEntry | 'front' | 'arrow' | 'back' | 'goal';
export type Meanings = ReadonlyMap<number, Meaning>;

/** One tradition of writing grids. */
export interface Dialect {
  readonly name: string;
  /** Letters match in either case. */
  readonly characters: Readonly<{ wall: string } & Partial<Record<Meaning, string>>>;
  /** Any of these shows that the file has a character for empty, so its spaces are not squares. */
  readonly cues: string;
  /** A file is of this dialect only if it has all of these. */
  readonly needs?: string;
}

export const NATIVE: Dialect = {
  name: 'a plain grid',
  characters: {
    wall: '#',
    empty: '. _',
    spam: '$',
    start: 'SA',
    front: '@',
    arrow: '^>v<',
    finish: 'FEBG',
  },
  cues: '._^>v<',
};

const MATRIX: Dialect = {
  name: 'a matrix of digits',
  characters: { wall: '1', empty: '0 ', spam: '2', start: 'SA@', finish: 'FEBG' },
  cues: '0123456789',
};

/** Chosen by its header, where the others are chosen by their wall. */
export const MOVING_AI: Dialect = {
  name: 'a Moving AI map',
  characters: { wall: '@OTW', empty: '.GS' },
  cues: '.',
};

function listDialects(): Dialect[] {
  const markers = { spam: '$', start: 'SA@', finish: 'FEBG' };
  const dialect = (name: string, characters: Dialect['characters'], cues = '', needs = '') => {
    return { name, characters, cues, needs };
  };
  return [
    ...[...'#█='].map((wall) => dialect(NATIVE.name, { ...NATIVE.characters, wall }, NATIVE.cues)),
    dialect('a .ber map', { ...MATRIX.characters, start: 'PSA@', spam: 'C2' }, MATRIX.cues, 'PE'),
    MATRIX,
    dialect('a grid with X for walls', { ...markers, wall: 'X', empty: '. _O' }, '._O'),
    dialect('a CS 60 grid', { ...markers, wall: '*', empty: '. _', spam: '$D', back: 'P' }, '._'),
    dialect('a Pac-Man layout', { wall: '%', empty: ' G', spam: '.o', start: 'P' }),
    dialect('a line drawing', { ...markers, wall: '+-|', empty: ' ' }, '', '+-|'),
    dialect('a micromouse maze', { ...markers, wall: 'o-|', empty: ' ', goal: 'G' }, '', 'o-|'),
  ];
}

const DIALECTS = /* @__PURE__ */ listDialects();

/** The first wall in the rows decides their dialect. With none, digits make them a matrix. */
export function chooseDialect(rows: string, legend: Legend): Dialect {
  let chosen = findAny(rows, MATRIX.cues, legend) >= 0 ? MATRIX : NATIVE;
  let firstWall = Infinity;
  for (const dialect of DIALECTS) {
    if (![...(dialect.needs ?? '')].every((character) => rows.includes(character))) continue;
    const wall = findAny(rows, dialect.characters.wall, legend);
    if (wall >= 0 && wall < firstWall) [chosen, firstWall] = [dialect, wall];
  }
  return chosen;
}

/** Where a character shows that the rows write their empty squares out; or -1. */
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

/** What each code point means. The legend overrides the dialect. */
export function meaningsIn(dialect: Dialect, legend: Legend): Meanings {
  const own = Object.entries(dialect.characters).flatMap(([meaning, characters]) =>
    bothCases(characters).map((character) => [character, meaning as Meaning] as const),
  );
  return new Map([...own, ...legend].map(([key, meaning]) => [codePointOf(key), meaning]));
}

/** Whether the legend, or a dialect that needs nothing but its wall, has the character. */
export function isKnown(character: string, legend: Legend): boolean {
  return legend.has(character) || /^[#█=1X*%. _0O$2DSA@P^>v<FEBG]$/i.test(character);
}

export function checkLegend(value: unknown = {}): Legend {
  if (value instanceof Map) throw badArgument('legend', 'a plain object, not a Map', value);
  const legend = new Map<string, LegendEntry>();
  for (const [key, entry] of Object.entries(checkObject(value, 'legend'))) {
    const character = normalize(key);
    if (!/^[^\t\n]$/u.test(character) || (character === ' ' && key !== ' ')) {
      throw badArgument('a key of legend', 'one character, and no blank but a plain space', key);
    }
    const choices = ['empty', 'wall', 'spam', 'start', 'finish'] as const;
    const meaning = checkChoice(entry, `legend[${describe(key)}]`, choices);
    // A letter's other case follows the legend only where it has no meaning of its own.
    for (const twin of [character.toLowerCase(), character.toUpperCase()]) {
      if (twin.length === 1 && !isKnown(twin, legend)) legend.set(twin, meaning);
    }
    legend.set(character, meaning);
  }
  return legend;
}

export function codePointOf(character: string): number {
  return character.codePointAt(0) as number;
}

function bothCases(characters: string): string[] {
  return [...characters.toLowerCase(), ...characters.toUpperCase()];
}
