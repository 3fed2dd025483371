import { scramble } from '../../support/hash.js';

const FRONT = 0;
const BACK = 1;
const LEAST_DEPTH = 2;
const ROUND = 3;
const FIELDS = 4;

/**
 * The positions met so far, in an open-addressed hash table. A position is the shapes of its two
 * ends, and both are compared, so a collision cannot turn into a false proof.
 */
export class PositionTable {
  #entries = new Int32Array(64 * FIELDS);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /**
   * Notes an arrival in a round of deepening, and says whether the position needs expanding: it
   * does if no shorter way to it is known, and this round has not been there by one as short.
   */
  arrive(front: number, back: number, depth: number, round: number): boolean {
    const entry = this.#entryFor(front, back, depth);
    const entries = this.#entries;
    const least = entries[entry + LEAST_DEPTH];
    if (depth > least || (depth === least && entries[entry + ROUND] === round)) return false;
    entries[entry + LEAST_DEPTH] = depth;
    entries[entry + ROUND] = round;
    return true;
  }

  /** Notes an arrival in a sweep, where depth does not matter, and says whether it is the first. */
  arriveOnce(front: number, back: number, depth: number, round: number): boolean {
    const entry = this.#entryFor(front, back, depth);
    if (this.#entries[entry + ROUND] === round) return false;
    this.#entries[entry + ROUND] = round;
    return true;
  }

  #entryFor(front: number, back: number, depth: number): number {
    if (this.#size * FIELDS * 2 >= this.#entries.length) this.#grow();
    const entries = this.#entries;
    const entry = probe(entries, front, back);
    if (entries[entry + FRONT] === 0) {
      entries[entry + FRONT] = front;
      entries[entry + BACK] = back;
      entries[entry + LEAST_DEPTH] = depth;
      this.#size++;
    }
    return entry;
  }

  #grow(): void {
    const old = this.#entries;
    const entries = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + FRONT] === 0) continue;
      const to = probe(entries, old[from + FRONT], old[from + BACK]);
      for (let field = 0; field < FIELDS; field++) entries[to + field] = old[from + field];
    }
    this.#entries = entries;
  }
}

/** The entry that holds the position, or else the free one where it belongs. No shape is 0. */
function probe(entries: Int32Array, front: number, back: number): number {
  const mask = entries.length - FIELDS;
  let entry = scramble(Math.imul(front, 0x9e3779b1) + back) & mask;
  while (entries[entry + FRONT] !== 0) {
    if (entries[entry + FRONT] === front && entries[entry + BACK] === back) break;
    entry = (entry + FIELDS) & mask;
  }
  return entry;
}
