import FlatQueue from 'flatqueue';
import { HEADS, type Head, type MoveIndex, moveIndex, otherHead } from '../../../board/move.js';
import type { DirectionIndex } from '../../../board/point.js';
import type { IndexedPlan } from '../../strategy.js';
import { WorkMeter } from '../../work-meter.js';
import type { Loop, Version } from '../loop/loop.js';
import type { Rerouter } from '../loop/reroute.js';
import { movesTo, ROOT, SINGLE_MOVES, type TreeNode } from '../move-tree.js';
import { followLoop } from './follow.js';
import { MoveCost } from './move-cost.js';
import { movesToEat } from './moves-to-eat.js';
import { tripAcrossLoop, tripOverSpareSquares } from './side-trip.js';
import { strayMove } from './stray-head.js';

/** About a quarter of a second. */
const MAX_WORK = 20_000_000;
const CANDIDATE_WORK = 20;
/** Beyond this distance, a move still to go counts double, so the search heads straight on. */
const FAR = 40;
/** Up to this area, two paths to each place are kept. A reroute costs more on a larger board. */
const SMALL_AREA = 2500;

/** A path that is known to be safe. */
interface Path extends TreeNode {
  /** g: the sum of its moves' costs. */
  readonly cost: number;
  /** The head that is to eat. */
  readonly runner: Head;
  /** Whether the runner has set off. Until then, the other head draws it back along the body. */
  readonly isRunning: boolean;
  /** The proof: a loop with the body on it, where the path ends. */
  readonly version: Version;
}

/** A way to go on that has been weighed, but not yet proved safe. */
interface Candidate {
  readonly path: Path;
  readonly head: Head;
  /** With none, the head is to make a side trip. */
  readonly direction?: DirectionIndex;
  readonly cost: number;
  /** Where the runner will be. Only a few paths to each place are kept. None for a meal. */
  readonly place?: number | undefined;
}

/**
 * Finds a safe way to a meal, by A* search. It prefers a way that is short and packs the body
 * tightly. It leaves the loop as it must be for that way.
 *
 * **Every path that it keeps has a loop of its own, no shorter than the loop that it began with.**
 * So a head may turn off the loop wherever the loop can be rerouted to follow it:
 *
 *     o=@-o-o        o=o o-o      Along the loop, the front is 7 moves from the spam.
 *     |     |        | ‖ | |      With the loop rerouted, it eats in 1.
 *     o $-o o   →    o @-o o
 *     | | | |        |     |
 *     o-o o-o        o-o-o-o
 *
 * If the work runs out, it goes as near to the spam as it got. If no path gets any nearer, or all
 * paths end, it follows the loop. The room must have spam, and the body must not fill the loop.
 */
export function searchForMeal(loop: Loop, rerouter: Rerouter): IndexedPlan {
  return new MealSearch(loop, rerouter).search();
}

class MealSearch {
  readonly #loop: Loop;
  readonly #rerouter: Rerouter;
  readonly #distances: Int32Array;
  readonly #moveCost: MoveCost;
  readonly #frontier = new FlatQueue<Candidate>();
  readonly #visits = new Map<number | undefined, number>();
  readonly #work = new WorkMeter(MAX_WORK);

  constructor(loop: Loop, rerouter: Rerouter) {
    this.#loop = loop;
    this.#rerouter = rerouter;
    this.#distances = movesToEat(loop);
    this.#moveCost = new MoveCost(loop);
  }

  search(): IndexedPlan {
    const loop = this.#loop;
    const distances = this.#distances;
    const version = loop.save();
    for (const runner of HEADS) {
      this.#expand({ ...ROOT, cost: 0, runner, isRunning: false, version });
    }
    let nearest: Path | undefined;
    let leastDistance = Math.min(...HEADS.map((head) => distances[loop.squareOf(head)]));
    const maxVisits = loop.grid.area <= SMALL_AREA ? 2 : 1;

    // Proving a move safe is slow, so that waits until the move leaves the frontier.
    while (this.#frontier.length > 0 && !this.#work.isSpent) {
      const { path, head, direction, cost, place } = this.#frontier.pop() as Candidate;
      const visits = this.#visits.get(place) ?? 0;
      if (visits === maxVisits) continue;
      this.#work.spend(CANDIDATE_WORK + loop.restore(path.version));
      if (direction === undefined) {
        const trip = this.#tripFrom(head);
        if (trip) return { moves: movesTo(path).concat(trip), repositioning: false };
      } else if (this.#rerouter.steer(loop, head, direction, this.#work)) {
        const distance = distances[loop.squareOf(head) + loop.grid.offsets[direction]];
        loop.advance(head, distance === 0);
        const next = {
          parent: path,
          moves: SINGLE_MOVES[moveIndex(head, direction)],
          depth: path.depth + 1,
          cost,
          runner: path.runner,
          isRunning: head === path.runner,
          version: loop.save(),
        };
        if (distance === 0) return { moves: movesTo(next), repositioning: false };
        if (distance < leastDistance) [nearest, leastDistance] = [next, distance];
        this.#visits.set(place, visits + 1);
        this.#expand(next);
      }
    }
    if (nearest && this.#work.isSpent) {
      loop.restore(nearest.version);
      return { moves: movesTo(nearest), repositioning: true };
    }
    loop.restore(version);
    return { moves: followLoop(loop, distances), repositioning: false };
  }

  /** Weighs each way to go on from a path. The loop must be at the path's version. */
  #expand(path: Path): void {
    const loop = this.#loop;
    const distances = this.#distances;
    const { runner } = path;
    const toGo = distances[loop.squareOf(runner)];
    if (toGo === 1 || loop.length < loop.grid.area) {
      const drawingBack = Math.min(toGo, loop.bodyLength);
      this.#add({ path, head: runner, cost: path.cost + drawingBack }, toGo);
    }
    for (const head of path.isRunning ? [runner] : HEADS) {
      for (let direction = 0; direction < 4; direction++) {
        const entered = loop.squareOf(head) + loop.grid.offsets[direction];
        if (!loop.isFree(entered)) continue;
        const eats = distances[entered] === 0;
        const vacated = eats ? undefined : loop.squareOf(otherHead(head));
        const cost = path.cost + this.#moveCost.of(entered, vacated);
        const square = head === runner ? entered : loop.neckOf(runner);
        // Each square has four places: the front or the back is the runner, and it runs or not.
        const place = 4 * square + 2 * HEADS.indexOf(runner) + Number(head === runner);
        if (eats) this.#add({ path, head, direction, cost }, 0);
        else this.#add({ path, head, direction, cost, place }, distances[square]);
      }
    }
  }

  /** The priority is f = g + h. */
  #add(candidate: Candidate, toGo: number): void {
    this.#frontier.push(candidate, candidate.cost + toGo + Math.max(0, toGo - FAR));
  }

  #tripFrom(head: Head): MoveIndex[] | undefined {
    const loop = this.#loop;
    return (
      tripOverSpareSquares(loop, head, this.#distances) ??
      tripAcrossLoop(loop, head, this.#distances) ??
      strayMove(loop, head, this.#rerouter, this.#work)
    );
  }
}
