import type { Alphabet } from './alphabet.js';
import { bothCases, DIALECTS, NATIVE } from './dialects.js';

/** How a file's rows hold their cells. A `cue` is where in the rows the deciding character is. */
export type Spelling =
  /** A separator stands between cells, as a spreadsheet saves them. */
  | { readonly kind: 'separated'; readonly separator: string; readonly cue: number }
  /** Spaces stand between cells. */
  | { readonly kind: 'spaced'; readonly cue: number }
  /** Each character is a cell, but spaces around a row are not. */
  | { readonly kind: 'packed' }
  /** Each character is a cell, spaces too. */
  | { readonly kind: 'drawn' };

const TAB_BETWEEN_CELLS = /\S *\t[\t ]*\S/;
const TAB_AFTER_CELL = /\S *\t/;
const SPACE_BETWEEN_CELLS = /\S +\S/;
const TWO_CHARACTERS = /\S *\S/;
const LONG_NUMBER = /\d(?:\.0|e[+-]\d)/i;

export function chooseSpelling(
  rows: string,
  declared: string | undefined,
  alphabet: Alphabet,
): Spelling {
  const separator = declared ?? findSeparator(rows, alphabet);
  if (separator !== undefined)
    return { kind: 'separated', separator, cue: rows.indexOf(separator) };
  if (alphabet.inLegend(' ')) return { kind: 'drawn' };
  const longCell = findLongCell(rows, alphabet);
  if (longCell >= 0) return { kind: 'spaced', cue: longCell };

  const cue = findWrittenEmpty(rows, alphabet);
  if (SPACE_BETWEEN_CELLS.test(rows)) return cue >= 0 ? { kind: 'spaced', cue } : { kind: 'drawn' };
  const hasOwnEmpty = alphabet.emptyCharacters().some((character) => rows.includes(character));
  return { kind: cue >= 0 || hasOwnEmpty ? 'packed' : 'drawn' };
}

/** Where a character shows that the grid writes its empty squares out, and not as spaces; or -1. */
export function findWrittenEmpty(rows: string, alphabet: Alphabet): number {
  const has = (character: string): boolean =>
    rows.includes(character) && !alphabet.inLegend(character);
  const dialect = DIALECTS.find(({ characters }) => bothCases(characters.wall).some(has)) ?? NATIVE;
  const byLegend = DIALECTS.flatMap(({ spellsEmpty }) => bothCases(spellsEmpty)).filter(
    (character) => alphabet.inLegend(character) === 'empty',
  );
  const cues = [...bothCases(dialect.spellsEmpty).filter(has), ...byLegend];
  const places = [rows.search(/\d/), ...cues.map((character) => rows.indexOf(character))];
  return places.find((place) => place >= 0) ?? -1;
}

/**
 * Where a quote or a number such as 1.0 shows that a cell may be longer than a character; or -1.
 */
function findLongCell(rows: string, alphabet: Alphabet): number {
  const quote = alphabet.inLegend('"') ? -1 : rows.indexOf('"');
  return quote >= 0 || alphabet.inLegend('.') ? quote : rows.search(LONG_NUMBER);
}

function findSeparator(rows: string, alphabet: Alphabet): string | undefined {
  if (TAB_BETWEEN_CELLS.test(rows)) return '\t';
  const mark = [';', ','].find(
    (character) => rows.includes(character) && !alphabet.inLegend(character),
  );
  if (mark !== undefined || !TAB_AFTER_CELL.test(rows)) return mark;
  // With one cell to a row, a tab after it leads to a blank cell. After a row of cells it is stray.
  const isRowOfCells = findLongCell(rows, alphabet) < 0 ? TWO_CHARACTERS : SPACE_BETWEEN_CELLS;
  return isRowOfCells.test(rows) ? undefined : '\t';
}
