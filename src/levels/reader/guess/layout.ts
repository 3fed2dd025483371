/**
 * Guesses whichever of `separator` and `columns` is not stated, and narrows guessed `lines`. The
 * answer is what a user could have stated. For an unclear file it is the likeliest, with a refusal.
 */
import type { DescError } from '../../../support/errors.js';
import type { Lines } from '../line-index.js';
import type { Stated } from '../options.js';
import type { Layout } from '../rows.js';
import type { Table } from '../table.js';
import { guessKey } from './dialect.js';
import { doubtGap, doubtSize, doubtSpaces, findSlip, gridAlone } from './doubts.js';
import type { Block } from './lines.js';
import { firstLook, guessBox } from './margin.js';
import { guessSeparator } from './separator.js';

export interface Guess {
  readonly layout: Layout;
  /** Where the first look found no margin: the layout's squares, which need not be split again. */
  readonly table?: Table | undefined;
  /** Why these may not be the grid's lines. It is told before unknown symbols. */
  readonly doubt?: DescError | undefined;
  /** What is wrong with their shape. It is told after unknown symbols, which may explain it. */
  readonly slip?: DescError | undefined;
}

export function guessLayout(text: Lines, block: Block, stated: Stated): Guess {
  const separator = guessSeparator(text, block, stated);
  const look = firstLook(text, block, separator, stated);
  const { table } = look;
  const key = guessKey(table, stated.legend);
  const { meanings } = key;
  const box = guessBox(look, key);
  const spaces = doubtSpaces(look, box);
  if (spaces && stated.lenient) return guessLayout(text, block, { ...stated, separator: ' ' });

  const [top, left] = [look.lines[0] + box.top, look.indent + box.left + 1];
  const layout: Layout = {
    lines: stated.lines ?? [top, top + box.height - 1],
    columns: stated.columns ?? (box.width > 0 ? [left, left + box.width - 1] : undefined),
    separator: look.separator,
  };
  const isWhole =
    look.style !== 'drawn' && box.width === table.width && box.height === table.height;
  const { doubt, index } = block;
  return {
    layout,
    table: isWhole && !stated.columns ? table : undefined,
    doubt:
      doubt && text.errorAt(doubt.line, doubt.reason, gridAlone(text, layout, meanings, index)),
    slip:
      separator.doubt ??
      spaces ??
      findSlip(look, box, meanings) ??
      doubtGap(look, block, box) ??
      doubtSize(look, block, layout, meanings),
  };
}

/** Stating `separator: ' '` must not change a clear guess: `0   1   0` is three squares. */
export function guessIfSpaced(text: Lines, block: Block, stated: Stated): Guess | undefined {
  if (stated.separator !== ' ') return undefined;
  const unstated = { ...stated, separator: undefined, lenient: false };
  if (guessSeparator(text, block, unstated).style !== 'spaced') return undefined;
  const guess = guessLayout(text, block, unstated);
  return guess.slip ? undefined : guess;
}
