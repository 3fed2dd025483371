/** Refuses the symbols that have no meaning, and guesses why they have none. */
import type { DescError } from '../../../support/errors.js';
import { CELL_WALLS_HINT, nameOf, parseError, quote } from '../messages.js';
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
  // No legend can mend these two.
  for (const tally of unknown) {
    if (/[\0\ufffd]/.test(tally.symbol)) {
      return error(tally, 'a NUL or other bytes that are not UTF-8 text', 'Save it as UTF-8 text');
    }
    const reason = `${quote(tally.symbol)}, but a square has at most 32 characters and no tab`;
    if (!isSymbol(tally.symbol)) return error(tally, reason, OTHER_SPLIT);
  }
  const unknownCharacters = unknown.map(({ symbol }) => symbol);
  const words = wordsFor(unknownCharacters, table.text, key);
  return Object.assign(error(unknown[0], ...words), { unknownCharacters });
}

function wordsFor(unknown: string[], text: string, key: Key): [reason: string, hint: string] {
  const [first] = unknown;
  // The emoji of a farmer is three characters, so a row of them is split in the wrong places.
  const torn = [...key.meanings.keys()].find((each) => each.includes(first) && text.includes(each));
  if (torn && /^.$/u.test(first) && !/[\t,; ]/.test(text)) {
    const reason = `${quote(torn)}, a square of several characters, with no gap to set it apart`;
    return [reason, 'Put a separator, such as a comma, between all squares'];
  }
  const names = unknown.length === 1 ? nameOf(first) : listOf(unknown, '');
  if (areCellWalls(unknown)) return [`${names}: hex digits or other codes`, CELL_WALLS_HINT];
  const cause = /^[v^<>]$/i.test(first) ? ', which does not lead to an "@",' : '';
  const reason = `${names}${cause} with no meaning in ${key.dialect.name}`;
  // `0|1|0` and `"#..#"` are more likely split wrongly.
  if (unknown.some((symbol) => /^[|:]$|\D../.test(symbol))) {
    return [reason, `Use the option legend. ${OTHER_SPLIT}`];
  }
  const legend = `legend: { ${listOf(unknown, ': …')} }`;
  return [reason, `Use the option ${legend} to say wall, empty, spam, start or finish`];
}

/** Whether the symbols look like a code for the four sides of each cell, which no legend reads. */
function areCellWalls(unknown: readonly string[]): boolean {
  const list = `${unknown.slice(0, 20)},`;
  return (
    // Four bits as a hex digit: 9153D
    /^(?=.*[CD])(?:[3-9CD],){8}/i.test(list) ||
    // Four bits as a number: 6,12,14,9
    /^(?=.*1[2-5])(?:(?:[3-9]|1[0-5]),){8,}$/.test(list) ||
    // The open sides by name: NE,SW,NS or UD,LR
    unknown.filter((symbol) => /^(?:[NESW]{2,4}|[UDLR]{2,4})$/.test(symbol)).length >= 2
  );
}

/** As many of the symbols as fit in a short message, each in quotes and followed by `after`. */
function listOf(symbols: readonly string[], after: string): string {
  const list = symbols.map((symbol) => quote(symbol) + after).join(', ');
  return list.length <= 40 ? list : `${list.slice(0, list.lastIndexOf(', ', 40))}, …`;
}
