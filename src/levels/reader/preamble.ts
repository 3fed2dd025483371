import { MAX_SQUARES } from '../../board/padded-grid.js';
import type { Alphabet } from './alphabet.js';
import {
  isLineBreak,
  lineEnd,
  nextLine,
  quote,
  type Range,
  refusal,
  symbolOf,
  UNDECODABLE,
} from './source.js';

/** What stands above the grid, and so where the grid is. */
export interface Preamble {
  readonly format: 'rows' | 'json' | 'moving-ai';
  /** From the grid's first line to its last, without the empty lines around it. */
  readonly rows: Range;
  /** Whether a title is on the line just before the rows. */
  readonly underTitle: boolean;
  /** From a spreadsheet's `sep=` line. */
  readonly separator: string | undefined;
  readonly sizeLine: SizeLine | undefined;
}

/** Two integers that may be the grid's size, or may be its first row. */
export interface SizeLine {
  readonly offset: number;
  readonly numbers: readonly [number, number];
  /** Whether the next line is spelled like it. */
  readonly looksLikeRow: boolean;
}

const SEPARATOR_LINE = /^\s*"?sep=([,;\t])"?[,;\t ]*$/i;
const SIZE_LINE = /^\s*"?(\d+)"?( +| *[,;\t] *)"?(\d+)"?[,;\t ]*$/;
const MOVING_AI_LINE = /^\s*type\s+octile\s*$/i;
const JSON_LINE = /^\s*\[\s*(?:["[\]]|$)/;
const COMMENT_LINE = /^[\s,;]*"?\/\//;
const PUNCTUATION = ' \t,;"';
const NOT_PUNCTUATION = /[^ \t,;"]/;

/** Skips titles and the like. With `sizeAllowed` false, two integers are taken for a row. */
export function readPreamble(text: string, alphabet: Alphabet, sizeAllowed: boolean): Preamble {
  let separator: string | undefined;
  let sizeLine: SizeLine | undefined;
  let firstTitle: number | undefined;
  let afterTitle = -1;
  /** Lines of blanks may be rows, so the grid starts with the first after all that was skipped. */
  let start = 0;

  for (let offset = skipEmptyLines(text, 0); offset < text.length; ) {
    const end = lineEnd(text, offset);
    const line = text.slice(offset, end);
    const next = nextLine(text, end);
    const size = sizeAllowed && sizeLine === undefined ? SIZE_LINE.exec(line) : null;
    const declared = SEPARATOR_LINE.exec(line);
    const format = formatOpenedBy(line, alphabet);

    if (declared !== null) separator = declared[1];
    else if (size !== null) {
      const looksLikeRow = text.slice(next, lineEnd(text, next)).trim().includes(size[2]);
      sizeLine = { offset, numbers: [Number(size[1]), Number(size[3])], looksLikeRow };
    } else if (format === 'rows' && isTitle(line, alphabet)) {
      firstTitle ??= offset;
      afterTitle = next;
    } else if (isBlank(line, alphabet)) {
      offset = skipEmptyLines(text, next);
      continue;
    } else {
      const rows = trimEmptyLines(text, format === 'rows' ? start : offset);
      return { format, rows, underTitle: rows.start === afterTitle, separator, sizeLine };
    }
    start = offset = skipEmptyLines(text, next);
  }
  if (sizeLine !== undefined) return readPreamble(text, alphabet, false);
  throw noGrid(text, firstTitle, alphabet);
}

function formatOpenedBy(line: string, alphabet: Alphabet): Preamble['format'] {
  if (MOVING_AI_LINE.test(line)) return 'moving-ai';
  return JSON_LINE.test(line) && !alphabet.inLegend('[') ? 'json' : 'rows';
}

/** Whether the character only parts or wraps cells. A space does, even if the legend has it. */
function isPunctuation(character: string, alphabet: Alphabet): boolean {
  return character === ' ' || (PUNCTUATION.includes(character) && !alphabet.inLegend(character));
}

function isBlank(line: string, alphabet: Alphabet): boolean {
  const isSquare = (mark: string): boolean => line.includes(mark) && !isPunctuation(mark, alphabet);
  return !NOT_PUNCTUATION.test(line) && ![...PUNCTUATION].some(isSquare);
}

/** Undecodable bytes might be walls, so they do not make a title. */
function isForeign(character: string, alphabet: Alphabet): boolean {
  const symbol = symbolOf(character);
  return !alphabet.knows(symbol) && symbol !== UNDECODABLE && !isPunctuation(character, alphabet);
}

/** One wrong character does not make a title, so a typing mistake in the first row is reported. */
function isTitle(line: string, alphabet: Alphabet): boolean {
  if (COMMENT_LINE.test(line) && !alphabet.inLegend('/')) return true;
  if (line.length > MAX_SQUARES) return false;
  const words = line.trim();
  // Between two walls, or several in a row, spaces are squares rather than the gaps between words.
  const [first = ' '] = words;
  const hasSquares =
    words.includes('  ') || (alphabet.isWall(symbolOf(first)) && words.endsWith(first));
  let foreign = 0;
  let familiar = 0;
  for (const character of words) {
    if (isForeign(character, alphabet)) foreign++;
    else if (character === ' ' ? hasSquares : !isPunctuation(character, alphabet)) familiar++;
    if (familiar * 2 > words.length) return false;
  }
  return foreign >= 2 && foreign >= familiar;
}

function skipEmptyLines(text: string, from: number): number {
  let offset = from;
  while (isLineBreak(text.charCodeAt(offset))) offset++;
  return offset;
}

function trimEmptyLines(text: string, from: number): Range {
  let end = text.length;
  while (isLineBreak(text.charCodeAt(end - 1))) end--;
  return { start: skipEmptyLines(text, from), end };
}

function noGrid(text: string, firstTitle: number | undefined, alphabet: Alphabet): Error {
  let offset = firstTitle ?? text.length;
  for (const character of text.slice(offset, lineEnd(text, offset))) {
    if (isForeign(character, alphabet)) {
      const fault = `found ${quote(symbolOf(character))}, and no line that reads as a row of a grid`;
      return refusal(text, offset, fault, 'Say what its characters mean with the legend option');
    }
    offset += character.length;
  }
  return refusal(text, 0, 'found no grid', 'Write a row such as ">@..$", with "." for empty');
}
