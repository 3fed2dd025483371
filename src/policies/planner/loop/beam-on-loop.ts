import {
  directionOf,
  HEADS,
  type Head,
  headOf,
  type MoveIndex,
  moveIndex,
  otherHead,
} from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import type { Loop } from '../../../solvers/loop/loop.js';
import type { Rerouter } from '../../../solvers/loop/reroute.js';
import { movesTo, ROOT, SINGLE_MOVES, type TreeNode } from '../../../solvers/move-tree.js';
import { WorkMeter } from '../../../solvers/work-meter.js';
import { Arrivals, costAfter, placeOf } from '../path-cost.js';
import { followLoop, type SafeMeal } from './follow.js';
import { movesToEat } from './moves-to-eat.js';
import { tripAcrossLoop, tripOverSpareSquares } from './side-trip.js';

/** See Arrivals. */
const PATIENCE = 3;
/**
 * To pack the body better, a path may take this many more moves than just following the loop would.
 */
const MAX_EXTRA_MOVES = 10;
const REROUTE_LIMITS = { maxTips: 60, maxLoss: 2 };
/** About a third of a second. */
const MAX_WORK = 20_000_000;

/** A path that is known to be safe. */
interface SafePath {
  readonly node: TreeNode;
  /** The proof: a loop with the body on it, where the path ends. */
  readonly loop: Loop;
  /** g: the sum of its moves' costs. */
  readonly cost: number;
  /** The move that would take its last one back. */
  readonly reverseMove: MoveIndex | undefined;
}

/** One more move, which has been weighed but not yet proved safe. */
interface Candidate {
  readonly path: SafePath;
  readonly move: MoveIndex;
  readonly cost: number;
  /** f = g + h, where the heuristic h is `movesToEat`. */
  readonly estimate: number;
  readonly place: number;
}

/**
 * Finds a safe way to a meal. It prefers a way that is short and packs the body tightly. It is a
 * beam search: a breadth-first search that keeps only the best few paths of each length. Either
 * head may make each move.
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
 * If no path reaches a meal, it follows the loop as it is. The room must have spam, and the body
 * must not fill the loop.
 */
export function beamSearch(loop: Loop, rerouter: Rerouter): SafeMeal {
  return new Beam(loop, rerouter).search();
}

class Beam {
  readonly #start: Loop;
  readonly #rerouter: Rerouter;
  readonly #distances: Int32Array;
  readonly #width: number;
  readonly #arrivals = new Arrivals(PATIENCE);
  readonly #work = new WorkMeter(MAX_WORK);
  #meal: SafeMeal | undefined;

  constructor(loop: Loop, rerouter: Rerouter) {
    this.#start = loop;
    this.#rerouter = rerouter;
    this.#distances = movesToEat(loop);
    // A reroute costs more on a larger board, so the beam is narrower there.
    this.#width = Math.max(4, Math.min(32, Math.round(100_000 / loop.grid.area)));
  }

  get #mealCost(): number {
    return this.#meal?.cost ?? Infinity;
  }

  search(): SafeMeal {
    const plain = followLoop(this.#start, this.#distances);
    let paths: SafePath[] = [{ node: ROOT, loop: this.#start, cost: 0, reverseMove: undefined }];
    for (let depth = 0; depth < plain.cost + MAX_EXTRA_MOVES; depth++) {
      if (paths.length === 0 || this.#work.isSpent) break;
      const candidates: Candidate[] = [];
      for (const path of paths) for (const head of HEADS) this.#expand(path, head, candidates);
      paths = this.#keepMostPromising(candidates);
    }
    return this.#meal ?? plain;
  }

  #expand(path: SafePath, head: Head, candidates: Candidate[]): void {
    const { loop } = path;
    const distances = this.#distances;
    const square = loop.squareOf(head);
    const drawingBack = Math.min(distances[square], loop.bodyLength);
    const costWithTrip = path.cost + distances[square] + drawingBack;
    if (costWithTrip < this.#mealCost) {
      const trip =
        tripOverSpareSquares(loop, head, distances) ?? tripAcrossLoop(loop, head, distances);
      if (trip !== undefined) this.#setMeal(path, trip, loop, costWithTrip);
    }
    for (let direction = 0; direction < 4; direction++) {
      const move = moveIndex(head, direction);
      const entered = square + loop.grid.offsets[direction];
      if (!loop.isFree(entered) || move === path.reverseMove) continue;
      if (distances[entered] > 0) candidates.push(this.#weigh(path, move, entered));
      else this.#tryToEat(path, move, entered);
    }
  }

  #tryToEat(path: SafePath, move: MoveIndex, spam: SquareIndex): void {
    const cost = costAfter(path.cost, path.loop, spam);
    const loop = cost < this.#mealCost ? this.#loopAfter(path.loop, move, true) : undefined;
    if (loop !== undefined) this.#setMeal(path, [move], loop, cost);
  }

  #setMeal({ node }: SafePath, lastMoves: MoveIndex[], loop: Loop, cost: number): void {
    this.#meal = { moves: movesTo(node).concat(lastMoves), loop, cost };
  }

  #weigh(path: SafePath, move: MoveIndex, entered: SquareIndex): Candidate {
    const { loop } = path;
    const trailer = otherHead(headOf(move));
    const cost = costAfter(path.cost, loop, entered, loop.squareOf(trailer));
    const toGo = Math.min(this.#distances[entered], this.#distances[loop.neckOf(trailer)]);
    return { path, move, cost, estimate: cost + toGo, place: placeOf(move, entered) };
  }

  /**
   * Chooses the next beam. Proving a move safe is slow, so the best moves are tried first, and only
   * until the beam is full.
   */
  #keepMostPromising(candidates: Candidate[]): SafePath[] {
    const kept = new Map<number, SafePath>();
    candidates.sort((a, b) => a.estimate - b.estimate);
    for (const { path, move, cost, estimate, place } of candidates) {
      if (kept.size === this.#width || estimate > this.#mealCost) break;
      if (kept.has(place) || this.#arrivals.isTooLate(place, cost)) continue;
      const loop = this.#loopAfter(path.loop, move, false);
      if (loop === undefined) continue;
      const node = { parent: path.node, moves: SINGLE_MOVES[move], depth: path.node.depth + 1 };
      kept.set(place, { node, loop, cost, reverseMove: loop.nextMove(otherHead(headOf(move))) });
      this.#arrivals.add(place, cost);
    }
    return [...kept.values()];
  }

  /** A loop with the body on it after the move, if one can be found. */
  #loopAfter(loop: Loop, move: MoveIndex, eats: boolean): Loop | undefined {
    const { offsets } = loop.grid;
    const head = headOf(move);
    const square = loop.squareOf(head);
    const from = square + offsets[directionOf(loop.nextMove(head))];
    const to = square + offsets[directionOf(move)];
    const after =
      from === to
        ? loop.copy(this.#work)
        : this.#rerouter.reroute(loop, { square, from, to }, REROUTE_LIMITS, this.#work);
    after?.advance(head, eats);
    return after;
  }
}
