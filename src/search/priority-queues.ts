import FlatQueue from 'flatqueue';

// The frontiers of best-first search. Both give the least priority first. They differ on ties.

/**
 * A priority queue, least first: a binary heap, with a stack in front of it for ties.
 *
 * A value that ties with the last one taken goes on the stack, and so is taken next. That keeps A*
 * on the path that it is following. Across an open 20×20 field every square ties, and A* visits 39
 * of them, where taking the oldest first would visit all 400.
 *
 * Invariant: all on the stack have priority `#least`, and none in the heap has less.
 */
export class PriorityQueue<T> {
  readonly #heap = new FlatQueue<T>();
  readonly #ties: T[] = [];
  #least = -Infinity;

  push(value: T, priority: number): void {
    if (priority < this.#least) {
      for (const tie of this.#ties.splice(0)) this.#heap.push(tie, this.#least);
      this.#least = priority;
    }
    if (priority === this.#least) this.#ties.push(value);
    else this.#heap.push(value, priority);
  }

  pop(): T | undefined {
    if (this.#ties.length > 0) return this.#ties.pop();
    this.#least = this.#heap.peekValue() ?? -Infinity;
    return this.#heap.pop();
  }
}

interface Entry<T> {
  readonly value: T;
  /** The next oldest with the same priority. */
  next: Entry<T> | undefined;
}

/**
 * A priority queue that gives the least first, and the oldest among equals. A binary heap keeps no
 * order among equals, so only the oldest of each priority is in it, and the others wait in line.
 */
export class StablePriorityQueue<T> {
  readonly #heap = new FlatQueue<Entry<T>>();
  readonly #lastInLine = new Map<number, Entry<T>>();

  push(value: T, priority: number): void {
    const entry = { value, next: undefined };
    const last = this.#lastInLine.get(priority);
    if (last) last.next = entry;
    else this.#heap.push(entry, priority);
    this.#lastInLine.set(priority, entry);
  }

  pop(): T | undefined {
    const priority = this.#heap.peekValue();
    if (priority === undefined) return undefined;
    const { value, next } = this.#heap.pop() as Entry<T>;
    if (next) this.#heap.push(next, priority);
    else this.#lastInLine.delete(priority);
    return value;
  }
}
