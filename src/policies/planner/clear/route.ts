import { type MoveIndex, moveIndex } from '../../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { type DirectionIndex, DOWN, LEFT, type Point, RIGHT, UP } from '../../../board/point.js';
import { SPAM } from '../../../board/square.js';
import type { IndexedPlan } from '../../strategy.js';
import { MOVE_WORK, type WorkMeter } from '../../work-meter.js';

/**
 * Writes down the front head's moves from each corner of a route to the next, with a plan for
 * each meal. The moves are not made on a board, so nothing checks them. The route must not cross
 * itself.
 */
export class Route {
  readonly plans: IndexedPlan[] = [];
  mealsLeft: number;
  readonly grid: PaddedGrid;
  readonly #work: WorkMeter;
  #square: SquareIndex;
  #moves: MoveIndex[] = [];

  constructor(grid: PaddedGrid, start: SquareIndex, maxMeals: number, work: WorkMeter) {
    this.mealsLeft = Math.min(grid.spam, maxMeals);
    this.grid = grid;
    this.#work = work;
    this.#square = start;
  }

  get at(): Point {
    return this.grid.pointAt(this.#square);
  }

  follow(corners: readonly Point[]): void {
    for (const corner of corners) {
      const { x, y } = this.at;
      this.#go(corner.x > x ? RIGHT : LEFT, Math.abs(corner.x - x));
      this.#go(corner.y > y ? DOWN : UP, Math.abs(corner.y - y));
    }
  }

  #go(direction: DirectionIndex, steps: number): void {
    this.#work.spend(MOVE_WORK * steps);
    if (this.#work.isSpent) this.mealsLeft = 0;
    for (let step = 0; step < steps && this.mealsLeft > 0; step++) {
      this.#moves.push(moveIndex('front', direction));
      this.#square += this.grid.offsets[direction];
      if (this.grid.squares[this.#square] !== SPAM) continue;
      this.plans.push({ moves: this.#moves, repositioning: false });
      this.#moves = [];
      this.mealsLeft--;
    }
  }
}
