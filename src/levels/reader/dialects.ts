/**
 * What a symbol can be made to mean by the `legend` option of {@link parseLevel}.
 *
 * @category Levels
 */
export type LegendEntry = 'empty' | 'wall' | 'spam' | 'start' | 'finish';
export type Legend = ReadonlyMap<string, LegendEntry>;

/**
 * A `front` with no arrows is a start. A `back` beside the start makes the two a body. A `goal` is
 * a finish that may cover several squares. A `ghost` stands on an empty square.
 */
export type Meaning = LegendEntry | 'front' | 'arrow' | 'back' | 'goal' | 'ghost';
export type Meanings = ReadonlyMap<string, Meaning>;

/** One tradition of writing grids: the characters for each meaning, in either case. */
export type Dialect = Readonly<{ wall: string } & Partial<Record<Meaning, string>>>;

export const MOVING_AI: Dialect = { wall: '@OTW', empty: '.GS' };

/**
 * The first dialect whose signs the file has. Every sign must be there, and in its usual sense. A
 * file with walls of its own is native text with other symbols.
 */
export function dialectOf(symbols: readonly string[], legend: Legend): Dialect {
  const markers = { spam: '$', start: 'SA@', finish: 'FEBG' };
  const native = { ...markers, empty: '._', start: 'SA', front: '@', arrow: '^>v<' };
  const pacMan = { wall: '%', ghost: 'G1234', spam: '.o', start: 'P' };
  const dialects: [signs: string, dialect: Dialect][] = [
    ['█', { ...native, wall: '█' }],
    ['%P', pacMan],
    ['% ', pacMan],
    ['10PE', { wall: '1', empty: '0', spam: 'C', start: 'P', finish: 'E' }],
    ['+-|', { ...markers, wall: '+-|' }],
    ['o-|', { ...markers, wall: 'o-|', goal: 'G' }],
    ['X', { ...markers, wall: 'X', empty: '._O' }],
    ['*', { ...markers, wall: '*', empty: '._', spam: '$D', back: 'P' }],
    ['=', { ...native, wall: '=' }],
  ];
  const isWall = (symbol: string) => (legend.get(symbol) ?? (symbol === '#' && 'wall')) === 'wall';
  const found = dialects.find(([signs, dialect]) => {
    const usual = meaningsOf(dialect);
    const present = symbols.filter((s) => !legend.has(s) || legend.get(s) === usual.get(s));
    const hasSigns = [...signs].every((sign) => bothCases(sign).some((s) => present.includes(s)));
    return hasSigns && symbols.filter(isWall).every((wall) => usual.get(wall) === 'wall');
  });
  return found?.[1] ?? { ...native, wall: '#' };
}

export function meaningsOf(dialect: Dialect): Meanings {
  const meanings = new Map<string, Meaning>([[' ', 'empty']]);
  for (const [meaning, characters] of Object.entries(dialect)) {
    for (const character of bothCases(characters)) meanings.set(character, meaning as Meaning);
  }
  return meanings;
}

/** Whether a common dialect has the symbol. */
export const isCommon = (symbol: string): boolean => /^[ .#$@^>v<_█=*%01SAFEBGXOPD]$/i.test(symbol);

const bothCases = (text: string): string[] => [...text.toLowerCase(), ...text.toUpperCase()];
