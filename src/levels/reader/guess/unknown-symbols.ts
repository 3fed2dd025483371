/** Refuses the symbols that have no meaning, and guesses why they have none. */
import type { DescError } from '../../../support/errors.js';
import { nameOf, parseError, quote } from '../messages.js';
import { isSymbol } from '../options.js';
import type { Table, Tally } from '../table.js';
import type { Key } from './dialect.js';

const OTHER_SPLIT = 'If this is not a grid of such symbols, use the option separator or columns';

/** The refusal names them all at once, so that one legend mends them. */
export function findUnknown(table: Table, key: Key): DescError | undefined {
  const unknown = table.tallies.filter(({ symbol }) => !key.meanings.has(symbol));
  if (unknown.length === 0) return undefined;
  const error = ({ offset }: Tally, reason: string, hint: string): DescError =>
    parseError(table.text, offset, `found ${reason}`, hint);
  // No legend can mend these.
  for (const tally of unknown) {
    if (/[\0\ufffd]/.test(tally.symbol)) {
      return error(tally, 'a NUL or other bytes that are not UTF-8 text', 'Save it as UTF-8 text');
    }
    const reason = `${quote(tally.symbol)}, but a square has at most 32 characters, and no tabs`;
    if (!isSymbol(tally.symbol)) return error(tally, reason, `Remove it. ${OTHER_SPLIT}`);
  }
  const unknownCharacters = unknown.map(({ symbol }) => symbol);
  const words = wordsFor(unknownCharacters, table.text, unknown[0].offset, key);
  return Object.assign(error(unknown[0], ...words), { unknownCharacters });
}

/** The reason and the hint. The first of the symbols is at `offset`. */
function wordsFor(unknown: string[], text: string, offset: number, key: Key): [string, string] {
  const [first] = unknown;
  // The emoji of a farmer is three characters, so a row with no separator tears it apart.
  const isTorn = (each: string): boolean =>
    each.includes(first) && text.startsWith(each, offset - each.indexOf(first));
  const torn = [...key.meanings.keys()].find(isTorn);
  if (torn) {
    const reason = `${quote(torn)}, a square of several characters, with no gap to set it apart`;
    return [reason, 'Put a separator, such as a comma, between all squares'];
  }
  const names = unknown.length === 1 ? nameOf(first) : listOf(unknown, '');
  const cause = /^[v^<>]$/i.test(first) ? '. This arrow does not lead to an "@", unlike ">>@"' : '';
  const reason = `${names} with no meaning in ${key.dialect.name}${cause}`;
  // `0|1|0` and `"#..#"` are more likely split wrongly.
  if (unknown.some((symbol) => /^[|:]$|\D../.test(symbol))) {
    return [reason, `Use the option legend. ${OTHER_SPLIT}`];
  }
  const legend = `legend: { ${listOf(unknown, ': …')} } of parseLevel`;
  return [reason, `Use the option ${legend}, with wall, empty, spam, start or finish`];
}

/** As many of the symbols as fit in a short message, each in quotes and followed by `after`. */
function listOf(symbols: readonly string[], after: string): string {
  const list = symbols.map((symbol) => quote(symbol) + after).join(', ');
  return list.length <= 40 ? list : `${list.slice(0, list.lastIndexOf(', ', 40))}, …`;
}
