import { withCapacity } from '../../support/arrays.js';
import type { DescError } from '../../support/errors.js';
import { parseError } from './messages.js';
import type { Range } from './options.js';

/** A part of a text: the offset at which it starts, and the offset just after it. */
export type Span = readonly [start: number, end: number];

/** A text's lines, numbered from 1. Millions of short strings would fill the heap, so it has none. */
export class Lines {
  readonly text: string;
  /** A line break at the very end begins no line. */
  readonly count: number;
  /** For each number, where the line after it starts. */
  readonly #ends: Int32Array;
  readonly #inside: Span;

  /** The lines on which `inside` starts and ends are cut there, so that they lose their quotes. */
  constructor(text: string, inside: Span = [0, text.length]) {
    let ends: Int32Array = new Int32Array(64);
    let count = 0;
    for (let at = 0; at < text.length; ) {
      at = text.indexOf('\n', at) + 1 || text.length + 1;
      ends = withCapacity(ends, count + 2);
      ends[++count] = at;
    }
    this.text = text;
    this.count = count;
    this.#ends = ends;
    this.#inside = inside;
  }

  start(number: number): number {
    const start = this.#ends[Math.min(number - 1, this.count)];
    return this.#isOn(number, this.#inside[0]) ? this.#inside[0] : start;
  }

  end(number: number): number {
    return this.#isOn(number, this.#inside[1]) ? this.#inside[1] : this.#ends[number] - 1;
  }

  /** Whether these lines have lost quotes, as `maze = """#.#` has. No option can do the same. */
  areCut([first, last]: Range): boolean {
    return this.start(first) > this.#ends[first - 1] || this.end(last) < this.#ends[last] - 1;
  }

  /** Outside the text, ''. */
  at(number: number): string {
    if (number < 1 || number > this.count) return '';
    return this.text.slice(this.start(number), this.end(number));
  }

  list(first: number, last: number): string[] {
    return Array.from({ length: last - first + 1 }, (_, index) => this.at(first + index));
  }

  textOf([first, last]: Range): string {
    return this.text.slice(this.start(first), this.end(last));
  }

  /** The range without the lines at either end that are `isSpare`. At least one line stays. */
  trim([first, last]: Range, isSpare: (line: string) => boolean): Range {
    while (first < last && isSpare(this.at(first))) first++;
    while (first < last && isSpare(this.at(last))) last--;
    return [first, last];
  }

  errorAt(number: number, reason: string, hint: string): DescError {
    return parseError(this.text, this.start(number), reason, hint);
  }

  #isOn(number: number, offset: number): boolean {
    return offset >= this.#ends[number - 1] && offset < this.#ends[number];
  }
}
