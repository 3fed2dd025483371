import { inspectLevel, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';

const layoutOf = ({ lines, columns, separator }) => [lines, columns, separator];
const symbolsOf = (text) =>
  inspectLevel(text).symbols.map(({ symbol, count, meaning }) => `${symbol} ${count} ${meaning}`);

const files = fc
  .record({
    alphabet: fc.constantFrom(
      '..#$',
      '  ##',
      '0011',
      ' %%.',
      ['', '#'],
      ['0.0', '1.0'],
      ['-1', '0'],
    ),
    picks: fc.array(fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }), {
      minLength: 1,
      maxLength: 4,
    }),
    separator: fc.constantFrom('', '', ' ', '   ', ',', '; ', '\t'),
    indents: fc.constantFrom([''], [' '], ['\t'], ['   '], ['', ' ']),
    isTrailing: fc.boolean(),
    above: fc.subarray(['Level 1', '', '// 2', ' ', ',,'], { maxLength: 2 }),
    below: fc.subarray(['', '\t', 'by nobody'], { maxLength: 2 }),
    legend: fc.constantFrom(
      { 1: 'wall' },
      { '-1': 'wall' },
      { ' ': 'empty' },
      { 0: 'wall', 1: 'empty' },
    ),
  })
  .map(({ alphabet, picks, separator, indents, isTrailing, above, below, legend }) => {
    const rows = picks.map((row, y) => {
      const cells = row.map((pick) => alphabet[pick % alphabet.length]);
      return indents[y % indents.length] + cells.join(separator) + (isTrailing ? separator : '');
    });
    return { text: [...above, ...rows, ...below].join('\n'), legend };
  });

it('reports what parseLevel gives, and options that give it again', () => {
  let stated = 0;
  fc.assert(
    fc.property(files, ({ text, legend }) => {
      const report = inspectLevel(text, { legend });
      const { level, error, lines, columns, separator, symbols } = report;
      expect(error?.message).toBe(errorOf(() => parseLevel(text, { legend }))?.message);
      expect(level === undefined).toBe(error !== undefined);
      if (error) return;
      const again = inspectLevel(text, { legend, lines, columns, separator });
      expect(JSON.stringify(again)).toBe(JSON.stringify(report));
      expect(JSON.stringify(parseLevel(text, { legend }))).toBe(JSON.stringify(level));
      const squares = symbols.reduce((sum, { count }) => sum + count, 0);
      expect(squares).toBe(level.grid.width * level.grid.height);
      if (separator !== undefined) stated++;
    }),
    { numRuns: 1300 },
  );
  expect(stated).toBeGreaterThan(400);
});

it.each([
  ['>@.\n..$\n', [1, 2], [1, 3], ''],
  ['Level 1\n\n  ###\n  #S#\n  ###\nby nobody', [3, 5], [3, 5], ''],
  ['sep=;\n;;\n0;1;\n1;0;', [3, 4], [1, 2], ';'],
  ['  0 1\n  1 0', [1, 2], [2, 3], ' '],
  ['0  1\n1  0', [1, 2], [1, 2], ' '],
  ['0   1\n1   0', [1, 2], [1, 2], ' '],
  ['  S.#\n.$F', [1, 2], undefined, undefined],
  ['maze = [\n[0, 1]]', [1, 2], undefined, undefined],
  ['1 1\n1 3\n#####\n#...#', [3, 4], [1, 5], ''],
  [',0,1,2\n0,0,1,0\n1,1,0,0', [2, 3], [2, 4], ','],
])('finds the grid of %j', (text, ...layout) => {
  expect(layoutOf(inspectLevel(text))).toEqual(layout);
});

it.each(['{"grid": ".#"}', 'type octile\nheight 1\nwidth 1\nmap\n.', '\n ', 'GIF89a'])(
  'finds no plain rows in %j',
  (text) => {
    expect(layoutOf(inspectLevel(text))).toEqual([undefined, undefined, undefined]);
  },
);

it('repeats what was stated, also where it is wrong', () => {
  const options = { lines: [2, 9], columns: [1, 2], separator: ',' };
  expect(inspectLevel('0,1', options)).toMatchObject({ ...options, symbols: [] });
});

it.each([
  ['0,0,0\n2,1,3', ['0 3 undefined', '2 1 undefined', '1 1 undefined', '3 1 undefined']],
  ['>@S', ['> 1 body', '@ 1 body', 'S 1 start']],
  ['[[-1, 1.0]]', ['-1 1 undefined', '1 1 undefined']],
  ['**PS', ['* 2 wall', 'P 1 body', 'S 1 body']],
  ['{"grid": "$..#"}', ['$ 1 spam', '. 2 empty', '# 1 wall']],
])('tells the symbols of %j', (text, symbols) => {
  expect(symbolsOf(text)).toEqual(symbols);
});

it('tells what lenient assumed', () => {
  const { symbols, doubts } = inspectLevel('9 9\n0,0,0\n0,1,0\n0,0,0', { lenient: true });
  expect(symbols.map(({ meaning }) => meaning)).toEqual(['wall', 'empty']);
  expect(doubts.map(({ line }) => line)).toEqual([1, 2]);
});

it('tells the first 256 symbols, and lists all the unknown ones', () => {
  const { symbols, error } = inspectLevel(Array.from({ length: 300 }, (_, at) => -1 - at).join());
  expect([symbols.length, symbols[255].symbol]).toEqual([256, '-256']);
  expect(error.unknownCharacters).toHaveLength(300);
});

it('reports a text that is too large, and throws for what is no text', () => {
  expect(inspectLevel('type octile\nheight 9999\nwidth 9999').error.code).toBe('too-large');
  expectRefusal(() => inspectLevel(5), 'bad-argument', /source/);
});
