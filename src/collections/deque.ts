import { checkIterable, checkNoExtra } from '../support/checks.js';
import { checkNoIndex, DequeBase, type DequeLike, resolveIndex } from './deque-like.js';

const MIN_CAPACITY = 8;

/**
 * A double-ended queue in a growing ring buffer. Both ends are O(1) amortized, and `at` is O(1).
 * It lets go of the values that it removes, and keeps its capacity until `clear`.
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
  #slots: (T | undefined)[] = emptySlots(MIN_CAPACITY);
  /** The capacity less one. The capacity is a power of two, so `& mask` wraps an index around. */
  #mask = MIN_CAPACITY - 1;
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
    checkNoExtra(arguments[1], 'new Deque');
    this.#pushAll(values);
  }

  get length(): number {
    return this.#length;
  }

  // These four are kept short, so that the engine copies them into their callers (inlining). A call
  // with one value then need not build the `values` array.

  push(...values: T[]): number {
    return values.length === 1 ? this.#addBack(values[0]) : this.#pushAll(values);
  }

  unshift(...values: T[]): number {
    return values.length === 1 ? this.#addFront(values[0]) : this.#unshiftAll(values);
  }

  pop(): T | undefined {
    if (arguments.length > 0) checkNoIndex(arguments[0], 'pop');
    if (this.#length === 0) return undefined;
    const slots = this.#slots;
    const slot = (this.#front + --this.#length) & this.#mask;
    const value = slots[slot];
    slots[slot] = undefined;
    return value;
  }

  shift(): T | undefined {
    if (arguments.length > 0) checkNoIndex(arguments[0], 'shift');
    if (this.#length === 0) return undefined;
    const slots = this.#slots;
    const slot = this.#front;
    const value = slots[slot];
    slots[slot] = undefined;
    this.#front = (slot + 1) & this.#mask;
    this.#length--;
    return value;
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
    this.#resize(MIN_CAPACITY);
  }

  /** Iterates from front to back. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let position = 0; position < this.#length; position++) {
      yield this.#slots[this.#slotOf(position)] as T;
    }
  }

  #slotOf(position: number): number {
    return (this.#front + position) & this.#mask;
  }

  #addBack(value: T): number {
    if (this.#length > this.#mask) this.#resize(this.#length * 2);
    this.#slots[(this.#front + this.#length) & this.#mask] = value;
    return ++this.#length;
  }

  #addFront(value: T): number {
    if (this.#length > this.#mask) this.#resize(this.#length * 2);
    this.#front = (this.#front - 1) & this.#mask;
    this.#slots[this.#front] = value;
    return ++this.#length;
  }

  #pushAll(values: Iterable<T>): number {
    for (const value of values) this.#addBack(value);
    return this.#length;
  }

  #unshiftAll(values: T[]): number {
    for (const value of values.reverse()) this.#addFront(value);
    return this.#length;
  }

  #resize(capacity: number): void {
    const slots = emptySlots<T>(capacity);
    for (let position = 0; position < this.#length; position++) {
      slots[position] = this.#slots[this.#slotOf(position)];
    }
    this.#slots = slots;
    this.#mask = capacity - 1;
    this.#front = 0;
  }
}

function emptySlots<T>(capacity: number): (T | undefined)[] {
  const slots = new Array<T | undefined>(capacity);
  // V8 keeps an array of small integers in a special form, and converts it when another kind of
  // value comes. Storing `undefined` picks the general form at once. Then a deque of numbers and a
  // deque of objects have the same kind of buffer, and the methods above stay fast for both.
  slots[0] = undefined;
  return slots;
}
