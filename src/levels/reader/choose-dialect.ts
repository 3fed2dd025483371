import type { Alphabet } from './alphabet.js';
import type { Cells } from './cells.js';
import { type Dialect, MATRIX, NATIVE } from './dialects.js';
import { placeOf, quote } from './source.js';

/** The one wall character in a file decides its dialect. With none, digits make it a matrix. */
export function chooseDialect(cells: Cells, alphabet: Alphabet): Dialect {
  const seen = new Set<number>();
  let wall: { symbol: number; offset: number; dialect: Dialect } | undefined;
  let hasDigits = false;
  cells.forEachFilled((symbol, x, y) => {
    if (seen.has(symbol)) return;
    seen.add(symbol);
    const character = String.fromCodePoint(symbol);
    hasDigits ||= /\d/.test(character) && !alphabet.inLegend(character);
    const dialect = alphabet.dialectWalledBy(symbol);
    if (dialect === undefined) return;
    wall ??= { symbol, offset: cells.offsetAt(x, y), dialect };
    if (character.toUpperCase() === String.fromCodePoint(wall.symbol).toUpperCase()) return;
    const first = `${quote(wall.symbol)} at ${placeOf(cells.text, wall.offset)}`;
    const mend = 'Use one wall character, or say what the other means with the legend option';
    throw cells.refusalAt(x, y, `found the wall ${quote(symbol)}, after the wall ${first}`, mend);
  });
  return wall?.dialect ?? (hasDigits ? MATRIX : NATIVE);
}
