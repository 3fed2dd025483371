import type { Board } from '../../board/board.js';
import {
  HEADS,
  type Head,
  type MoveIndex,
  moveIndex,
  movesAlong,
  otherHead,
} from '../../board/move.js';
import type { SquareIndex } from '../../board/padded-grid.js';
import { EMPTY, SPAM } from '../../board/square.js';
import type { UndoRecord } from '../../board/undo-record.js';
import { GridBfs, WALLS_AND_BODY } from '../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { nextPlan } from '../../policies/reposition/reposition.js';
import type { WorkMeter } from '../../policies/work-meter.js';
import { movesOnto, Retreat } from './retreat.js';
import type { SpamDistances } from './spam-distances.js';

/** How many of the nearest spam a head tries. */
const NEAREST = 3;
/** If the wanted spam is 6 steps away, a head looks for other spam up to 6 + 4 steps away. */
const SLACK = 4;
/** A head always tries backing up this far. */
const SHORT_RETREAT = 2;
const REPOSITION_POSITIONS = 500;
/** The work of starting a search, and of each square that it shows to a goal test. */
const SEARCH_WORK = 20;
const SQUARE_WORK = 2;

/** A way to eat one spam. Only its last move eats. */
export type Meal = MoveIndex[];

/**
 * Gives the beam search its successors: a few promising ways to eat next. Some go to whatever spam
 * is nearest. Others go to the **wanted** spam, which is the next in the tour. A head either goes
 * straight to the spam, or retreats first. Every method leaves the board as it was.
 */
export class MealFinder {
  readonly #board: Board;
  readonly #scratch: Scratch;
  readonly #distances: SpamDistances;
  readonly #work: WorkMeter;

  constructor(board: Board, scratch: Scratch, distances: SpamDistances, work: WorkMeter) {
    this.#board = board;
    this.#scratch = scratch;
    this.#distances = distances;
    this.#work = work;
  }

  /** The ways to eat next. `wanted` is a spam's number in SpamDistances. */
  meals(wanted: number): Meal[] {
    const [front, back] = HEADS.map((head) => this.#stepsTo(wanted, head));
    const nearer = front <= back ? 'front' : 'back';
    const other = otherHead(nearer);
    const reach = Math.min(front, back) + SLACK;
    return [
      ...this.#direct(nearer, reach, wanted),
      ...this.#direct(other, reach),
      ...this.#afterShortRetreat(nearer),
      ...this.#afterShortRetreat(other),
      ...this.#afterLongRetreat(nearer, wanted),
    ];
  }

  /** The meal that the `'reposition'` policy would eat. It is for when `meals` finds nothing. */
  lastResort(): Meal[] {
    const board = this.#board;
    const { spam } = board.grid;
    const moves: Meal = [];
    const records: UndoRecord[] = [];
    while (board.grid.spam === spam) {
      const next = nextPlan(board, this.#scratch, REPOSITION_POSITIONS, this.#work);
      // This can only happen before any move is made, since a repositioning always leads to a meal.
      if (typeof next === 'string') return [];
      for (const move of next.moves) {
        moves.push(move);
        records.push(board.make(move));
      }
    }
    board.undoAll(records);
    return [moves];
  }

  /**
   * Direct paths to the nearest few spam within `reach` steps, and to the wanted spam at any
   * distance.
   */
  #direct(head: Head, reach: number, wanted?: number): Meal[] {
    const { grid } = this.#board;
    const isSpam = (square: SquareIndex): boolean => grid.squares[square] === SPAM;
    const meals: Meal[] = [];
    let goal = wanted === undefined ? undefined : this.#distances.squares[wanted];
    let nearestLeft = Math.min(NEAREST, grid.spam);
    const bfs = new GridBfs(this.#scratch, [this.#board.squareOf(head)], WALLS_AND_BODY);
    bfs.searchUntil((square) => {
      if (isSpam(square) && (nearestLeft-- > 0 || square === goal)) {
        // A path may pass over other spam, and then the first of those is the meal.
        const path = this.#scratch.pathTo(square);
        const meal = path.findIndex(isSpam);
        if (path[meal] === square || square === goal) {
          meals.push(movesAlong(grid, path.slice(0, meal + 1), head));
        }
        if (square === goal) goal = undefined;
      }
      return goal === undefined && (nearestLeft <= 0 || bfs.depth > reach);
    });
    this.#work.spend(SEARCH_WORK + SQUARE_WORK * bfs.expanded);
    return meals;
  }

  /** Draws the head back by a square or two, and eats any spam that is then beside it. */
  #afterShortRetreat(head: Head): Meal[] {
    const meals: Meal[] = [];
    const retreat = new Retreat(this.#board, head);
    while (retreat.moves.length < SHORT_RETREAT && retreat.step()) {
      for (const bite of movesOnto(this.#board, head, SPAM)) meals.push([...retreat.moves, bite]);
    }
    retreat.undo(this.#work);
    return meals;
  }

  /**
   * If the body lies between the head and the wanted spam, draws the head back along the body
   * first.
   */
  #afterLongRetreat(head: Head, wanted: number): Meal[] {
    const retreat = new Retreat(this.#board, head);
    let steps = this.#stepsTo(wanted, head);
    while (!this.#canApproach(wanted, head) && retreat.step()) {
      const isFarther = this.#stepsTo(wanted, head) > steps;
      steps = this.#stepsTo(wanted, head);
      // Going the wrong way is worth it only to get out of a corridor.
      if (isFarther && movesOnto(this.#board, head, EMPTY).length > 1) break;
    }
    const meals = retreat.moves.length > 0 ? this.#direct(head, 0, wanted) : [];
    retreat.undo(this.#work);
    return meals.map((meal) => retreat.moves.concat(meal));
  }

  #canApproach(spam: number, head: Head): boolean {
    const board = this.#board;
    const steps = this.#stepsTo(spam, head);
    for (let direction = 0; direction < 4; direction++) {
      const move = moveIndex(head, direction);
      if (board.isLegal(move) && this.#distances.toSquare(spam, board.targetOf(move)) < steps) {
        return true;
      }
    }
    return false;
  }

  #stepsTo(spam: number, head: Head): number {
    return this.#distances.toSquare(spam, this.#board.squareOf(head));
  }
}
