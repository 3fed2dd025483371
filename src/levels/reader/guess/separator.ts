/** Guesses the option `separator`, from the text of the rows. */
import type { DescError } from '../../../support/errors.js';
import type { Dialect, Legend } from '../dialects.js';
import type { Lines } from '../line-index.js';
import { parseError, quote, SPACES_HINT } from '../messages.js';
import type { Range, Stated } from '../options.js';
import { onlyParity } from '../rows.js';
import { byFirstWall, findCue } from './dialect.js';
import type { Block } from './lines.js';

/**
 * How rows hold their squares. The first two have the separator '', but different margins.
 *
 *     drawn    # S      a character each, spaces too
 *     packed   #.S      a character each, and spaces around a row are nothing
 *     spaced   # . S    spaces between them
 *     sheet    #,,S     a separator between them, as a spreadsheet saves them
 */
export type Style = 'drawn' | 'packed' | 'spaced' | 'sheet';

export interface SeparatorGuess {
  readonly style: Style;
  readonly separator: string;
  readonly doubt?: DescError;
}

/** What the rules know. */
interface Rows {
  readonly text: string;
  /** The first rows that are not blank. */
  readonly sample: readonly string[];
  readonly legend: Legend;
  readonly dialect: Dialect;
  /** Where a character such as `.` or `0` shows that empty squares are written out; or -1. */
  readonly cue: number;
}

/** For rows with no tab, semicolon or comma. The first rule that applies decides. */
const RULES: readonly (readonly [applies: (rows: Rows) => boolean, style: Style])[] = [
  [hasSpaceInLegend, 'drawn'], //     # # S     with legend: { " ": "empty" }
  [hasLongFields, 'spaced'], //       1.0 "S"
  [isPacked, 'packed'], //            #..S
  [isSpaced, 'spaced'], //            # . . S
  [hasOnlySpacesForEmpty, 'drawn'], // #  S
  [hasLongNumbers, 'spaced'], //      10 0 200
];

export function guessSeparator(all: Lines, block: Block, stated: Stated): SeparatorGuess {
  const { legend, separator = block.separator } = stated;
  // Blank lines at the ends tell nothing, and may have a fence among them.
  const [top, bottom] = all.trim([block.top, block.bottom], (line) => /^ *$/.test(line));
  if (separator !== undefined) return { separator, style: styleOf(separator, all, [top, bottom]) };

  const text = all.textOf([top, bottom]);
  const dialect = byFirstWall(text, legend);
  const lines = all.list(top, Math.min(top + 98, bottom));
  const sample = lines.filter((line) => line.trim() !== '').map((line) => line.slice(0, 999));
  const rows = { text, sample, legend, dialect, cue: findCue(text, dialect, legend) };
  const mark = findMark(rows);
  if (mark !== undefined) return { style: 'sheet', separator: mark };
  const style = RULES.find(([applies]) => applies(rows))?.[1];
  if (style !== undefined) return { style, separator: style === 'spaced' ? ' ' : '' };
  return { style: 'drawn', separator: '', doubt: doubtMix(all, top, rows) };
}

/** A stated ' ' has spaces for squares, as a drawing does, where every second column is blank. */
function styleOf(separator: string, text: Lines, lines: Range): Style {
  if (separator === ' ') return onlyParity(text, lines) === undefined ? 'spaced' : 'drawn';
  return separator === '' ? 'drawn' : 'sheet';
}

/** A tab between squares, else a semicolon or a comma that half of the rows have. */
function findMark(rows: Rows): string | undefined {
  const { text, sample, legend } = rows;
  const unquoted = sample.map((line) => line.replace(/"[^"]*"/g, ''));
  const isUsual = (mark: string): boolean =>
    !legend.has(mark) &&
    unquoted.filter((line) => line.includes(mark)).length * 2 >= Math.max(1, sample.length);
  const hasTab = text.includes('\t');
  const mark = hasTab && /\S *\t[\t ]*\S/.test(text) ? '\t' : [';', ','].find(isUsual);
  if (mark !== undefined) return isSlip(text, mark) ? undefined : mark;
  // In `#<tab>`, the tab leads to a blank second field. In `#.#<tab>`, it is a stray tab.
  const isOneColumn = hasTab && !(hasLongFields(rows) ? /\S +\S/ : /\S *\S/).test(text);
  return isOneColumn && /\S *\t/.test(text) ? '\t' : undefined;
}

/** The only comma of `>@,.$` is a typing mistake. */
function isSlip(text: string, mark: string): boolean {
  return text.indexOf(mark) === text.lastIndexOf(mark) && /[.#$@^v<>SF]{2}/.test(text);
}

function hasSpaceInLegend({ legend }: Rows): boolean {
  return legend.has(' ');
}

/** Fields in quotes, numbers with a point, or the legend's own long symbols. */
function hasLongFields({ text, sample, legend }: Rows): boolean {
  const isLongSymbol = (field: string): boolean => /^../u.test(field) && legend.has(field);
  return (
    (text.indexOf('"') !== text.lastIndexOf('"') && !legend.has('"')) ||
    (/(?:^|[\s'])-?\d+(?:\.0|\.(?:\s|$)|(?:\.\d+)?e[+-]\d)/i.test(text) && !legend.has('.')) ||
    sample.some((line) => line.split(/\s/).some(isLongSymbol))
  );
}

function isPacked(rows: Rows): boolean {
  return (writesEmpty(rows) || hasOwnEmpty(rows)) && !hasGaps(rows);
}

/**
 * Single characters with spaces between them, in a file that has a character for empty. A legend
 * may call the ghost of `#  K #` empty although the spaces are squares, so wide gaps rule that out.
 */
function isSpaced(rows: Rows): boolean {
  if (/\S\S/u.test(rows.text)) return false;
  return writesEmpty(rows) || (hasOwnEmpty(rows) && !/\S {2,}\S/.test(rows.text));
}

/** In Pac-Man and in line drawings, a space is empty whatever else is. */
function hasOnlySpacesForEmpty({ cue, dialect }: Rows): boolean {
  return cue < 0 || dialect.cues === '';
}

/** Runs of several digits are numbers, but `1111` over `1  2` is a wall. */
function hasLongNumbers({ text, sample, cue }: Rows): boolean {
  const isWall = (line: string): boolean => /^\s*(\S)\1{3,}\s*$/.test(line);
  const otherDigit = new RegExp(`(?!\\u{${text.charCodeAt(cue).toString(16)}})\\d`, 'u');
  return /\d/.test(text[cue]) && otherDigit.test(text) && !sample.some(isWall);
}

function writesEmpty({ text, cue }: Rows): boolean {
  return cue >= 0 || /\d/.test(text);
}

function hasOwnEmpty({ text, legend }: Rows): boolean {
  return [...legend].some(([symbol, entry]) => entry === 'empty' && text.includes(symbol));
}

function hasGaps({ text }: Rows): boolean {
  return text.includes(' ') && /\S +\S/.test(text);
}

/** In `#. .#`, the dots may be food. In `00 0`, the zeros may be walls. */
function doubtMix(all: Lines, top: number, { text, sample, cue, legend }: Rows): DescError {
  const mark = text[cue];
  const mayBeWall = /\d/.test(mark) && !legend.has(mark);
  let hint = mayBeWall
    ? `If it is a wall, use the option legend: { "${mark}": "wall" }`
    : SPACES_HINT;
  if (mark === '.') hint += ', or for food { ".": "spam" }';
  // Whichever is far rarer may be a typing mistake, so that is the place to show.
  const [spaces, marks] = [' ', mark].map((each) => sample.join('').split(each).length - 1);
  const offset = all.start(top) + (spaces * 2 < marks ? text.search(/\S +\S/) + 1 : cue);
  const doubt = '^>v<V'.includes(mark) ? 'but a body goes with dots' : 'and either may be empty';
  const reason = `these rows have both ${quote(mark)} and spaces, ${doubt}`;
  return parseError(all.text, offset, reason, hint);
}
