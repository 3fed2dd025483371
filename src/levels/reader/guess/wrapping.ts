/** Guesses that a fence or a program's quotes around the grid are no part of it. */
import type { Legend } from '../dialects.js';
import type { Span } from '../line-index.js';

/** A line such as ```text, or ~~~ */
const MARKDOWN_FENCE = /^ *(`{3,}|~{3,})[\w -]*$/m;
/** The start of a string of several lines, such as: maze = """ */
const OPENING_QUOTES = /^(?:[\w :]{1,80}= *r?)?("""|'''|`)(?!["`])\\?/m;

/** What is between the fences or quotes; or else the whole text. */
export function unwrap(text: string, legend: Legend): Span {
  for (const pattern of [MARKDOWN_FENCE, OPENING_QUOTES]) {
    const opener = pattern.exec(text);
    if (opener === null || legend.has(opener[1][0]) || isRowOfTildes(text, opener)) continue;
    const start = opener.index + opener[0].length;
    const end = findCloser(text, opener[1], start);
    // The indent of the closing quotes is no row.
    if (end >= 0) return [start, start + text.slice(start, end).replace(/\n *$/, '\n').length];
  }
  return [0, text.length];
}

/** `~~~~` over `.S..` is as wide as the grid, so may be its first row. */
function isRowOfTildes(text: string, { 0: line, 1: mark, index }: RegExpExecArray): boolean {
  const next = index + line.length + 1;
  return mark.startsWith('~~~~') && text.indexOf('\n', next) === next + line.length;
}

/** Goes from run to run, as `indexOf` takes quadratic time among runs that are just too short. */
function findCloser(text: string, mark: string, from: number): number {
  const runs = new RegExp(`${mark.slice(0, 3)}+`, 'g');
  runs.lastIndex = from;
  for (let run = runs.exec(text); run !== null; run = runs.exec(text)) {
    if (run[0].length >= mark.length) return run.index;
  }
  return -1;
}
