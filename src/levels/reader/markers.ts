import type { IndexedLevel } from '../../board/indexed-level.js';
import { ARROWS } from '../../board/native-text.js';
import type { PaddedGrid } from '../../board/padded-grid.js';
import type { Cells, Frame } from './cells.js';
import { placeOf, quote } from './source.js';

type Single = 'start' | 'finish' | 'front' | 'back';

const NAMES = { start: 'start', finish: 'finish', front: '"@"', back: 'back head' };
const BODY_MEND = 'Make each arrow point at the cell next nearer the "@"';

/** Collects the start, the finish and the cells of the body, and checks that they make sense. */
export class Markers {
  readonly #grid: PaddedGrid;
  readonly #cells: Cells;
  readonly #frame: Frame;
  readonly #singles: Partial<Record<Single, number>> = {};
  /** For each square with an arrow that is not yet part of the body, its direction plus one. */
  #arrows: Uint8Array | undefined;

  constructor(grid: PaddedGrid, cells: Cells, frame: Frame) {
    this.#grid = grid;
    this.#cells = cells;
    this.#frame = frame;
  }

  add(meaning: Single | 'arrow', square: number, symbol: number): void {
    if (meaning === 'arrow') {
      this.#arrows ??= new Uint8Array(this.#grid.squares.length);
      this.#arrows[square] = ARROWS.indexOf(String.fromCharCode(symbol).toLowerCase()) + 1;
      return;
    }
    const first = this.#singles[meaning];
    if (first !== undefined) throw this.#repeated(NAMES[meaning], first, square);
    this.#singles[meaning] = square;
  }

  resolve(): Omit<IndexedLevel, 'grid'> {
    const { start, finish, front, back } = this.#singles;
    if (this.#arrows !== undefined)
      return { body: this.#followArrows(this.#arrows), start, finish };
    if (front !== undefined && start !== undefined) {
      throw this.#repeated('start', Math.min(front, start), Math.max(front, start));
    }
    if (back === undefined) return { start: start ?? front, finish };
    if (start === undefined || !this.#grid.offsets.includes(back - start)) {
      throw this.#refusal(
        back,
        'which is not beside a start',
        'Put it beside the "S", or remove it',
      );
    }
    return { body: [start, back], finish };
  }

  #followArrows(arrows: Uint8Array): number[] {
    const { offsets } = this.#grid;
    const body: number[] = [];
    for (let cell = this.#singles.front; cell !== undefined; ) {
      const ahead: number = cell;
      body.push(ahead);
      arrows[ahead] = 0;
      const [behind, rival] = offsets
        .flatMap((step, direction) =>
          arrows[ahead - step] === direction + 1 ? [ahead - step] : [],
        )
        .sort((a, b) => a - b);
      if (rival !== undefined) throw this.#refusal(rival, 'where the body forks', BODY_MEND);
      cell = behind;
    }
    const stray = arrows.findIndex((arrow) => arrow !== 0);
    if (stray >= 0) throw this.#refusal(stray, 'which does not lead to an "@"', BODY_MEND);
    return body;
  }

  #repeated(name: string, first: number, second: number): Error {
    const place = placeOf(this.#cells.text, this.#cells.offsetAt(...this.#cellOf(first)));
    const mend = 'Remove one, or say what else it means with the legend option';
    return this.#refusal(second, `a second ${name} after the one at ${place}`, mend);
  }

  #refusal(square: number, fault: string, mend: string): Error {
    const [x, y] = this.#cellOf(square);
    return this.#cells.refusalAt(
      x,
      y,
      `found ${quote(this.#cells.symbolAt(x, y))}, ${fault}`,
      mend,
    );
  }

  #cellOf(square: number): [number, number] {
    const { x, y } = this.#grid.pointAt(square);
    return [this.#frame.left + x, this.#frame.top + y];
  }
}
