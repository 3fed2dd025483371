import FlatQueue from 'flatqueue';

// The frontiers of best-first search. Both give the least priority first. They differ on ties.

/**
 * The frontier of A* and uniform-cost search: a binary heap, with a stack in front of it for ties.
 *
 * A value whose priority equals that of the last value taken goes on the stack, and so is taken
 * next. That keeps A* on the path that it is following. Between opposite corners of an open 20×20
 * field, every square has the same f. A* visits 39 squares there. Taking the oldest first would
 * visit all 400.
 *
 * Every value on the stack has the priority `#least`. No value in the heap has a lower one.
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
 * The frontier of greedy best-first search, which takes the oldest among equals. A binary heap
 * keeps no order among equals. So the heap holds only the oldest value of each priority, and the
 * other values wait in a linked list behind that one.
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
