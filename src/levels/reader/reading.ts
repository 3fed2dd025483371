import type { DescError } from '../../support/errors.js';
import { textError } from '../text-error.js';
import type { Meanings } from './dialects.js';
import type { Stated } from './options.js';
import type { Table } from './table.js';

type Layout = { -readonly [Key in 'lines' | 'columns' | 'separator']?: Stated[Key] };

/** A file, and what the steps have found in it so far. */
export class Reading {
  layout: Layout;
  table: Table | undefined;
  meanings: Meanings = new Map();
  /** The refusal of symbols whose meanings are only likely. */
  symbolDoubt: DescError | undefined;
  likelyLegend: string | undefined;
  /** Whether a level was built. Until then, nobody knows whether the likeliest options work. */
  isRead = false;
  readonly lineCount: number = 0;
  #doubts: Parameters<Reading['doubt']>[] = [];
  /** Where each line starts. The last entry is one past the end of the last line. */
  readonly #starts: Int32Array;

  constructor(
    readonly text: string,
    readonly stated: Stated,
  ) {
    this.layout = { lines: stated.lines, columns: stated.columns, separator: stated.separator };
    const nextLine = (at: number): number => text.indexOf('\n', at) + 1 || text.length + 1;
    for (let at = 0; at < text.length; at = nextLine(at)) this.lineCount++;
    this.#starts = new Int32Array(this.lineCount + 1);
    for (let n = 1; n <= this.lineCount; n++) this.#starts[n] = nextLine(this.#starts[n - 1]);
  }

  /** Lines count from 1. One that the file lacks is empty. */
  line(n: number): string {
    return n < 1 || n > this.lineCount ? '' : this.text.slice(this.startOf(n), this.#starts[n] - 1);
  }

  startOf(n: number): number {
    return Math.min(this.#starts[n - 1] ?? Infinity, this.text.length);
  }

  lineAt(offset: number): number {
    return this.#starts.findIndex((start) => start > offset);
  }

  error(offset: number, reason: string, hint: string): DescError {
    return textError(this.text, offset, reason, hint);
  }

  /** Refuses the whole file. No option would help, so nothing that was found is reported. */
  noLevel(offset: number, what: string, hint = 'Choose a file with a grid of squares'): DescError {
    [this.layout, this.table, this.#doubts] = [{}, undefined, []];
    return this.error(offset, `this is not a level: ${what}`, hint);
  }

  /**
   * Notes that another reading is possible, which the `option` would settle. The `condition` says
   * when the likeliest layout is right, as in "it is a title". With none, it may lose squares.
   */
  doubt(offset: number, reason: string, option?: keyof Layout, condition?: string): void {
    this.#doubts.push([offset, reason, option, condition]);
  }

  /** Every doubt as an error. Options are offered only if they settle all, and give a level. */
  doubts(): DescError[] {
    const values = Object.entries(this.layout)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}: ${JSON.stringify(value).replace(/(\d),/, '$1, ')}`)
      .concat(this.likelyLegend ?? []);
    const conditions = this.#doubts.map(([, , , condition]) => condition);
    const offer = `If ${conditions.join(', and ')}, use { ${values.join(', ')} }. If not, mend`;
    const mend = this.isRead && this.layout.lines && conditions.every(Boolean) ? offer : 'Mend';
    const hint = (option?: string) =>
      `${mend} the file${option ? `, or set the option ${option}` : ''}`;
    const errors = this.#doubts.map(([at, reason, option]) => this.error(at, reason, hint(option)));
    return errors.concat(this.symbolDoubt ?? []);
  }
}
