/** The core of a file is its largest run of lines with no words. It shows what a row looks like. */
import { isCommon, type Legend } from './dialects.js';
import type { Range } from './options.js';
import type { Reading } from './reading.js';

/** So much of a line, and so many lines, are enough to judge by. */
export const MAX_JUDGED = 1000;
export const NUMBERS = /^[\s"([]*\d+(?:(?:[\s,;:"()[\]]+| ?[x×] ?)\d+)*[\s,;")\]]*$/;
export const COMMENT = /(?:^|\s)(?:\/\/|<-+(?!\S)|←)/;
const FENCE_OR_DATE =
  /^\s*(?:```|("""|''')\s*$|"?sep=|"?\d{1,4}([-/])\d\d?\2\d{2,4}\b|"?\d\d?\.\d\d?\.20\d\d)/;

/** Where the line's first word is, or -1. `XOOX` is no word, and nor is what the legend spells. */
export function findWord(line: string, legend: Legend): number {
  const words = [...line.matchAll(/\p{L}{3,}|\p{Lo}{2}/gu)].filter(([run]) => {
    const letters = [...new Set(run)];
    if (legend.has(run) || letters.every((letter) => legend.has(letter))) return false;
    const isSpelled = /^\p{Lu}\p{Ll}+$/u.test(run) || !letters.every(isCommon);
    return isSpelled && letters.length >= Math.min(3, run.length);
  });
  // In `wall,wall,wall,lava` the words are squares.
  return new Set(words.map(([word]) => word)).size > words.length / 2 ? words[0].index : -1;
}

/** A line, short enough to judge, and without a comment. A fence or a date is all comment. */
export function sampleOf(reading: Reading, n: number): string {
  const line = reading.line(n).slice(0, MAX_JUDGED);
  if (FENCE_OR_DATE.test(line)) return '';
  return reading.stated.legend.has('//') ? line : line.split(COMMENT)[0];
}

export function samplesOf(reading: Reading, [first, last]: Range): string[] {
  const length = Math.min(last - first + 1, MAX_JUDGED);
  return Array.from({ length }, (_, at) => sampleOf(reading, first + at));
}

export function isBlank(line: string, legend: Legend): boolean {
  return !/[^ \t,;"]/.test(line) && ![...',;"'].some((s) => legend.has(s) && line.includes(s));
}

/** The largest run of lines that are not blank, and its size in characters. */
export function findCore(reading: Reading, [first, last]: Range, mayHaveWords = false) {
  const { legend } = reading.stated;
  let core: { lines?: Range; size: number } = { size: 0 };
  for (let n = first, top = first, size = 0; n <= last; n++) {
    const line = sampleOf(reading, n);
    const endsRun = isBlank(line, legend) || (!mayHaveWords && findWord(line, legend) >= 0);
    [top, size] = endsRun ? [n + 1, 0] : [top, size + (line.trim().length || 1)];
    if (size > core.size) core = { lines: [top, n], size };
  }
  return core;
}

/** The core, less the lines at its ends that may be a size, coordinates or a short title. */
export function trimCore(reading: Reading, [first, last]: Range): Range {
  const middle = reading.lineAt((reading.startOf(first) + reading.startOf(last + 1) - 1) / 2);
  const usual = sampleOf(reading, middle).trim();
  const isOdd = (n: number): boolean => {
    const line = sampleOf(reading, n).trim();
    if (/^[-=~_]+$/.test(line) || (/\d/.test(line) && !/\d/.test(usual))) return true;
    return /\d|^\p{L}+$/u.test(line) && line.length < usual.length * 0.7;
  };
  let [top, bottom] = [first, last];
  while (top < middle && isOdd(top)) top++;
  while (bottom > middle && isOdd(bottom)) bottom--;
  return [top, bottom];
}
