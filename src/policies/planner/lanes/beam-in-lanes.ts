import type { Board } from '../../../board/board.js';
import { HEADS, headOf, type MoveIndex, otherHead } from '../../../board/move.js';
import { isFree, SPAM } from '../../../board/square.js';
import { MoveTree, movesTo, SINGLE_MOVES, type TreeNode } from '../../../solvers/move-tree.js';
import type { PlanSegment } from '../../../solvers/next-segment.js';
import { WorkMeter } from '../../../solvers/work-meter.js';
import { Arrivals, costAfter, type FreeArea, placeOf } from '../path-cost.js';
import { Lanes } from './lanes.js';

/** A path is dropped once it seems this much worse than the best that has reached a meal. */
const SLACK = 1;
/** The work for each beam. It is enough to make and take back 750,000 moves. */
const MAX_WORK = 4_500_000;
/**
 * To go from one path to another, the board must undo and redo every move since the two parted.
 * That is slow for long paths. So while the spam is more than FAR steps away, the beam is cut back
 * to its best path every few moves.
 */
const FAR = 200;
const MOVES_BETWEEN_CUTS = 16;

interface BeamSettings {
  /** How many paths of each length are kept. */
  readonly width: number;
  /** See Arrivals. */
  readonly patience: number;
  readonly changesHeads: boolean;
}

/**
 * The beam that is tried first. Long paths are slow to compare, so a far target gets a narrower
 * beam.
 */
function narrowBeam(distance: number): BeamSettings {
  const width = Math.max(6, Math.min(48, Math.round(2000 / distance)));
  return { width, patience: 5, changesHeads: true };
}

/**
 * The beam that is tried second, for the rare meal that needs much of the body moved out of the
 * way. It keeps to one head, because a move by the other would undo that work.
 */
const WIDE_BEAM: BeamSettings = { width: 512, patience: Infinity, changesHeads: false };

interface Candidate extends TreeNode {
  /** g: the sum of its moves' costs. */
  readonly cost: number;
  /** f = g + h, where the heuristic h is the distance still to go. */
  readonly estimate: number;
  /** How many cells are on the rim afterwards. */
  readonly rimCells: number;
}

/**
 * Finds a path to a meal that keeps to the lanes. It prefers a path that is short and packs the
 * body tightly, so that later meals are near too.
 *
 * It is a beam search: a breadth-first search that keeps only the best few paths of each length.
 * Either head may make each move, since drawing one head back is often shorter than going around.
 * If the work runs out, it gives the start of a path that gets much nearer the target. Failing
 * that, it gives `undefined`.
 */
export function beamSearch(board: Board, target: number): PlanSegment | undefined {
  const narrow = narrowBeam(board.distanceTo(target));
  return new Beam(board, target, narrow).search() ?? new Beam(board, target, WIDE_BEAM).search();
}

class Beam {
  readonly #board: Board;
  readonly #freeArea: FreeArea;
  readonly #tree: MoveTree;
  readonly #work = new WorkMeter(MAX_WORK);
  readonly #lanes: Lanes;
  readonly #target: number;
  readonly #settings: BeamSettings;
  /** The paths of the next length: the best for each place, which is a head and its new square. */
  readonly #next = new Map<number, Candidate>();
  readonly #arrivals: Arrivals;
  #meal: Candidate | undefined;

  constructor(board: Board, target: number, settings: BeamSettings) {
    const { grid } = board;
    this.#board = board;
    this.#freeArea = { grid, isFree: (square) => isFree(grid.squares[square]) };
    this.#tree = new MoveTree(board);
    this.#lanes = new Lanes(grid);
    this.#arrivals = new Arrivals(settings.patience);
    this.#target = target;
    this.#settings = settings;
  }

  search(): PlanSegment | undefined {
    const board = this.#board;
    const rimCells = board.cellsFrom('front').filter((cell) => this.#lanes.isRim(cell)).length;
    const root = { parent: undefined, moves: [], depth: 0, cost: 0, estimate: 0, rimCells };
    let nodes: Candidate[] = [root];
    while (nodes.length > 0 && !this.#work.isSpent) {
      for (const node of nodes) this.#expand(node);
      nodes = this.#takeMostPromising();
      if (nodes[0]?.depth % MOVES_BETWEEN_CUTS === 0) nodes = cutBackIfFar(nodes);
    }
    this.#tree.goToRoot();
    if (this.#meal !== undefined) return { moves: movesTo(this.#meal), repositioning: false };
    const nearer = nodes.find((node) => toGo(node) + FAR < board.distanceTo(this.#target));
    return nearer && { moves: movesTo(nearer), repositioning: true };
  }

  #expand(node: Candidate): void {
    this.#tree.goTo(node, this.#work);
    const board = this.#board;
    const { reverseMove } = this.#tree;
    const mayChoose = this.#settings.changesHeads || node.depth === 0;
    for (const head of mayChoose ? HEADS : [headOf(node.moves[0])]) {
      for (const move of this.#lanes.safeMoves(head, board.squareOf(head), node.rimCells > 0)) {
        if (move !== reverseMove) this.#consider(node, move);
      }
    }
  }

  #consider(parent: Candidate, move: MoveIndex): void {
    const board = this.#board;
    const entered = board.targetOf(move);
    const eats = board.grid.squares[entered] === SPAM;
    const place = placeOf(move, entered);
    const node = this.#extend(parent, move, eats);
    const mealCost = this.#meal?.cost ?? Infinity;
    if (eats) {
      if (node.cost < mealCost) this.#meal = node;
    } else if (
      node.estimate <= mealCost + SLACK &&
      node.cost < (this.#next.get(place)?.cost ?? Infinity) &&
      !this.#arrivals.isTooLate(place, node.cost)
    ) {
      // Deleting first moves the entry to the end of the Map. That keeps paths with a common
      // beginning together, so the board needs few moves to get from each to the next.
      this.#next.delete(place);
      this.#next.set(place, node);
    }
  }

  #extend(parent: Candidate, move: MoveIndex, eats: boolean): Candidate {
    const board = this.#board;
    const { grid } = board;
    const entered = board.targetOf(move);
    const vacated = board.squareOf(otherHead(headOf(move)));
    const cost = costAfter(parent.cost, this.#freeArea, entered, eats ? undefined : vacated);
    const distance = Math.min(
      grid.manhattan(entered, this.#target),
      grid.manhattan(vacated, this.#target) - 1,
    );
    const rimCells =
      parent.rimCells + Number(this.#lanes.isRim(entered)) - Number(this.#lanes.isRim(vacated));
    return {
      parent,
      moves: SINGLE_MOVES[move],
      depth: parent.depth + 1,
      cost,
      estimate: cost + distance,
      rimCells,
    };
  }

  #takeMostPromising(): Candidate[] {
    const { width } = this.#settings;
    const estimates = Array.from(this.#next.values(), (node) => node.estimate);
    const cutoff = estimates.length > width ? Float64Array.from(estimates).sort()[width] : Infinity;
    let tiesAllowed = width - estimates.filter((estimate) => estimate < cutoff).length;
    const kept: Candidate[] = [];
    for (const [place, node] of this.#next) {
      if (node.estimate > cutoff || (node.estimate === cutoff && tiesAllowed-- <= 0)) continue;
      kept.push(node);
      this.#arrivals.add(place, node.cost);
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
