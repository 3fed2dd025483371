import { symbolOf } from './source.js';

/**
 * What a character can be made to mean by the `legend` option of {@link parseLevel}.
 *
 * @category Levels
 */
export type LegendEntry = 'empty' | 'wall' | 'spam' | 'start' | 'finish';

/** A `front` with no arrows is a start. A `back` beside the start makes the two a body. */
export type Meaning = LegendEntry | 'front' | 'arrow' | 'back';

export interface Dialect {
  readonly name: string;
  /** Letters match in either case. */
  readonly characters: Readonly<{ wall: string } & Partial<Record<Meaning, string>>>;
  /** Any of these, or a digit, shows that a file's spaces are not squares. */
  readonly spellsEmpty: string;
}

export const NATIVE: Dialect = {
  name: 'a plain grid',
  spellsEmpty: '._^>v<',
  characters: {
    wall: '#█=',
    empty: '. _',
    spam: '$',
    start: 'SA',
    front: '@',
    arrow: '^>v<',
    finish: 'FEBG',
  },
};

export const MATRIX: Dialect = {
  name: 'a matrix of digits',
  spellsEmpty: '',
  characters: { wall: '1', empty: '0 ', spam: '2', start: 'SA@', finish: 'FEBG' },
};

/** A file's wall character chooses among these. */
export const DIALECTS: readonly Dialect[] = [
  NATIVE,
  MATRIX,
  {
    name: 'a grid with X for walls',
    spellsEmpty: '._O',
    characters: { wall: 'X', empty: '. _O', spam: '$', start: 'SA@', finish: 'FEBG' },
  },
  {
    name: 'a CS 60 grid',
    spellsEmpty: '._',
    characters: { wall: '*', empty: '. _', spam: '$D', start: 'SA@', back: 'P', finish: 'FEBG' },
  },
  {
    name: 'a Pac-Man layout',
    spellsEmpty: '',
    characters: { wall: '%', empty: ' G', spam: '.o', start: 'P' },
  },
];

/** Chosen by its header instead. */
export const MOVING_AI: Dialect = {
  name: 'a Moving AI map',
  spellsEmpty: '',
  characters: { wall: '@OTW', empty: '.GS' },
};

const meaningsByDialect = new Map<Dialect, ReadonlyMap<number, Meaning>>();

/** What each code point means in the dialect. */
export function meaningsIn(dialect: Dialect): ReadonlyMap<number, Meaning> {
  const known = meaningsByDialect.get(dialect);
  if (known !== undefined) return known;
  const meanings = new Map<number, Meaning>();
  for (const [meaning, listed] of Object.entries(dialect.characters)) {
    for (const character of bothCases(listed)) {
      meanings.set(symbolOf(character), meaning as Meaning);
    }
  }
  meaningsByDialect.set(dialect, meanings);
  return meanings;
}

export function bothCases(characters: string): string[] {
  return [...characters.toLowerCase(), ...characters.toUpperCase()];
}
