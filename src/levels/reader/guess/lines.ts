/**
 * Guesses the option `lines`, by peeling other lines off the top and then off the bottom.
 *
 *     Level 1      a title
 *     2 4          numbers, which must be the size
 *     #S.#         the rows
 *     #.F#
 *     by nobody    a title
 */
import { MAX_SQUARES } from '../../../board/padded-grid.js';
import type { Legend } from '../dialects.js';
import type { Lines } from '../line-index.js';
import { tooManySquares } from '../messages.js';
import { isMovingAi } from '../moving-ai.js';
import type { Range, Stated } from '../options.js';
import { indexBeforeDrawing, labelsIn, numbersIn } from './headings.js';
import { areAlike, hasLongSymbol, isBlank, isComment, type Sample, sampleOf } from './sample.js';
import { isProse, isTitle } from './titles.js';

/** The lines that seem to be rows, and what the lines around them said. */
export interface Block {
  top: number;
  bottom: number;
  /** Whether the rows are a Moving AI map, whose header is at `top`. */
  isMovingAi?: boolean;
  /** From a spreadsheet's `sep=` line, or from an index before a drawing. */
  separator?: string;
  /** One or two numbers that must prove to be the grid's size, and their line. */
  size?: { readonly numbers: number[]; readonly line: number };
  /** How many squares at the start of each row are its index. */
  index?: number;
  /** The lines of the titles that are nearest to the rows. */
  titleAbove?: number;
  titleBelow?: number;
  /** The first line that is no row, but may be too important to drop. */
  doubt?: { readonly line: number; readonly reason: string };
}

type Judge = (number: number, neighbors: string[]) => Sample;

/** The most lines that may stand above the grid, or below it. Comments do not count. */
const MAX_TITLES = 1000;
/** How many lines further in show what a row looks like. */
const NEIGHBORS = 12;
/** `sep=;` */
const SEPARATOR_LINE = /^\s*"?sep=([,;\t])"?[,;\t ]*$/i;
const LABELS = 'found what may be the labels of a table: a header or an index';
const COORDINATES = 'these numbers differ from the rows, and may be coordinates';

export function guessLines(text: Lines, stated: Stated): Block {
  const { legend, separator = ',' } = stated;
  const isEmpty = (line: string): boolean => line === '';
  const [top, bottom] = text.trim([1, text.count], isEmpty);
  if (bottom - top > MAX_SQUARES + 2 * MAX_TITLES) throw tooManySquares();
  if (isBlank(text.textOf([top, bottom]), legend)) {
    throw text.errorAt(1, 'found no grid', 'Write a row such as ">@..$"');
  }
  // The rules know commas, so a separator such as `|` is shown to them as one.
  const shown = (line: string): string =>
    /^[ \t,;]?$/.test(separator) ? line : line.slice(0, 1e5).replaceAll(separator, ',');
  const judge: Judge = (number, neighbors) =>
    sampleOf(shown(text.at(number)), neighbors.map(shown), legend);

  const block: Block = { top, bottom };
  const isPeeled = peelTop(text, block, judge, stated);
  if (block.isMovingAi) return block;
  // Where every line was taken for a title, they are more likely rows of unknown symbols.
  if (!isPeeled || isBlank(text.textOf([block.top, bottom]), legend)) return { top, bottom };
  peelBottom(text, block, judge, legend);
  [block.top, block.bottom] = text.trim([block.top, block.bottom], isEmpty);
  stopAtText(text, block, judge);
  const index = block.index && indexBeforeDrawing(text.at(block.bottom));
  return index ? { ...block, index, separator: '' } : block;
}

/** With `lines` stated, the only thing left to guess is whether the rows begin with an index. */
export function blockOf(text: Lines, [top, bottom]: Range, { legend, columns }: Stated): Block {
  const below = text.list(top + 1, Math.min(top + NEIGHBORS, bottom));
  const line = sampleOf(text.at(top), below, legend);
  if (columns || !labelsIn(line)?.hasIndex) return { top, bottom };
  return { top, bottom, index: 1, doubt: { line: top, reason: LABELS } };
}

/** False if there are too many titles. A blank line may be a row, and is kept unless over a title. */
function peelTop(text: Lines, block: Block, judge: Judge, stated: Stated): boolean {
  const { legend } = stated;
  for (let number = block.top, titles = 0; number <= block.bottom; number++) {
    if (isBlank(text.at(number), legend)) continue;
    if (isComment(text.at(number), legend)) block.titleAbove = number;
    else if (isMovingAi(text, number)) {
      Object.assign(block, { top: number, isMovingAi: true });
      break;
    } else {
      const line = judge(number, text.list(number + 1, Math.min(number + NEIGHBORS, block.bottom)));
      if (!takeHeading(block, number, line, text.at(number - 1), stated)) break;
      if (++titles === MAX_TITLES) return false;
    }
    block.top = number + 1;
  }
  return true;
}

/** Notes what a line above the grid says. False if it is the first row. */
function takeHeading(block: Block, number: number, line: Sample, above: string, stated: Stated) {
  const labels = labelsIn(line);
  if (labels) {
    // Stated columns settle an index, and so the header over it.
    const isSettled = labels.isClear || (labels.hasIndex && stated.columns);
    if (!isSettled) block.doubt ??= { line: number, reason: LABELS };
    if (labels.hasIndex) block.index = 1;
    if (labels.hasHeader) block.titleAbove = number;
    return labels.hasHeader;
  }
  if (hasLongSymbol(line)) return false;
  const declared = SEPARATOR_LINE.exec(line.text);
  const numbers = numbersIn(line, block.size === undefined);
  if (declared) block.separator = declared[1];
  else if (numbers) {
    block.size ??= { numbers: [], line: number };
    const count = block.size.numbers.push(...numbers);
    if (count > 2) block.doubt ??= { line: number, reason: COORDINATES };
  } else if (isTitle(line, above)) block.titleAbove = number;
  else return false;
  return true;
}

function peelBottom(text: Lines, block: Block, judge: Judge, legend: Legend): void {
  for (let number = block.bottom, titles = 0; number > block.top && titles < MAX_TITLES; number--) {
    if (isBlank(text.at(number), legend)) continue;
    if (!isComment(text.at(number), legend)) {
      const above = text.list(Math.max(block.top, number - NEIGHBORS), number - 1);
      const line = judge(number, above.reverse());
      if (line.neighbors.length === 0 || hasLongSymbol(line)) return;
      if (numbersIn(line, false)) block.doubt ??= { line: number, reason: COORDINATES };
      else if (!isProse(line)) return;
      titles++;
    }
    block.titleBelow = number;
    block.bottom = number - 1;
  }
}

/** `Level 2` ends the first of two grids, but `|mnopq|` and `1,0,1,a remark` are rows. */
function stopAtText(text: Lines, block: Block, judge: Judge): void {
  const ends = [text.at(block.top), text.at(block.bottom)];
  const last = Math.min(block.bottom, block.top + MAX_TITLES);
  for (let number = block.top + 1; number < last; number++) {
    if (!/\p{L}{3}|\/\/|```/u.test(text.at(number))) continue;
    const line = judge(number, ends);
    // `Map 2` is a title even where it is as wide as the rows.
    const isWords = /^\p{Lu}\p{Ll}+ \S|^\p{L}+ \d|\/\/|```/u.test(line.text);
    const isRow =
      !isWords && [...ends, text.at(number - 1)].some((row) => areAlike(line.text, row));
    const startsWithSquares = /^(?:[^,;\t]?[,;\t]){2}/.test(line.text);
    if (isRow || startsWithSquares || hasLongSymbol(line) || !isProse(line)) continue;
    block.doubt ??= { line: number, reason: 'found text below the grid, or between rows' };
    // The text may have a rule over it, such as `-----`.
    const isRule = (each: string): boolean => /^[-=_*~]+$/.test(each) && !ends[0].includes(each[0]);
    [, block.bottom] = text.trim([block.top, number - 1], (each) => each === '' || isRule(each));
    return;
  }
}
