import { withCapacity } from '../../support/arrays.js';

enum Entry {
  Front,
  Back,
  LeastDepth,
  Round,
  NextInBucket,
  Size,
}

/**
 * The positions met so far, in a hash table. A position is the shapes of its two ends, and both are
 * compared, so a collision cannot turn into a false proof.
 *
 * Entries lie in the order in which they were met. Each round meets them in much the same order, so
 * they are read from memory in sequence.
 */
export class PositionTable {
  size = 0;
  /** An entry is the offset of its fields. Offset 0 stays unused, and ends a bucket. */
  #entries: Int32Array = new Int32Array(64 * Entry.Size);
  #buckets = new Int32Array(128);

  /**
   * Notes an arrival, and says whether the position needs expanding. In a round of deepening it
   * does if no shorter way to it is known, and this round has not been there by one as short. In a
   * sweep, where depth does not matter, it does the first time.
   */
  arrive(front: number, back: number, depth: number, round: number, isSweep: boolean): boolean {
    const entries = this.#entries;
    let entry = this.#buckets[this.#bucketOf(front, back)];
    while (
      entry !== 0 &&
      (entries[entry + Entry.Front] !== front || entries[entry + Entry.Back] !== back)
    ) {
      entry = entries[entry + Entry.NextInBucket];
    }
    if (entry === 0) {
      this.#add(front, back, depth, round);
      return true;
    }
    const least = entries[entry + Entry.LeastDepth];
    const isRepeat = entries[entry + Entry.Round] === round;
    if (isSweep ? isRepeat : depth > least || (depth === least && isRepeat)) return false;
    entries[entry + Entry.LeastDepth] = Math.min(least, depth);
    entries[entry + Entry.Round] = round;
    return true;
  }

  #bucketOf(front: number, back: number): number {
    const mixed = Math.imul(front, 0x9e3779b1) + Math.imul(back, 0x85ebca6b);
    return mixed >>> (Math.clz32(this.#buckets.length) + 1);
  }

  #add(front: number, back: number, depth: number, round: number): void {
    const entry = ++this.size * Entry.Size;
    if (entry === this.#entries.length) this.#grow();
    const entries = this.#entries;
    entries[entry + Entry.Front] = front;
    entries[entry + Entry.Back] = back;
    entries[entry + Entry.LeastDepth] = depth;
    entries[entry + Entry.Round] = round;
    this.#link(entry);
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
