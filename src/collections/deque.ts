import { checkIterable } from '../support/checks.js';
import { DequeBase, type DequeLike, resolveIndex } from './deque-like.js';

const LEAST_CAPACITY = 8;
/** A smaller buffer is kept when it drains, so that filling it again costs no allocation. */
const SHRINK_ABOVE = 65_536;

/**
 * A double-ended queue in a growing ring buffer. Both ends are O(1) amortized, and `at` is O(1).
 * It lets go of the values that it removes.
 *
 * @example
 * ```js
 * import { Deque } from 'desc-sim';
 *
 * const queue = new Deque(['b', 'c']);
 * queue.unshift('a');
 * console.log(queue.pop()); // c
 * console.log(queue); // Deque(2) [ 'a', 'b' ]
 * ```
 *
 * @typeParam T - The values held.
 * @category Collections
 */
export class Deque<T> extends DequeBase<T> implements DequeLike<T> {
  #slots: (T | undefined)[] = new Array(LEAST_CAPACITY);
  /** The capacity less one. The capacity is a power of two, so `& mask` wraps an index around. */
  #mask = LEAST_CAPACITY - 1;
  #front = 0;
  #length = 0;

  /**
   * Makes a deque of `values`, front first, or an empty one.
   *
   * @throws {@link DescError} `'bad-argument'` if `values` is not iterable.
   */
  constructor(values: Iterable<T> | undefined = []) {
    super();
    checkIterable(values, 'values');
    for (const value of values) this.#addBack(value);
  }

  get length(): number {
    return this.#length;
  }

  push(...values: T[]): number {
    // Without the loop, the engine need not build the array.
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
    if (this.#length === 0) return undefined;
    return this.#take(this.#slotOf(this.#length - 1));
  }

  shift(): T | undefined {
    if (this.#length === 0) return undefined;
    const slot = this.#front;
    this.#front = this.#slotOf(1);
    return this.#take(slot);
  }

  peekFront(): T | undefined {
    return this.#slots[this.#front];
  }

  peekBack(): T | undefined {
    return this.#slots[this.#slotOf(this.#length - 1)];
  }

  at(index: number): T | undefined {
    const position = resolveIndex(index, this.#length);
    return position < 0 ? undefined : this.#slots[this.#slotOf(position)];
  }

  reverse(): this {
    const slots = this.#slots;
    for (let low = 0, high = this.#length - 1; low < high; low++, high--) {
      const first = this.#slotOf(low);
      const last = this.#slotOf(high);
      [slots[first], slots[last]] = [slots[last], slots[first]];
    }
    return this;
  }

  clear(): void {
    this.#length = 0;
    this.#resize(LEAST_CAPACITY);
  }

  /** Iterates from front to back. */
  *[Symbol.iterator](): IterableIterator<T> {
    const count = this.#length;
    for (let position = 0; position < count && position < this.#length; position++) {
      yield this.#slots[this.#slotOf(position)] as T;
    }
  }

  #slotOf(position: number): number {
    return (this.#front + position) & this.#mask;
  }

  #addBack(value: T): void {
    if (this.#length > this.#mask) this.#resize(this.#length * 2);
    this.#slots[this.#slotOf(this.#length++)] = value;
  }

  #addFront(value: T): void {
    if (this.#length > this.#mask) this.#resize(this.#length * 2);
    this.#front = this.#slotOf(-1);
    this.#slots[this.#front] = value;
    this.#length++;
  }

  #take(slot: number): T | undefined {
    const value = this.#slots[slot];
    this.#slots[slot] = undefined;
    if (--this.#length < this.#mask >> 4 && this.#mask > SHRINK_ABOVE) {
      this.#resize((this.#mask + 1) >> 3);
    }
    return value;
  }

  #resize(capacity: number): void {
    const slots = new Array<T | undefined>(capacity);
    for (let position = 0; position < this.#length; position++) {
      slots[position] = this.#slots[this.#slotOf(position)];
    }
    this.#slots = slots;
    this.#mask = capacity - 1;
    this.#front = 0;
  }
}
