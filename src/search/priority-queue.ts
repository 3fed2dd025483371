import FlatQueue from 'flatqueue';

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
