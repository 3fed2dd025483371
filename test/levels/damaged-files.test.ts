/** Clean files are damaged as people damage them. Whatever then opens has lost nothing. */
import { formatLevel, inspectLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { optionsIn } from './reading.js';

const fromRow = (change) => (rows, y) => rows.with(y, change(rows[y]));
const above =
  (...lines) =>
  (rows) => [...lines, ...rows];
const below =
  (...lines) =>
  (rows) => [...rows, ...lines];
const between = (line) => (rows, y) => rows.toSpliced(Math.max(1, y), 0, line);

/** A row is an array of squares, and any other line is a string. No damage removes a marker. */
const DAMAGES = [
  fromRow((row) => row.slice(0, -1)),
  fromRow((row) => row.slice(1)),
  fromRow((row) => [...row, row[0]]),
  between(''),
  between('// a note'),
  between('Part two'),
  above('Level 1'),
  above('19 17'),
  above('3 4', '5 6'),
  above('Start: 8, 9'),
  below('7 8'),
  below('----------', 'answer: 2', '----------'),
  (rows) => [['', ...rows[0].keys()], ...rows.map((row, y) => [y, ...row])],
];

const files = fc.record({
  squares: fc.array(fc.array(fc.nat(2), { minLength: 6, maxLength: 6 }), {
    minLength: 4,
    maxLength: 6,
  }),
  places: fc.uniqueArray(fc.nat(15), { minLength: 2, maxLength: 2 }),
  symbols: fc.constantFrom('.#$SF', '012SF', 'OX$AB', '01234', '-WoPQ'),
  separator: fc.constantFrom('', ' ', ',', '; ', '\t'),
  damage: fc.nat(DAMAGES.length - 1),
  y: fc.nat(3),
});

it('loses no row, column or marker to a refusal whose values are followed', () => {
  const counts = { followed: 0, refused: 0 };
  fc.assert(
    fc.property(files, ({ squares, places, symbols, separator, damage, y }) => {
      fc.pre(separator !== '' || damage < DAMAGES.length - 1);
      const rows = squares.map((row) => row.map((square) => symbols[square]));
      // A wall shows the dialect. The markers stand clear of the ends of their rows.
      rows[1][0] = rows[2][5] = symbols[1];
      for (const [at, place] of places.entries())
        rows[place >> 2][1 + (place & 3)] = symbols[3 + at];
      const meanings = ['empty', 'wall', 'spam', 'start', 'finish'];
      const entries = meanings.map((meaning, at) => [symbols[at], meaning]);
      const legend = /[3W]/.test(symbols) ? Object.fromEntries(entries) : undefined;
      const lines = DAMAGES[damage](rows, y).map((row) => row.join?.(separator) ?? row);
      const text = lines.join('\n');

      let report = inspectLevel(text, { legend });
      const values = optionsIn(report.error?.message ?? '');
      if (Object.keys(values).length > 0) {
        report = inspectLevel(text, { legend, ...values });
        expect(report.error).toBeUndefined();
        counts.followed++;
      }
      if (report.error) {
        counts.refused++;
        return;
      }
      const { grid } = report.level;
      expect([grid.width, grid.height]).toEqual([6, rows.length]);
      expect(formatLevel(report.level).match(/[SF]/g)).toHaveLength(2);
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(counts.followed, counts.refused)).toBeGreaterThan(200);
});
