import type { Board } from '../board/board.js';
import type { MoveIndex } from '../board/move.js';
import type { Scratch } from '../pathfinding/scratch.js';
import { suitsExactSearch } from '../policies/planner/clear/frontier.js';
import { GreedyBestFirst } from '../policies/planner/clear/greedy-best-first.js';
import { isCrowded, lapOfLoop } from '../policies/planner/clear/lap.js';
import { nearestNeighborTour } from '../policies/planner/clear/nearest-neighbor.js';
import { planClearing } from '../policies/planner/clear/plan-clearing.js';
import { movesOf, Rollout } from '../policies/planner/clear/rollout.js';
import { sweepStrips } from '../policies/planner/clear/strip-sweep.js';
import { DEFAULT_MAX_POSITIONS } from '../policies/reposition/find-reposition.js';
import { nextPlan } from '../policies/reposition/reposition.js';
import type { IndexedPlan, StopReason } from '../policies/strategy.js';
import type { WorkMeter } from '../policies/work-meter.js';
import { AStar } from './a-star.js';
import { BeamSearch } from './beam/beam-along-tour.js';
import { SpamDistances } from './beam/spam-distances.js';
import { Tour } from './beam/two-opt.js';
import { SteinerBound } from './bounds/steiner-bound.js';

const FIRST_ROUND_WORK = 10_000;
/**
 * The planner's game can take a second. It waits for this round, so that small levels end sooner.
 */
const PLANNER_ROUND_WORK = 320_000;
/** More than any budget. It ends the rounds on a board where no search fits in memory. */
const LAST_ROUND_WORK = 1e12;
/** With more moves than this between the bound and the best clearing, a proof is unlikely. */
const PROVABLE_GAP = 12;
// These limit the beam's memory. The second limits its width times the moves of a clearing.
const MAX_BEAM_WIDTH = 10_000;
const MAX_BEAM_MOVES = 1_000_000;
// A beam of width 1 takes about this much work for each spam, and for each square of the board.
const BEAM_WORK_PER_SPAM = 600;
const BEAM_WORK_PER_SQUARE = 16;

/**
 * Searches for the shortest clearing, and has an answer whenever it is stopped. It closes in on the
 * optimum from both sides. Under each side are the methods that move it:
 *
 *     lowerBound ──────▶  optimum  ◀────── best.length
 *     bounds/, A*                          the planner's, beam/, A*
 *
 * After the planner's methods it works in rounds, each with twice the work of the last.
 *
 * **A larger budget never gives a worse answer.** No choice depends on the budget, which only says
 * when to stop. So a longer run repeats a shorter one, and then goes on. A method that the budget
 * cuts short is the exception, and `#offer` ignores its result.
 */
export class Solver {
  /** The shortest clearing so far. */
  best: MoveIndex[] | undefined;
  /** No clearing has fewer moves. Infinity is a proof that there is none. */
  lowerBound: number;
  readonly #board: Board;
  readonly #scratch: Scratch;
  readonly #work: WorkMeter;
  readonly #onBetterBound: () => void;
  /** The lap from the start, until the planner's game has used it. */
  #lap: Rollout | undefined;
  #tour: Tour | undefined;
  #hasPlayedAsPlanner = false;

  /** The board has spam, and none of it is walled off. */
  constructor(board: Board, scratch: Scratch, work: WorkMeter, onBetterBound: () => void) {
    this.lowerBound = board.grid.spam;
    this.#board = board;
    this.#scratch = scratch;
    this.#work = work;
    this.#onBetterBound = onBetterBound;
  }

  /**
   * It looks for a clearing before a lower bound, since on a huge board either may use up the work.
   */
  solve(): void {
    const [board, scratch, work] = [this.#board, this.#scratch, this.#work];
    if (!this.#isDone) this.#offer(movesOf(sweepStrips(board, Infinity, work)));
    if (!this.#isDone) this.#offer(movesOf(nearestNeighborTour(board, scratch, work)));
    if (this.#needsClearing && isCrowded(board.grid)) {
      this.#lap = lapOfLoop(board, scratch, work);
      this.#offer(this.#lap.clearing);
    }
    if (this.#needsClearing) {
      const player = (): IndexedPlan | StopReason =>
        nextPlan(board, scratch, DEFAULT_MAX_POSITIONS, work);
      const game = new Rollout(board, work).finish(player);
      this.#offer(game.clearing);
      if (game.isStuckAtOnce) this.lowerBound = Infinity;
    }
    if (this.#needsClearing) this.#findAny();
    if (this.#isDone) return;

    const bound = new SteinerBound(board, work);
    this.#raise(bound.estimate(work).movesNeeded);
    this.#playAsPlanner();
    if (!this.#isDone) this.#shorten(bound);
  }

  /** The moves of the best clearing; Infinity while there is none. */
  get #upperBound(): number {
    return this.best?.length ?? Infinity;
  }

  get #isDone(): boolean {
    return this.lowerBound >= this.#upperBound || this.#work.isSpent;
  }

  get #needsClearing(): boolean {
    return this.best === undefined && !this.#isDone;
  }

  /**
   * Plays the planner's game, so that the solver never does worse than the planner, given the
   * budget.
   */
  #playAsPlanner(): void {
    if (this.#hasPlayedAsPlanner || this.#isDone) return;
    this.#hasPlayedAsPlanner = true;
    const [board, scratch, work] = [this.#board, this.#scratch, this.#work];
    const game = new Rollout(board, work);
    while (!game.isOver) {
      const plans = planClearing(board, scratch, DEFAULT_MAX_POSITIONS, work, this.#lap);
      this.#lap = undefined;
      if (typeof plans === 'string') game.stopReason = plans;
      else for (const plan of plans) game.follow(plan);
    }
    this.#offer(game.takeBack().clearing);
  }

  /** Goes on until there is a clearing, or a proof that there is none. */
  #findAny(): void {
    const exact = suitsExactSearch(this.#board) ? new GreedyBestFirst(this.#board) : undefined;
    for (const amount of rounds()) {
      if (amount >= PLANNER_ROUND_WORK) this.#playAsPlanner();
      if (!this.#needsClearing) return;
      const result = exact?.run(this.#work.share(amount)) ?? 'gave-up';
      if (result === 'impossible') this.lowerBound = Infinity;
      else if (result !== 'gave-up') this.#offer(result);
      this.#runBeam(amount);
    }
  }

  /** Goes on until the best clearing is proved the shortest. */
  #shorten(bound: SteinerBound): void {
    const exact = suitsExactSearch(this.#board) ? new AStar(this.#board, bound) : undefined;
    for (const amount of rounds()) {
      if (this.#isDone) return;
      this.#runBeam(amount);
      if (exact === undefined) continue;
      const isProvable = this.#upperBound - this.lowerBound <= PROVABLE_GAP;
      const share = this.#work.share(isProvable ? 4 * amount : amount / 8);
      exact.run(this.#upperBound, share, (clearing) => {
        this.#offer(clearing);
        if (!this.#work.isSpent) this.#raise(Math.min(exact.lowestF, this.#upperBound));
      });
    }
  }

  /** One beam search along a new tour, as wide as this amount of work allows. */
  #runBeam(amount: number): void {
    const [board, scratch, work] = [this.#board, this.#scratch, this.#work];
    const { spam, area } = board.grid;
    const affordable = amount / (BEAM_WORK_PER_SPAM * spam + BEAM_WORK_PER_SQUARE * area);
    const moves = this.best?.length ?? area;
    const width = Math.floor(Math.min(affordable, MAX_BEAM_WIDTH, MAX_BEAM_MOVES / moves));
    if (width < 1 || this.#isDone) return;
    this.#tour ??= new Tour(new SpamDistances(scratch, work), board.squareOf('front'), work);
    this.#tour.improve(amount / 2, work);
    this.#offer(new BeamSearch(board, scratch, this.#tour, work.share(4 * amount)).run(width));
  }

  /**
   * Keeps a clearing if it is the shortest so far, and was found within the budget. A method that
   * the budget cuts short may stumble on a clearing that it would miss with more work. To keep that
   * clearing would let a small budget beat a large one.
   */
  #offer(clearing: MoveIndex[] | undefined): void {
    if (clearing === undefined || clearing.length >= this.#upperBound || this.#work.isSpent) return;
    this.best = clearing;
    this.#onBetterBound();
  }

  #raise(lowerBound: number): void {
    if (lowerBound <= this.lowerBound) return;
    this.lowerBound = lowerBound;
    this.#onBetterBound();
  }
}

/** The work for each search, round by round. */
function* rounds(): Generator<number> {
  for (let amount = FIRST_ROUND_WORK; amount < LAST_ROUND_WORK; amount *= 2) yield amount;
}
