import type { Board } from '../../board/board.js';
import type { MoveIndex } from '../../board/move.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import type { PlanSegment } from '../next-segment.js';
import { BeamSearch } from './beam/beam-search.js';
import { SpamDistances } from './beam/spam-distances.js';
import { Tour } from './beam/two-opt.js';
import { SteinerBound } from './bounds/steiner-bound.js';
import type { Budget } from './budget.js';
import { AStar } from './exact/a-star.js';
import { suitsExactSearch } from './exact/frontier.js';
import { GreedyBestFirst } from './exact/greedy-best-first.js';
import { nearestNeighborTour } from './quick/nearest-neighbor.js';
import { RolloutSearch } from './quick/rollout-search.js';
import { sweepStrips } from './quick/strip-sweep.js';

const REPOSITION_POSITIONS = 200_000;
/** From this many squares on, breadth-first searches alone may use up the default budget. */
const HUGE_AREA = 1_000_000;
const NEAREST_NEIGHBOR_WORK = 20_000_000;
const FIRST_ROUND_WORK = 10_000;
/** With more moves than this between the bound and the best clearing, a proof is unlikely. */
const PROVABLE_GAP = 12;
/** Bounds the beam's memory: its width, times the moves of a clearing. */
const MAX_BEAM_MOVES = 1_000_000;

/**
 * An anytime search for the shortest clearing. It closes in on the optimum from both sides:
 *
 *     lowerBound ──────▶  optimum  ◀────── best.length
 *     Steiner bound, A*                    rollouts, the sweep, beam search, A*
 *
 * After the quick methods it works in rounds, each with twice the work of the last. Invariant: the
 * optimum lies between the two. No choice depends on the budget, which only says when to stop, so a
 * larger budget never gives a worse answer.
 */
export class Solver {
  /** The shortest clearing so far. */
  best: MoveIndex[] | undefined;
  /** No clearing has fewer moves. Infinity is a proof that there is none. */
  lowerBound: number;
  readonly #board: Board;
  readonly #scratch: Scratch;
  readonly #budget: Budget;
  #tour: Tour | undefined;

  /** The board has spam, and none of it is walled off. */
  constructor(board: Board, scratch: Scratch, budget: Budget) {
    this.lowerBound = board.grid.spam;
    this.#board = board;
    this.#scratch = scratch;
    this.#budget = budget;
  }

  /** The moves of the best clearing; Infinity while there is none. */
  get #upperBound(): number {
    return this.best?.length ?? Infinity;
  }

  get #isDone(): boolean {
    return this.lowerBound >= this.#upperBound || this.#budget.isSpent;
  }

  solve(): void {
    const [board, scratch, budget] = [this.#board, this.#scratch, this.#budget];
    if (this.#isDone) return;
    this.#offerSegments(sweepStrips(board, Infinity));
    if (board.grid.area >= HUGE_AREA) {
      this.#offerSegments(nearestNeighborTour(board, scratch, budget.share(NEAREST_NEIGHBOR_WORK)));
    }
    const bound = new SteinerBound(board);
    // The bound comes as soon as there is a clearing for it to judge, and no sooner.
    const hadClearing = this.best !== undefined;
    if (hadClearing) this.lowerBound = bound.estimate(budget).movesNeeded;
    if (this.#isDone) return;
    const rollouts = new RolloutSearch(board, scratch, REPOSITION_POSITIONS, budget);
    if (rollouts.best.end === 'cleared') this.#offerSegments(rollouts.best.segments);
    if (rollouts.isProvenStuck) this.lowerBound = Infinity;
    else if (!hadClearing) this.lowerBound = bound.estimate(budget).movesNeeded;

    const isSmall = suitsExactSearch(board);
    const bestFirst = isSmall ? new GreedyBestFirst(board) : undefined;
    const aStar = isSmall ? new AStar(board, bound) : undefined;
    for (let work = FIRST_ROUND_WORK; !this.#isDone && work < Infinity; work *= 2) {
      if (this.best === undefined) this.#retryRollouts(rollouts, work);
      if (this.best === undefined && bestFirst !== undefined) this.#seekAny(bestFirst, work);
      if (!this.#isDone) this.#runBeam(work);
      if (this.best !== undefined && aStar !== undefined) this.#seekShortest(aStar, work);
    }
  }

  #retryRollouts(rollouts: RolloutSearch, work: number): void {
    const share = this.#budget.share(work);
    while (!share.isSpent && rollouts.best.end !== 'cleared') rollouts.retry(share);
    if (rollouts.best.end === 'cleared') this.#offerSegments(rollouts.best.segments);
  }

  #seekAny(search: GreedyBestFirst, work: number): void {
    const result = search.run(this.#budget.share(2 * work));
    if (result === 'impossible') this.lowerBound = Infinity;
    else if (result !== 'gave-up') this.#offer(result);
  }

  #seekShortest(search: AStar, work: number): void {
    const isProvable = this.#upperBound - this.lowerBound <= PROVABLE_GAP;
    this.#offer(search.run(this.#upperBound, this.#budget.share(isProvable ? 4 * work : work / 8)));
    this.lowerBound = Math.max(this.lowerBound, Math.min(search.lowestF, this.#upperBound));
  }

  /** One beam search along a new tour, as wide as the work allows. */
  #runBeam(work: number): void {
    const [board, scratch, budget] = [this.#board, this.#scratch, this.#budget];
    const { spam, area } = board.grid;
    // At a width of 1, each meal has its nodes to score, and its searches cover the board many times.
    const workPerWidth = 600 * spam + 16 * area;
    const width = Math.floor(Math.min(work / workPerWidth, MAX_BEAM_MOVES / this.lowerBound));
    if (width < 1) return;
    if (this.#tour === undefined) {
      const distances = new SpamDistances(scratch, budget);
      if (budget.isSpent) return;
      this.#tour = new Tour(distances, board.squareOf('front'));
    }
    this.#tour.improve(work / 2, budget);
    this.#offer(new BeamSearch(board, scratch, this.#tour, budget.share(4 * work)).run(width));
  }

  #offerSegments(segments: readonly PlanSegment[] | undefined): void {
    this.#offer(segments?.flatMap(({ moves }) => moves));
  }

  #offer(clearing: MoveIndex[] | undefined): void {
    if (clearing !== undefined && clearing.length < this.#upperBound) this.best = clearing;
  }
}
