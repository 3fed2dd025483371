import { inspectLevel, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';
import { DIGITS, expectCause, readWith } from './reading.js';

const CHARACTERS = [...'#.01S@>xq[`/🧱'];
const SYMBOLS = [...CHARACTERS, '-1', '200', '1.0', 'true', 'start', 'P1'];
const SQUARES = { empty: '.', wall: '#', spam: '$' };
const JUNK = ['3 5', '', 'start = (1, 2)', '<?xml', '```', '[[0, 1]]', '\0', 'sep=;', '##'];

const files = fc.constantFrom('', ' ', ',', ';', '\t', '|', '🍎').chain((separator) => {
  const pools = separator === '' ? [CHARACTERS] : [CHARACTERS, SYMBOLS];
  const rows = fc
    .tuple(fc.constantFrom(...pools), fc.integer({ min: 1, max: 5 }))
    .chain(([pool, width]) => {
      const row = fc.array(fc.constantFrom(...pool), { minLength: width, maxLength: width });
      return fc.array(row, { minLength: 1, maxLength: 4 });
    });
  const entry = fc.constantFrom(...Object.keys(SQUARES));
  return fc.record({
    separator: fc.constant(separator),
    rows,
    padding: separator === '' ? fc.constant('') : fc.constantFrom('', ' '),
    above: fc.subarray(JUNK),
    below: fc.subarray(JUNK),
    columns: fc.option(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(2)), { nil: undefined }),
    legend: fc.record(Object.fromEntries(SYMBOLS.map((symbol) => [symbol, entry]))),
  });
});

it('gives back the rows that were written, whatever is around them', () => {
  let opened = 0;
  fc.assert(
    fc.property(files, ({ separator, rows, padding, above, below, columns: span, legend }) => {
      const lines = rows.map((cells) => cells.join(separator + padding));
      const columns = span && [span[0], span[0] + span[1]];
      const options = {
        lines: [above.length + 1, above.length + lines.length],
        columns,
        separator,
        legend,
      };
      const text = `${[...above, ...lines, ...below].join('\n')}\n`;
      const [left, right] = columns ?? [1, rows[0].length];
      const expected = rows.map((row) => row.slice(left - 1, right));
      if (right > rows[0].length)
        return expectRefusal(() => parseLevel(text, options), 'bad-level');
      const squares = expected.map((row) => row.map((symbol) => SQUARES[legend[symbol]]).join(''));
      expect(readWith(text, options)).toBe(squares.join('/'));
      const all = expected.flat();
      const tally = (symbol) => {
        const count = all.filter((each) => each === symbol).length;
        return { symbol, count, meaning: legend[symbol] };
      };
      expect(inspectLevel(text, options).symbols).toEqual([...new Set(all)].map(tally));
      opened++;
    }),
    { numRuns: 600 },
  );
  expect(opened).toBeGreaterThan(250);
});

describe('what is stated is not guessed:', () => {
  const words = { true: 'wall', false: 'empty' };
  it.each([
    ['3 5\n1 1\n1 3\n#####\n#...#\n#####', { lines: [4, 6] }, '#####/#...#/#####'],
    ['#.#\n...\n\nS.#\n#.F', { lines: [4, 5] }, 'S.#/#.F'],
    ['Start: 1, 1\n...\n...', { lines: [2, 3] }, '.../...'],
    ['  \n ###\n #S#\n ###', { lines: [1, 4] }, '.../###/#S#/###'],
    [' ###\n #S#\n ###', { lines: [1, 3], separator: '' }, '.###/.#S#/.###'],
    [' ###\n #S#\n ###', { separator: '' }, '###/#S#/###'],
    [',0,1,2\n0,0,1,0\n1,1,0,0', { lines: [2, 3], columns: [2, 4] }, '.#./#..'],
    ['row1,0,1\nrow2,1,0', { columns: [2, 3], legend: DIGITS }, '.#/#.'],
    ['%%%%%\n%P .%\n%%%%%%', { columns: [1, 5] }, '#####/#S.$#/#####'],
    ['X X X X\nX     X\nX X X X', { separator: ' ' }, '####/#..#/####'],
    ['0   1   0\n1   0   0', { separator: ' ' }, '.#./#..'],
    ['  0 1  \n  1 0  ', { separator: ' ' }, '.#/#.'],
    ['.   #\n#   .', { lines: [1, 2], columns: [1, 2], separator: ' ' }, '.#/#.'],
    ['0   1\n1   0', { separator: ' ', legend: { ' ': 'spam', 0: 'empty', 1: 'wall' } }, '.$#/#$.'],
    ['2.550000000000000000e+02 0.000000000000000000e+00', { legend: { 255: 'wall' } }, '#.'],
    ['5.0e-01\n2.55e+02', { legend: { 0.5: 'spam', 255: 'wall' } }, '$/#'],
    ['Level\n2 3\n0|1|0\n1|0|0', { separator: '|', legend: DIGITS }, '.#./#..'],
    ['"#",","\n".",""""', { separator: ',', legend: { ',': 'spam', '"': 'wall' } }, '#$/.#'],
    ['P1\n2 1\n0 1', { lines: [3, 3], separator: ' ', legend: DIGITS }, '.#'],
    ['-1,-1,57\n-1,57,-1', { legend: { 57: 'wall', '-1': 'empty' } }, '..#/.#.'],
    ['-1.0,0.0\n0.5,1.0', { legend: { ...DIGITS, '-1': 'wall', 0.5: 'spam' } }, '#./$#'],
    ['1,1.0', { legend: { 1: 'wall', '1.0': 'spam' } }, '#$'],
    ['10\n0', { legend: { 10: 'wall' } }, '#/.'],
    ['My little maze\ntrue false\nfalse true', { legend: words }, '#./.#'],
    ['[[true, false, null]]', { legend: { ...words, null: 'spam' } }, '#.$'],
    ['{"maze": [[-1, 0], [0, -1]]}', { legend: { '-1': 'wall' } }, '#./.#'],
    [`0,${'🧱'.repeat(32)}`, { legend: { ['🧱'.repeat(32)]: 'wall' } }, '.#'],
  ])('%j with %j', (text, options, level) => {
    const legend = options.legend ?? (/^[\d\s,|]*$/.test(text) ? DIGITS : undefined);
    expect(readWith(text, { ...options, legend })).toBe(level);
  });

  it.each([
    ['..\n..\n', { lines: [1, 3] }, /ends here, before line 3/],
    ['..\n.', { columns: [1, 3], separator: '' }, /ends before square 3/],
    ['0,1,0\n0', { lines: [1, 2], separator: ',' }, /^line 2.*length is 1/],
    ['#\t#', { separator: '' }, /column 2: found a tab/],
    ['#\0#', { lines: [1, 1] }, /NUL/],
    ['0,0,1\n1,0,0\n2,1,0\n3,0,0', { lines: [1, 4] }, /index.*columns: \[2, 3\]/],
  ])('%j is refused with %j', (text, options, words) => {
    expectRefusal(() => parseLevel(text, options), 'bad-level', words);
  });
});

describe('what a legend names is never dropped:', () => {
  const farm = { '⬜': 'empty', '🧱': 'wall', '👨‍🌾': 'start' };
  const wide = { 墙: 'wall', 食: 'spam', '\u3000': 'empty' };
  it.each([
    ['⬜ 🧱 ⬜\n🧱 ⬜ ⬜', farm, '.#./#..'],
    ['👨‍🌾 ⬜\n🧱 ⬜', farm, 'S./#.'],
    ['墙,\u3000\n食,\u3000', wide, '#./$.'],
    ['\u3000墙\u3000\n\u3000食\u3000\n\u3000\u3000\u3000', wide, '.#./.$./...'],
    ['\u3000 墙\n\u3000 食', wide, '.#/.$'],
    ['[["\\u3000", "食"]]', { ...wide, '\u3000': 'wall' }, '#$'],
    ['.,\n$,', { ' ': 'wall' }, '.#/$#'],
    ['//,.\n.,.\n//,//', { '//': 'wall' }, '#./../##'],
  ])('%j', (text, legend, level) => {
    expect(readWith(text, { legend })).toBe(level);
  });

  it.each(['👨‍🌾⬜🧱⬜\n⬜⬜🧱⬜\n⬜⬜⬜⬜', '⬜⬜\n⬜👨‍🌾'])(
    '%j is not cut into other squares',
    (text) => {
      expectCause(text, /this row's length/, farm);
    },
  );

  it('and a wide space is reported as it is written', () => {
    const { symbols } = inspectLevel('墙,\u3000', { legend: wide });
    expect(symbols.map(({ symbol }) => symbol)).toEqual(['墙', '\u3000']);
  });
});

it.each([
  ...[[0, 1], [2, 1], [1], [1, 2, 3], [1, 1.5], ['1', '2'], 1, null].flatMap((range) => [
    { lines: range },
    { columns: range },
  ]),
  ...[', ', '\n', '\r', 1, null].map((separator) => ({ separator })),
  { lenient: 'yes' },
  { legend: { a: 'lava' } },
  { legend: new Map() },
  ...['', ' a', 'a\tb'].map((key) => ({ legend: { [key]: 'wall' } })),
])('refuses the option %j', (options) => {
  for (const call of [parseLevel, inspectLevel]) {
    expectRefusal(() => call('..', options), 'bad-argument', new RegExp(Object.keys(options)[0]));
  }
  expect(errorOf(() => parseLevel('..', options))).not.toHaveProperty('line');
});
