import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { badArgument } from './checks.js';
import { hashText, scramble } from './hash.js';

/** A seeded stream of draws. What a seed gives is fixed for good. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** A new array each time. */
  get state(): readonly number[] {
    return this.#generator.getState();
  }

  /** A whole number from 0 to `count - 1`, each as likely as the others. */
  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }
}

/**
 * The generator does not mix its seed, so neighboring seeds are hashed apart here. Each `purpose`
 * gets a stream that is unrelated to those of other purposes with the same seed.
 */
export function seededRandom(seed: number, purpose: string): Random {
  let low = seed | 0;
  let high = Math.floor(seed / 2 ** 32) | 0;
  const salt = hashText(purpose);
  // Feistel rounds are one to one, so no two seeds share a state, and no state is all zeros.
  const words = [1, 2, 3, 4, 5, 6].map((round) => {
    [low, high] = [high ^ scramble(low + scramble(salt + round)), low];
    return low;
  });
  return new Random(words.slice(2));
}

export function checkSeed(value: unknown, name: string): number {
  if (!Number.isSafeInteger(value)) throw badArgument(name, 'a safe integer', value);
  return value as number;
}

/** The generator takes any state on trust, and from all zeros it gives nothing but zeros. */
export function checkRandomState(value: unknown, name: string): number[] {
  const words: unknown[] = Array.isArray(value) && value.length === 4 ? Array.from(value) : [];
  const isWord = (word: unknown): word is number => typeof word === 'number' && word === (word | 0);
  if (!words.every(isWord) || !words.some((word) => word !== 0)) {
    throw badArgument(name, 'four 32-bit integers, not all zero', value);
  }
  return words;
}
