import { withCapacity } from '../../support/arrays.js';
import type { Shape } from './shape-trie.js';

/** Keeps a search under a gigabyte, whatever its budget. */
const MAX_POSITIONS = 8_000_000;

/** The fields of an entry. `Size` is how many there are. */
enum Entry {
  Front,
  Back,
  LeastDepth,
  /** The last round in which the position was expanded. */
  Round,
  NextInBucket,
  Size,
}

/**
 * A transposition table: the positions met so far, each with the fewest moves known to reach it.
 * Different moves often lead to the same position, which then need not be searched again:
 *
 *     # # $ # # #     The front goes down, and then the back goes left. That takes the front's
 *     # # . # . #     new cell away again, and leaves the same shapes as if the front had
 *     . b A f f #     gone up first. Only the first of the two arrivals is expanded.
 *     # # # # . #
 *
 * It is a hash table with chaining. A position is its two shapes, and **both are compared**, not
 * just their hash, so a collision cannot turn into a false proof.
 *
 * Entries lie in one array, in the order in which they were met. Each round meets them in much the
 * same order, and memory is fastest when it is read in sequence.
 */
export class TranspositionTable {
  readonly #capacity: number;
  #size = 0;
  #round = 0;
  /** An entry is the offset of its fields. Offset 0 stays unused, and ends a bucket's chain. */
  #entries: Int32Array = new Int32Array(64 * Entry.Size);
  #buckets = new Int32Array(128);

  constructor(capacity = MAX_POSITIONS) {
    this.#capacity = capacity;
  }

  get isFull(): boolean {
    return this.#size > this.#capacity;
  }

  /** From now on no position counts as expanded. Their least depths are kept. */
  startRound(): void {
    this.#round++;
  }

  /**
   * Notes that the search has reached a position, and says whether to expand it. The answer is no
   * if a shorter way to the position is known. It is also no if this round has expanded the
   * position at the same depth.
   */
  isBestArrival(front: Shape, back: Shape, depth: number): boolean {
    const entry = this.#findOrAdd(front, back, depth);
    const least = this.#entries[entry + Entry.LeastDepth];
    if (depth > least || (depth === least && this.#isExpanded(entry))) return false;
    this.#noteExpanded(entry, depth);
    return true;
  }

  /**
   * Notes that the search has reached a position, and says whether that is the first time in this
   * round.
   */
  isFirstArrival(front: Shape, back: Shape, depth: number): boolean {
    const entry = this.#findOrAdd(front, back, depth);
    if (this.#isExpanded(entry)) return false;
    this.#noteExpanded(entry, Math.min(depth, this.#entries[entry + Entry.LeastDepth]));
    return true;
  }

  #isExpanded(entry: number): boolean {
    return this.#entries[entry + Entry.Round] === this.#round;
  }

  #noteExpanded(entry: number, leastDepth: number): void {
    this.#entries[entry + Entry.LeastDepth] = leastDepth;
    this.#entries[entry + Entry.Round] = this.#round;
  }

  #findOrAdd(front: Shape, back: Shape, depth: number): number {
    const entries = this.#entries;
    let entry = this.#buckets[this.#bucketOf(front, back)];
    while (entry !== 0) {
      if (entries[entry + Entry.Front] === front && entries[entry + Entry.Back] === back)
        return entry;
      entry = entries[entry + Entry.NextInBucket];
    }
    return this.#add(front, back, depth);
  }

  /** Multiplicative hashing: large odd factors mix the bits, and the top ones pick the bucket. */
  #bucketOf(front: Shape, back: Shape): number {
    const mixed = Math.imul(front, 0x9e3779b1) + Math.imul(back, 0x85ebca6b);
    return mixed >>> (Math.clz32(this.#buckets.length) + 1);
  }

  #add(front: Shape, back: Shape, depth: number): number {
    const entry = ++this.#size * Entry.Size;
    if (entry === this.#entries.length) this.#grow();
    const entries = this.#entries;
    entries[entry + Entry.Front] = front;
    entries[entry + Entry.Back] = back;
    entries[entry + Entry.LeastDepth] = depth;
    this.#link(entry);
    return entry;
  }

  #link(entry: number): void {
    const entries = this.#entries;
    const bucket = this.#bucketOf(entries[entry + Entry.Front], entries[entry + Entry.Back]);
    entries[entry + Entry.NextInBucket] = this.#buckets[bucket];
    this.#buckets[bucket] = entry;
  }

  #grow(): void {
    const end = this.#entries.length;
    this.#entries = withCapacity(this.#entries, end + Entry.Size);
    this.#buckets = new Int32Array(4 * this.#buckets.length);
    for (let entry = Entry.Size; entry < end; entry += Entry.Size) this.#link(entry);
  }
}
