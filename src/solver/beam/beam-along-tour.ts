import type { Board } from '../../board/board.js';
import { type Head, headOf, type MoveIndex } from '../../board/move.js';
import { SPAM } from '../../board/square.js';
import type { Scratch } from '../../pathfinding/scratch.js';
import { MoveTree, movesTo, type TreeNode } from '../../policies/planner/move-tree.js';
import { MOVE_WORK, type WorkMeter } from '../../policies/work-meter.js';
import { scramble } from '../../support/hash.js';
import { MealFinder } from './meal-finder.js';
import type { Tour } from './two-opt.js';

/**
 * A DESC with two heads needs fewer moves than the tour has steps. So a step counts as 0.9 moves.
 */
const TOUR_WEIGHT = 0.9;
/** The work of scoring a node, and of sorting it among the others. */
const NODE_WORK = 40;

interface BeamNode extends TreeNode {
  /** The first place in the tour whose spam is not eaten yet. */
  readonly next: number;
  /** How much shorter the tour has become, now that it skips the spam eaten. */
  readonly saved: number;
  /** A hash of the spam eaten. */
  readonly eaten: number;
  /**
   * A hash of the spam eaten and of the two heads' squares. Nodes with the same hash are nearly the
   * same position, so only the best of them is kept.
   */
  readonly hash: number;
  /** Lower is better. */
  readonly score: number;
}

const ROOT: BeamNode = {
  parent: undefined,
  moves: [],
  depth: 0,
  next: 0,
  saved: 0,
  eaten: 0,
  hash: 0,
  score: 0,
};

/**
 * Beam search for a short clearing. It is a breadth-first search in which each layer has eaten one
 * more spam than the last. It keeps only the best `width` positions of each layer. So it proves
 * nothing, and may find nothing.
 *
 * A tour, from two-opt.ts, is a good order in which to eat the spam. A position's score is its
 * moves so far, plus the steps from its nearer head along the rest of the tour. So the search
 * mostly follows the tour. It eats out of order where that saves more steps than it takes:
 *
 *     a . > > @ . b      The tour is b, c, a. If the back eats a first, that takes 2 moves, and the
 *     . . . . . . c      tour need not go the 7 steps from c to a. So that child scores well.
 *
 * All the nodes of a layer have eaten the same number of spam, so their scores can be compared.
 */
export class BeamSearch {
  readonly #board: Board;
  readonly #finder: MealFinder;
  readonly #tour: Tour;
  readonly #work: WorkMeter;
  readonly #tree: MoveTree;

  constructor(board: Board, scratch: Scratch, tour: Tour, work: WorkMeter) {
    this.#board = board;
    this.#finder = new MealFinder(board, scratch, tour.distances, work);
    this.#tour = tour;
    this.#work = work;
    this.#tree = new MoveTree(board);
  }

  /** Gives the shortest clearing that it finds, if any. The board is left as it was. */
  run(width: number): MoveIndex[] | undefined {
    const { order } = this.#tour;
    const finder = this.#finder;
    let beam = [ROOT];
    for (let meal = 0; meal < order.length && beam.length > 0; meal++) {
      let children = this.#expandAll(beam, ({ next }) => finder.meals(order[next]));
      if (children.length === 0) children = this.#expandAll(beam, () => finder.lastResort());
      beam = bestOf(children, width);
    }
    this.#tree.goToRoot();
    return beam.length > 0 ? movesTo(bestOf(beam, 1)[0]) : undefined;
  }

  /** The children of all the nodes; none if the work runs out. */
  #expandAll(beam: readonly BeamNode[], mealsOf: (node: BeamNode) => MoveIndex[][]): BeamNode[] {
    const children = new Map<number, BeamNode>();
    for (const node of beam) {
      if (this.#work.isSpent) return [];
      this.#tree.goTo(node, this.#work);
      for (const moves of mealsOf(node)) {
        const child = this.#child(node, moves);
        const rival = children.get(child.hash);
        if (rival === undefined || child.score < rival.score) children.set(child.hash, child);
      }
    }
    return [...children.values()];
  }

  #child(parent: BeamNode, moves: MoveIndex[]): BeamNode {
    const board = this.#board;
    const { order, places, distances } = this.#tour;
    const records = moves.map((move) => board.make(move));
    const meal = board.squareOf(headOf(moves[moves.length - 1]));

    // Take the meal out of the tour. If the tour was a, meal, b, it now goes straight from a to b.
    const place = places[distances.numberOf(meal)];
    const isNext = place === parent.next;
    const before = isNext ? order.length : this.#uneatenFrom(place, -1);
    const after = this.#uneatenFrom(place, 1);
    const shortcut =
      this.#link(before, place) + this.#link(place, after) - this.#link(before, after);
    const next = isNext ? after : parent.next;
    const saved = parent.saved + shortcut;

    const depth = parent.depth + moves.length;
    const approach = Math.min(this.#stepsTo(next, 'front'), this.#stepsTo(next, 'back'));
    const score = depth + TOUR_WEIGHT * (approach - saved);
    const eaten = parent.eaten ^ scramble(meal);
    const heads = scramble(~board.squareOf('front')) + scramble(~board.squareOf('back'));
    board.undoAll(records);
    this.#work.spend(NODE_WORK + MOVE_WORK * moves.length);
    return { parent, moves, depth, next, saved, eaten, hash: (eaten + heads) >> 2, score };
  }

  /** The nearest place, going one way along the tour, that still has spam; or the tour's end. */
  #uneatenFrom(start: number, step: 1 | -1): number {
    const { order, distances } = this.#tour;
    const { squares } = this.#board.grid;
    let place = start;
    while (place < order.length && squares[distances.squares[order[place]]] !== SPAM) place += step;
    this.#work.spend(Math.abs(place - start) >> 2);
    return place;
  }

  /**
   * The steps between two places in the tour. One place past the last spam is the tour's end, and
   * reaching that takes no steps.
   */
  #link(from: number, to: number): number {
    const { order, distances } = this.#tour;
    return Math.max(from, to) === order.length ? 0 : distances.between(order[from], order[to]);
  }

  #stepsTo(place: number, head: Head): number {
    const { order, distances } = this.#tour;
    return place === order.length
      ? 0
      : distances.toSquare(order[place], this.#board.squareOf(head));
  }
}

/**
 * The `count` nodes with the lowest scores, in their old order. That order keeps the children of
 * one parent together, so the board needs few moves to get from each node to the next.
 */
function bestOf(nodes: readonly BeamNode[], count: number): BeamNode[] {
  const best = new Set([...nodes].sort((a, b) => a.score - b.score).slice(0, count));
  return nodes.filter((node) => best.has(node));
}
