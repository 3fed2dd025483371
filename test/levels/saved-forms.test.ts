import { DescError, formatLevel, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards, grids, pointsOn } from '../support/arbitraries.js';
import { errorOf, gridOf } from '../support/helpers.js';
import { covers, squareAt, textOf, withSquare } from '../support/model.js';

it('gives a formatted level back, except what the text cannot hold', () => {
  const levels = boards().chain((board) => {
    const marker = fc.option(pointsOn(board.rows), { nil: undefined });
    return fc.record({
      board: fc.constant(board),
      hasBody: fc.boolean(),
      start: marker,
      finish: marker,
    });
  });
  fc.assert(
    fc.property(levels, ({ board, hasBody, start, finish }) => {
      const body = hasBody ? board.body : undefined;
      const ifAlone = (marker, ...others) => {
        const isAlone =
          marker && squareAt(board.rows, marker) === '.' && !covers({ body: others }, marker);
        return isAlone && !(hasBody && covers(board, marker)) ? marker : undefined;
      };
      const level = parseLevel(formatLevel({ grid: gridOf(board.rows), body, start, finish }));
      expect({ ...level, grid: `${level.grid}` }).toEqual({
        grid: board.rows.join('\n'),
        body,
        start: ifAlone(start),
        finish: start ? ifAlone(finish, start) : ifAlone(finish),
      });
    }),
  );
});

const marked = grids().chain((rows) =>
  fc
    .tuple(pointsOn(rows), pointsOn(rows))
    .map(([start, finish]) => withSquare(withSquare(rows, finish, 'F'), start, 'S')),
);
const respell = (rows, characters) =>
  rows.map((row) => [...row].map((square) => characters['.#$SF'.indexOf(square)]));
const walledIn = (rows) => [
  '#'.repeat(rows[0].length + 2),
  ...rows.map((row) => `#${row}#`),
  '#'.repeat(rows[0].length + 2),
];

const sheets = fc
  .record({
    rows: marked,
    characters: fc.constantFrom('012SF', '.#$AB', 'OX$sg', ['0.0', '1.0', '2.000e+00', 'S', 'E']),
    separator: fc.constantFrom(',', ';', '\t', ', ', ' '),
    quote: fc.constantFrom('', '"'),
    trailing: fc.boolean(),
    bareRows: fc.boolean(),
    declared: fc.boolean(),
  })
  .map(({ rows: inner, characters, separator, quote, trailing, bareRows, declared }) => {
    // A row of each kind of square, so that the dialect shows.
    const rows = [...inner.map((row) => `${row}..`), `#.${'.'.repeat(inner[0].length)}`];
    const lines = respell(rows, characters).map(
      (cells) =>
        cells.map((cell) => quote + cell + quote).join(separator) + (trailing ? separator : ''),
    );
    const bare = bareRows ? [separator.repeat(rows[0].length - 1)] : [];
    const above = declared && ',;'.includes(separator) ? [`sep=${separator}`] : [];
    return { rows, above, lines: [...bare, ...lines, ...bare] };
  });

const pictures = fc.oneof(
  boards().map((board) => ({ rows: textOf(board).split('\n'), lines: textOf(board).split('\n') })),
  fc
    .tuple(
      marked,
      fc.constantFrom('012SF', '_=$AE', '.*DSF', 'oX$ab'),
      fc.constantFrom('', '  ', '\t'),
    )
    .map(([inner, characters, indent]) => {
      const rows = [...inner.map((row) => `${row}.`), `#${'.'.repeat(inner[0].length)}`];
      return { rows, lines: respell(rows, characters).map((cells) => indent + cells.join('')) };
    }),
  fc
    .tuple(marked, fc.constantFrom(' #$SF', ' █$AB', ' *DSF'), fc.constantFrom('', '   ', '\t'))
    .map(([inner, characters, margin]) => {
      const rows = walledIn(inner);
      return {
        rows,
        lines: respell(rows, characters).map((cells) => margin + cells.join('') + margin),
      };
    }),
  fc.tuple(marked, fc.constantFrom(0, 2)).map(([rows, indent]) => {
    const matrix = respell(rows, [0, 1, 2, 'S', 'F']);
    return { rows, lines: JSON.stringify(indent ? matrix : rows, null, indent).split('\n') };
  }),
);

const savings = fc.record({
  lineBreak: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
  before: fc.nat(2),
  after: fc.nat(2),
  title: fc.constantFrom([], ['// 2'], ['My tricky little maze'], ['"Untitled, for Yuri",,', '']),
  size: fc.constantFrom('none', 'height first', 'width first'),
  space: fc.constantFrom(' ', '\u00a0'),
  encode: fc.constantFrom(
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ),
});

it('gives the same level however it was saved', () => {
  fc.assert(
    fc.property(fc.oneof(sheets, pictures), savings, ({ rows, above = [], lines }, saving) => {
      const [height, width] = [rows.length, rows[0].length];
      const size = {
        none: [],
        'height first': [`${height} ${width}`],
        'width first': [`${width},${height}`],
      }[saving.size];
      const all = [
        ...Array(saving.before).fill(''),
        ...above,
        ...saving.title,
        ...size,
        ...lines,
        ...Array(saving.after).fill(''),
      ];
      const source = saving.encode(all.join(saving.lineBreak).replaceAll(' ', saving.space));
      expect(formatLevel(parseLevel(source))).toBe(rows.join('\n'));
    }),
    { numRuns: 3000 },
  );
});

it('gives a level or a DescError for any text or bytes', () => {
  const pieces = fc.constantFrom(
    ...'##..  $SF@<>^vP*%01129,,;\t\n\n\r"[]\\é🧱',
    '1.0',
    '2 2\n',
    'sep=;\n',
    '// ',
    'type octile\n',
    'height 1\n',
    'width 2\n',
    'map\n',
  );
  const sources = fc.oneof(
    { weight: 6, arbitrary: fc.string({ unit: pieces, maxLength: 16 }) },
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
  );
  let read = 0;
  fc.assert(
    fc.property(sources, (source) => {
      const error = errorOf(() => parseLevel(source));
      if (error === undefined) {
        const text = formatLevel(parseLevel(source));
        expect(formatLevel(text)).toBe(text);
        read++;
      } else {
        expect(error).toBeInstanceOf(DescError);
        expect(error.message).toMatch(/^line [1-9]\d*, column [1-9]\d*: .+\. [A-Z].+\.$/s);
      }
    }),
    { numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(200);
});
