import type { Board } from '../../../../board/board.js';
import { HEADS, headOf, type MoveIndex, otherHead } from '../../../../board/move.js';
import type { PaddedGrid } from '../../../../board/padded-grid.js';
import { isFree, SPAM } from '../../../../board/square.js';
import type { PlanSegment } from '../../../../solvers/next-segment.js';
import { type BeamNode, movesOf, TreeWalker } from '../beam-node.js';
import { Lanes } from './lanes.js';

/** How many steps it is worth to shorten the edge of the free area by one square's side. */
const EDGE_WEIGHT = 0.3;
/** A path is dropped once it seems this much worse than the best that has reached a meal. */
const SLACK = 1;
/** In moves tried, for each beam. */
const MAX_WORK = 1_500_000;
/**
 * Going from one path to another costs their length since they parted. So while the spam is farther
 * than this, the beam is cut back to its best path every few moves.
 */
const FAR = 200;
const MOVES_BETWEEN_CUTS = 16;

interface Effort {
  /** How many paths of each length are kept. */
  readonly width: number;
  /**
   * How much more a path may cost than an earlier one to the same square. Coming later can pay,
   * because by then the body has moved out of the way.
   */
  readonly patience: number;
  readonly changesHeads: boolean;
}

/** Long paths are dear to compare, so the beam is narrower for a far target. */
function nimble(distance: number): Effort {
  const width = Math.max(6, Math.min(48, Math.round(2000 / distance)));
  return { width, patience: 5, changesHeads: true };
}

/** For the rare meal that needs much of the body moved first. Changing heads would undo that work. */
const DOGGED: Effort = { width: 512, patience: Infinity, changesHeads: false };

interface Candidate extends BeamNode {
  /** Its length, plus the weighted change in the edge of the free area. */
  readonly cost: number;
  /** The cost, plus the distance still to go. */
  readonly estimate: number;
  /** How many cells are on the rim afterwards. */
  readonly rimCells: number;
}

/**
 * A safe path to a meal that is short and leaves the free area compact, so that later meals are near
 * too. It is a beam search in which either head may make each move: drawing one head back with the
 * other is often shorter than going around. If its work runs out, it gives the start of a path that
 * gets much nearer the target, or else `undefined`.
 */
export function beamSearch(board: Board, target: number): PlanSegment | undefined {
  const effort = nimble(board.distanceTo(target));
  return new Beam(board, target, effort).search() ?? new Beam(board, target, DOGGED).search();
}

class Beam {
  readonly #walker: TreeWalker;
  readonly #lanes: Lanes;
  readonly #target: number;
  readonly #effort: Effort;
  /** The paths of the next length: the best for each place, which is a head and its new square. */
  readonly #next = new Map<number, Candidate>();
  /** For each place, the least cost of the paths kept so far. */
  readonly #leastCosts = new Map<number, number>();
  #meal: Candidate | undefined;

  constructor(board: Board, target: number, effort: Effort) {
    this.#walker = new TreeWalker(board);
    this.#lanes = new Lanes(this.#walker.board.grid);
    this.#target = target;
    this.#effort = effort;
  }

  search(): PlanSegment | undefined {
    const { board } = this.#walker;
    const rimCells = board.cellsFrom('front').filter((cell) => this.#lanes.isRim(cell)).length;
    const root = { parent: undefined, move: -1, depth: 0, cost: 0, estimate: 0, rimCells };
    let nodes: Candidate[] = [root];
    while (nodes.length > 0 && this.#walker.work < MAX_WORK) {
      for (const node of nodes) this.#expand(node);
      nodes = this.#takeMostPromising();
      if (nodes[0]?.depth % MOVES_BETWEEN_CUTS === 0) nodes = cutBackIfFar(nodes);
    }
    this.#walker.goTo(root);
    if (this.#meal !== undefined) return { moves: movesOf(this.#meal), repositioning: false };
    const nearer = nodes.find((node) => toGo(node) + FAR < board.distanceTo(this.#target));
    return nearer && { moves: movesOf(nearer), repositioning: true };
  }

  #expand(node: Candidate): void {
    this.#walker.goTo(node);
    const { board, reverseMove } = this.#walker;
    const mayChoose = this.#effort.changesHeads || node.depth === 0;
    for (const head of mayChoose ? HEADS : [headOf(node.move)]) {
      for (const move of this.#lanes.safeMoves(head, board.squareOf(head), node.rimCells > 0)) {
        if (move !== reverseMove) this.#consider(node, move);
      }
    }
  }

  #consider(parent: Candidate, move: MoveIndex): void {
    const { board } = this.#walker;
    const entered = board.targetOf(move);
    const eats = board.grid.squares[entered] === SPAM;
    const place = 2 * entered + Number(headOf(move) === 'back');
    const node = this.#extend(parent, move, eats);
    const mealCost = this.#meal?.cost ?? Infinity;
    if (eats) {
      if (node.cost < mealCost) this.#meal = node;
    } else if (
      node.estimate <= mealCost + SLACK &&
      node.cost < (this.#next.get(place)?.cost ?? Infinity) &&
      node.cost < (this.#leastCosts.get(place) ?? Infinity) + this.#effort.patience
    ) {
      // Moved to the end, so that paths with a common beginning stay together and are cheap to
      // follow.
      this.#next.delete(place);
      this.#next.set(place, node);
    }
  }

  #extend(parent: Candidate, move: MoveIndex, eats: boolean): Candidate {
    const { board } = this.#walker;
    const { grid } = board;
    const entered = board.targetOf(move);
    const vacated = board.squareOf(otherHead(headOf(move)));
    const sidesShared = grid.manhattan(vacated, entered) === 1 ? 1 : 0;
    const edgeChange =
      edgeAdded(grid, entered) - (eats ? 0 : edgeAdded(grid, vacated) - 2 * sidesShared);
    const cost = parent.cost + 1 + EDGE_WEIGHT * edgeChange;
    const distance = Math.min(
      grid.manhattan(entered, this.#target),
      grid.manhattan(vacated, this.#target) - 1,
    );
    const rimCells =
      parent.rimCells + Number(this.#lanes.isRim(entered)) - Number(this.#lanes.isRim(vacated));
    return { parent, move, depth: parent.depth + 1, cost, estimate: cost + distance, rimCells };
  }

  #takeMostPromising(): Candidate[] {
    const { width } = this.#effort;
    const estimates = Array.from(this.#next.values(), (node) => node.estimate);
    const cutoff = estimates.length > width ? Float64Array.from(estimates).sort()[width] : Infinity;
    let tiesAllowed = width - estimates.filter((estimate) => estimate < cutoff).length;
    const kept: Candidate[] = [];
    for (const [place, node] of this.#next) {
      if (node.estimate > cutoff || (node.estimate === cutoff && tiesAllowed-- <= 0)) continue;
      kept.push(node);
      this.#leastCosts.set(place, Math.min(node.cost, this.#leastCosts.get(place) ?? Infinity));
    }
    this.#next.clear();
    return kept;
  }
}

function toGo({ estimate, cost }: Candidate): number {
  return estimate - cost;
}

function cutBackIfFar(nodes: Candidate[]): Candidate[] {
  const best = nodes.reduce((a, b) => (b.estimate < a.estimate ? b : a));
  return toGo(best) > FAR ? [best] : nodes;
}

/** How much longer the free area's edge is with this square covered than with it free. */
function edgeAdded({ squares, offsets }: PaddedGrid, square: number): number {
  let sides = 0;
  for (const offset of offsets) sides += isFree(squares[square + offset]) ? 1 : -1;
  return sides;
}
