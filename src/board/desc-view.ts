import { DequeBase } from '../collections/deque-like.js';
import type { Desc, ReadonlyDesc } from './desc.js';
import type { Head } from './move.js';
import type { Point } from './point.js';

/** A live, read-only window on a Desc. */
export class DescView extends DequeBase<Point> implements ReadonlyDesc {
  readonly #desc: Desc;

  constructor(desc: Desc) {
    super();
    this.#desc = desc;
  }

  get length(): number {
    return this.#desc.length;
  }

  get front(): Point {
    return this.#desc.front;
  }

  get back(): Point {
    return this.#desc.back;
  }

  get dominant(): Head {
    return this.#desc.dominant;
  }

  at(index: number): Point | undefined {
    return this.#desc.at(index);
  }

  override toArray(): Point[] {
    return this.#desc.toArray();
  }

  override toContents(): unknown {
    return { cells: this.toArray(), dominant: this.dominant };
  }

  [Symbol.iterator](): Iterator<Point> {
    return this.#desc[Symbol.iterator]();
  }
}
