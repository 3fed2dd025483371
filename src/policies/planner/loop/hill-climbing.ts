import type { SquareIndex } from '../../../board/padded-grid.js';
import { type Random, seededRandom } from '../../../support/random.js';
import type { WorkMeter } from '../../work-meter.js';
import { firstOf, type Loop, withoutFirst } from './loop.js';
import type { Rerouter } from './reroute.js';

const MAX_TIPS = 400;
const MAX_LOSS = 2;

/**
 * Lengthens a loop by hill climbing. Each round tries to lead the loop through each spare square.
 * It **keeps every change that leaves the loop no shorter**. A change that gains nothing is called
 * a sideways move.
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
 *
 * It stops early once the loop has `enough` squares.
 */
export function lengthen(
  loop: Loop,
  rerouter: Rerouter,
  rounds: number,
  work: WorkMeter,
  enough = Infinity,
): Loop {
  const random = seededRandom(loop.squareOf('front') * 2 ** 24 + loop.gap, 'loop');
  const size = loop.grid.squares.length;
  for (let round = 0; round < rounds && loop.length < enough; round++) {
    // On a large board the work may run out within one round, so a round begins at a random square.
    const first = random.below(size);
    for (let count = 0; count < size; count++) {
      const square = (first + count) % size;
      if (!loop.isSpare(square)) continue;
      work.spend(1);
      if (work.isSpent || loop.length >= enough) return loop;
      leadThrough(loop, square, rerouter, random, work);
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
  work: WorkMeter,
): void {
  const { offsets } = loop.grid;
  const before = loop.save();
  const firstDirection = random.below(4);
  for (let turn = 0; turn < 4; turn++) {
    const square = spare + offsets[(firstDirection + turn) % 4];
    for (let links = loop.looseLinksOf(square); links; links = withoutFirst(links)) {
      const relink = { square, from: square + offsets[firstOf(links)], to: spare };
      // A search that may drop squares from the loop mostly finds a sideways move. A search that
      // may drop none looks further, for a real gain. Both are needed, so `maxLoss` is drawn at
      // random.
      const limits = { maxTips: MAX_TIPS, maxLoss: random.below(MAX_LOSS + 1) };
      if (rerouter.reroute(loop, relink, limits, work)) return;
      loop.restore(before);
    }
  }
}
