import { badArgument, checkNoExtra } from '../support/checks.js';
import { exposeContents } from '../support/contents.js';

/**
 * A double-ended queue with Array's names and Array's answers. `console.log` shows its contents.
 * As with an array, a `for…of` loop goes on over the values that are pushed while it runs.
 *
 * @typeParam T - The values held, which may be anything, `undefined` included.
 * @category Collections
 */
export interface DequeLike<T> extends Iterable<T> {
  /** How many values it holds. */
  readonly length: number;
  /** Adds values at the back, and returns the new length. */
  push(...values: T[]): number;
  /** Adds values at the front, keeping their order, and returns the new length. */
  unshift(...values: T[]): number;
  /** Removes and returns the back value; `undefined` when empty. */
  pop(): T | undefined;
  /** Removes and returns the front value; `undefined` when empty. */
  shift(): T | undefined;
  /** The front value; `undefined` when empty. */
  peekFront(): T | undefined;
  /** The back value; `undefined` when empty. */
  peekBack(): T | undefined;
  /** The value at any index that Array's `at` takes: a negative one counts from the back. */
  at(index: number): T | undefined;
  /** Reverses the order in place. */
  reverse(): this;
  /** Removes every value. */
  clear(): void;
  /** The values, front first, in a new array. */
  toArray(): T[];
  /** The same as `toArray`, so that `JSON.stringify` writes an array. */
  toJSON(): T[];
}

/** What the deques have in common: the ways to show their contents. */
export abstract class DequeBase<T> {
  /** @internal */
  constructor() {
    exposeContents(this);
  }

  /** Iterates from front to back. */
  abstract [Symbol.iterator](): Iterator<T>;

  /** The values, front first, in a new array. */
  toArray(): T[] {
    return Array.from(this);
  }

  /** The same as `toArray`, so that `JSON.stringify` writes an array. */
  toJSON(): T[] {
    return this.toArray();
  }

  /** @internal */
  toContents(): unknown {
    return this.toArray();
  }

  /** @internal Vue would wrap an object with no tag in a proxy, which cannot reach #private fields. */
  get [Symbol.toStringTag](): string {
    return this.constructor.name;
  }

  /** @internal Chai and Vitest 3 call this with no `inspect`, and then print the array themselves. */
  [Symbol.for('nodejs.util.inspect.custom')](
    depth: number | null,
    options: object,
    inspect?: (value: unknown, options: object) => string,
  ): string | T[] {
    const values = this.toArray();
    if (inspect === undefined) return values;
    return `${this.constructor.name}(${values.length}) ${inspect(values, { ...options, depth })}`;
  }
}

/** Python's `pop(0)` takes from the front. To take from the back instead would spoil a search. */
export function checkNoIndex(index: unknown, call: string): void {
  checkNoExtra(index, call, 'shift() takes the first value.');
}

/** The position that Array's `at` would read, or -1 where it would find nothing. */
export function resolveIndex(index: number, length: number): number {
  const whole = Number.isInteger(index) ? index : coerceIndex(index);
  const position = whole < 0 ? whole + length : whole;
  return position >= 0 && position < length ? position : -1;
}

function coerceIndex(index: number): number {
  try {
    return Math.trunc(index) || 0;
  } catch {
    throw badArgument('index', 'a number', index);
  }
}
