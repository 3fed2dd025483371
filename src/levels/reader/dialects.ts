/**
 * What a symbol can be made to mean by the `legend` option of {@link parseLevel}.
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
export type Meanings = ReadonlyMap<string, Meaning>;

/** One tradition of writing grids. */
export interface Dialect {
  readonly name: string;
  /** Letters match in either case. */
  readonly characters: Readonly<{ wall: string } & Partial<Record<Meaning, string>>>;
  /** Any of these shows that the file has a character for empty, so its spaces are not squares. */
  readonly cues: string;
  /** A file is of this dialect only if it has all of these. */
  readonly needs?: string;
  /** More characters for an empty square, too rare to show that a line is a row. */
  readonly ghosts?: string;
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

export const MATRIX: Dialect = {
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
  const pacMan = dialect('a Pac-Man layout', { wall: '%', empty: ' G', spam: '.o', start: 'P' });
  return [
    ...[...'#█='].map((wall) => dialect(NATIVE.name, { ...NATIVE.characters, wall }, NATIVE.cues)),
    dialect('a .ber map', { ...MATRIX.characters, start: 'PSA@', spam: 'C2' }, MATRIX.cues, 'PE'),
    MATRIX,
    dialect('a grid with X for walls', { ...markers, wall: 'X', empty: '. _O' }, '._O'),
    dialect('a CS 60 grid', { ...markers, wall: '*', empty: '. _', spam: '$D', back: 'P' }, '._'),
    { ...pacMan, ghosts: '1234' },
    dialect('a line drawing', { ...markers, wall: '+-|', empty: ' ' }, '', '+-|'),
    dialect('a micromouse maze', { ...markers, wall: 'o-|', empty: ' ', goal: 'G' }, '', 'o-|'),
  ];
}

function listKnown(): Set<string> {
  const common = DIALECTS.filter(({ needs }) => !needs);
  return new Set(common.flatMap(({ characters }) => Object.values(characters).flatMap(bothCases)));
}

export const DIALECTS = /* @__PURE__ */ listDialects();
const KNOWN = /* @__PURE__ */ listKnown();

/** What each symbol means. The legend overrides the dialect. */
export function meaningsIn(dialect: Dialect, legend: Legend): Map<string, Meaning> {
  const own = Object.entries(dialect.characters).flatMap(([meaning, characters]) =>
    bothCases(characters).map((character) => [character, meaning as Meaning] as const),
  );
  const ghosts = [...(dialect.ghosts ?? '')].map((ghost) => [ghost, 'empty'] as const);
  return new Map([...own, ...ghosts, ...legend]);
}

/** Whether the legend, or a dialect that needs nothing but its wall, has the symbol. */
export function isKnown(symbol: string, legend: Legend): boolean {
  return legend.has(symbol) || KNOWN.has(symbol);
}

export function bothCases(characters: string): string[] {
  return [...characters.toLowerCase(), ...characters.toUpperCase()];
}
