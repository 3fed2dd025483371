import type { SquareIndex } from '../../../../board/padded-grid.js';
import { type Random, seededRandom } from '../../../../support/random.js';
import { firstOf, type Loop, without } from './loop.js';
import type { Rerouter } from './reroute.js';

const MAX_ENDS = 400;
const MAX_LOSS = 2;

export interface Effort {
  readonly rounds: number;
  /** As a Rerouter counts it. */
  readonly maxWork: number;
}

/**
 * Lengthens a loop by hill climbing with sideways moves: each round tries to lead it through each
 * spare square, and **keeps every change that leaves it no shorter**.
 *
 *     o-o .        o-o-o        Two spare squares side by side are taken in by a detour.
 *     | |     →    |   |
 *     o-o .        o-o-o
 *
 *     o-o-o        o-o-o        A sideways move only trades one spare square for another.
 *     |   |        |   |        But spare squares that wander like this meet in the end, or
 *     o . o   →    o-o o        come near enough for one alternating path to take in both.
 *     |   |          | |
 *     o-o-o        . o-o
 */
export function lengthen(start: Loop, rerouter: Rerouter, { rounds, maxWork }: Effort): Loop {
  const random = seededRandom(start.squareOf('front') * 2 ** 24 + start.gap, 'loop');
  const size = start.grid.squares.length;
  const workLimit = rerouter.work + maxWork;
  let loop = start;
  for (let round = 0; round < rounds; round++) {
    // On a large board the work runs out within a round, so each begins somewhere else.
    const first = random.below(size);
    for (let count = 0; count < size; count++) {
      const square = (first + count) % size;
      if (!loop.isSpare(square)) continue;
      if (rerouter.work >= workLimit) return loop;
      loop = leadThrough(loop, square, rerouter, random) ?? loop;
    }
  }
  return loop;
}

/** Asks each neighbor on the loop to trade one of its links for a link to the spare square. */
function leadThrough(
  loop: Loop,
  spare: SquareIndex,
  rerouter: Rerouter,
  random: Random,
): Loop | undefined {
  const { offsets } = loop.grid;
  const firstDirection = random.below(4);
  for (let turn = 0; turn < 4; turn++) {
    const square = spare + offsets[(firstDirection + turn) % 4];
    for (let links = loop.looseLinksOf(square); links; links = without(links, firstOf(links))) {
      const relink = { square, from: square + offsets[firstOf(links)], to: spare };
      // Where no loss is allowed on the way, the search looks past the nearest sideways move.
      const limits = { maxEnds: MAX_ENDS, maxLoss: random.below(MAX_LOSS + 1) };
      const changed = rerouter.reroute(loop, relink, limits);
      if (changed !== undefined) return changed;
    }
  }
  return undefined;
}
