import { checkIterable, checkNoExtra } from '../support/checks.js';
import { checkNoIndex, DequeBase, type DequeLike, resolveIndex } from './deque-like.js';

/** One node of the doubly linked list. */
export interface Link<T> {
  readonly value: T;
  previous: Link<T> | undefined;
  next: Link<T> | undefined;
}

/**
 * A doubly linked double-ended queue. Both ends are O(1) in the worst case; `at` walks from the
 * nearer end.
 *
 * @example
 * ```js
 * import { DLDeque } from 'desc-sim';
 *
 * const line = new DLDeque([1, 2, 3]);
 * line.shift();
 * line.push(4);
 * console.log(line.toArray()); // [ 2, 3, 4 ]
 * ```
 *
 * @typeParam T - The values held.
 * @category Collections
 */
export class DLDeque<T> extends DequeBase<T> implements DequeLike<T> {
  #first: Link<T> | undefined;
  #last: Link<T> | undefined;
  #length = 0;

  /**
   * Makes a deque of `values`, front first, or an empty one.
   *
   * @throws {@link DescError} `'bad-argument'` if `values` is not iterable.
   */
  constructor(values: Iterable<T> | undefined = []) {
    super();
    checkIterable(values, 'values');
    checkNoExtra(arguments[1], 'new DLDeque');
    for (const value of values) this.#addBack(value);
  }

  get length(): number {
    return this.#length;
  }

  /** @internal The node at one end, from which the library walks the list without copying it. */
  linkAt(end: 'front' | 'back'): Readonly<Link<T>> | undefined {
    return end === 'front' ? this.#first : this.#last;
  }

  push(...values: T[]): number {
    // One value is the usual case. With no loop over `values`, the engine need not build that array.
    if (values.length === 1) this.#addBack(values[0]);
    else for (let at = 0; at < values.length; at++) this.#addBack(values[at]);
    return this.#length;
  }

  unshift(...values: T[]): number {
    if (values.length === 1) this.#addFront(values[0]);
    else for (let at = values.length - 1; at >= 0; at--) this.#addFront(values[at]);
    return this.#length;
  }

  pop(): T | undefined {
    if (arguments.length > 0) checkNoIndex(arguments[0], 'pop');
    const link = this.#last;
    if (link === undefined) return undefined;
    this.#last = link.previous;
    if (link.previous === undefined) this.#first = undefined;
    else link.previous.next = undefined;
    link.previous = undefined;
    this.#length--;
    return link.value;
  }

  shift(): T | undefined {
    if (arguments.length > 0) checkNoIndex(arguments[0], 'shift');
    const link = this.#first;
    if (link === undefined) return undefined;
    this.#first = link.next;
    if (link.next === undefined) this.#last = undefined;
    else link.next.previous = undefined;
    // Left pointing at the next link, an old dead link would keep that one from being collected soon,
    // and that one the next, all down a queue.
    link.next = undefined;
    this.#length--;
    return link.value;
  }

  /**
   * @internal Moves the node at the other end around to this one, and returns its value. It is a pop
   * and an unshift, or a shift and a push, with no new node.
   */
  rotateTo(end: 'front' | 'back'): T | undefined {
    const first = this.#first;
    const last = this.#last;
    if (first === undefined || last === undefined) return undefined;
    // Close the list into a ring, and open it one node further on.
    first.previous = last;
    last.next = first;
    if (end === 'front') {
      this.#first = last;
      this.#last = last.previous;
      (last.previous as Link<T>).next = undefined;
      last.previous = undefined;
      return last.value;
    }
    this.#last = first;
    this.#first = first.next;
    (first.next as Link<T>).previous = undefined;
    first.next = undefined;
    return first.value;
  }

  peekFront(): T | undefined {
    return this.#first?.value;
  }

  peekBack(): T | undefined {
    return this.#last?.value;
  }

  at(index: number): T | undefined {
    return this.#linkOf(index)?.value;
  }

  reverse(): this {
    for (let link = this.#first; link !== undefined; link = link.previous) {
      [link.previous, link.next] = [link.next, link.previous];
    }
    [this.#first, this.#last] = [this.#last, this.#first];
    return this;
  }

  clear(): void {
    this.#first = undefined;
    this.#last = undefined;
    this.#length = 0;
  }

  /** Iterates from front to back. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let link = this.#first, index = 0; link !== undefined; index++) {
      const first = this.#first;
      yield link.value;
      // The loop's body may have removed this link, or changed its index. Then count afresh.
      const isInPlace = this.#first === first && (link === first || link.previous !== undefined);
      link = isInPlace ? link.next : this.#linkOf(index + 1);
    }
  }

  #linkOf(index: number): Link<T> | undefined {
    const fromFront = resolveIndex(index, this.#length);
    if (fromFront < 0) return undefined;
    const fromBack = this.#length - 1 - fromFront;
    const backward = fromBack < fromFront;
    let link = backward ? this.#last : this.#first;
    for (let left = Math.min(fromFront, fromBack); left > 0; left--) {
      link = backward ? link?.previous : link?.next;
    }
    return link;
  }

  #addBack(value: T): void {
    const link: Link<T> = { value, previous: this.#last, next: undefined };
    if (this.#last === undefined) this.#first = link;
    else this.#last.next = link;
    this.#last = link;
    this.#length++;
  }

  #addFront(value: T): void {
    const link: Link<T> = { value, previous: undefined, next: this.#first };
    if (this.#first === undefined) this.#last = link;
    else this.#first.previous = link;
    this.#first = link;
    this.#length++;
  }
}
