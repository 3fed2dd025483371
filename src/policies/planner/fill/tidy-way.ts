import type { Board } from '../../../board/board.js';
import { HEADS, headOf, type MoveCode, otherHead } from '../../../board/move.js';
import { isFree, SPAM } from '../../../board/square.js';
import { Lanes } from './lanes.js';
import { movesOf, type Way, WayFollower } from './way.js';

/** How many steps it is worth to shorten the edge of the free area by one square's side. */
const EDGE_WEIGHT = 0.3;
const BEAM_WIDTH = 256;
/** A way is dropped once it seems this much worse than the best that has reached a meal. */
const SLACK = 1;
/** In moves tried; about a twentieth of a second. */
const MOST_WORK = 1_000_000;

interface Candidate extends Way {
  /** Its length, plus the weighted change in the edge of the free area. */
  readonly cost: number;
  /** The cost, plus the distance still to go. */
  readonly estimate: number;
  /** How many cells are on the rim afterwards. */
  readonly rimCells: number;
}

/**
 * A safe way to a meal that is short and leaves the free area compact, so that later meals are near
 * too. It is a beam search in which either head may make each move: drawing one head back with the
 * other is often shorter than going around. `undefined` if it finds none within its work.
 */
export function findTidyWay(board: Board, target: number): MoveCode[] | undefined {
  return new Beam(board, target).search();
}

class Beam {
  readonly #follower: WayFollower;
  readonly #lanes: Lanes;
  readonly #target: number;
  /** The best candidate of the next layer for each head and the square that it moves to. */
  readonly #next = new Map<number, Candidate>();
  #meal: Candidate | undefined;

  constructor(board: Board, target: number) {
    this.#follower = new WayFollower(board);
    this.#lanes = new Lanes(this.#follower.board.terrain);
    this.#target = target;
  }

  search(): MoveCode[] | undefined {
    const { board } = this.#follower;
    const rimCells = board.cellsFrom('front').filter((cell) => this.#lanes.isRim(cell)).length;
    let layer: Candidate[] = [
      { before: undefined, move: -1, length: 0, cost: 0, estimate: 0, rimCells },
    ];
    for (let left = board.terrain.area; left > 0 && layer.length > 0; left--) {
      if (this.#follower.work > MOST_WORK) break;
      for (const way of layer) this.#expand(way);
      layer = mostPromising([...this.#next.values()]);
      this.#next.clear();
    }
    return this.#meal && movesOf(this.#meal);
  }

  #expand(way: Candidate): void {
    this.#follower.show(way);
    const { board, undoing } = this.#follower;
    for (const head of HEADS) {
      for (const move of this.#lanes.safeMoves(head, board.squareOf(head), way.rimCells > 0)) {
        if (move !== undoing) this.#consider(way, move);
      }
    }
  }

  #consider(before: Candidate, move: MoveCode): void {
    const { board } = this.#follower;
    const { terrain } = board;
    const entered = board.targetOf(move);
    const vacated = board.squareOf(otherHead(headOf(move)));
    const eats = terrain.codes[entered] === SPAM;
    // Covering a square adds an edge for each free neighbor and removes the rest; uncovering is the reverse.
    const opened = eats
      ? 2
      : this.#freeNeighbors(vacated) - Number(terrain.manhattan(vacated, entered) === 1);
    const cost = before.cost + 1 + EDGE_WEIGHT * 2 * (this.#freeNeighbors(entered) - opened);
    const toGo = Math.min(
      terrain.manhattan(entered, this.#target),
      terrain.manhattan(vacated, this.#target) + 1,
    );
    const estimate = cost + toGo;
    const key = 2 * entered + Number(headOf(move) === 'back');
    const rival = eats ? this.#meal : this.#next.get(key);
    if (rival !== undefined && rival.cost <= cost) return;
    if (!eats && this.#meal !== undefined && estimate > this.#meal.cost + SLACK) return;

    const rimCells =
      before.rimCells + Number(this.#lanes.isRim(entered)) - Number(this.#lanes.isRim(vacated));
    const way = { before, move, length: before.length + 1, cost, estimate, rimCells };
    if (eats) {
      this.#meal = way;
    } else {
      // Moved to the end, so that ways with a common beginning stay together and are cheap to show.
      this.#next.delete(key);
      this.#next.set(key, way);
    }
  }

  #freeNeighbors(square: number): number {
    const { codes, steps } = this.#follower.board.terrain;
    let count = 0;
    for (const step of steps) count += Number(isFree(codes[square + step]));
    return count;
  }
}

/** Keeps their order. */
function mostPromising(ways: Candidate[]): Candidate[] {
  if (ways.length <= BEAM_WIDTH) return ways;
  const cutoff = Float64Array.from(ways, (way) => way.estimate).sort()[BEAM_WIDTH];
  return ways.filter((way) => way.estimate <= cutoff);
}
