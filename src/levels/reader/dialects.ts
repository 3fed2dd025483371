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
  readonly characters: Readonly<Partial<Record<Meaning, string>>>;
}

export const NATIVE: Dialect = {
  name: 'a plain grid',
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
  characters: { wall: '1', empty: '0 ', spam: '2', start: 'SA@', finish: 'FEBG' },
};

/** A file's wall character chooses among these. */
export const DIALECTS: readonly Dialect[] = [
  NATIVE,
  MATRIX,
  {
    name: 'a grid with X for walls',
    characters: { wall: 'X', empty: '. _O', spam: '$', start: 'SA@', finish: 'FEBG' },
  },
  {
    name: 'a CS 60 grid',
    characters: { wall: '*', empty: '. _', spam: '$D', start: 'SA@', back: 'P', finish: 'FEBG' },
  },
  {
    name: 'a Pac-Man layout',
    characters: { wall: '%', empty: ' G', spam: '.o', start: 'P' },
  },
];

/** Chosen by its header instead. */
export const MOVING_AI: Dialect = {
  name: 'a Moving AI map',
  characters: { wall: '@OTW', empty: '.GS' },
};

/** What each code point means in the dialect. */
export function meaningsIn({ characters }: Dialect): Map<number, Meaning> {
  const meanings = new Map<number, Meaning>();
  for (const [meaning, listed] of Object.entries(characters)) {
    for (const character of listed.toLowerCase() + listed.toUpperCase()) {
      meanings.set(symbolOf(character), meaning as Meaning);
    }
  }
  return meanings;
}
