import { checkNoIndex } from '../collections/deque-like.js';
import { DLDeque, type Link } from '../collections/dl-deque.js';
import { checkBoolean, checkNoExtra } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { checkBody, dominantOf } from './check-body.js';
import {
  checkHead,
  checkMoveOrIndex,
  directionOf,
  type Head,
  headOf,
  type Move,
  type MoveIndex,
  otherHead,
} from './move.js';
import { areAdjacent, checkPoint, copyPoint, formatPoint, type Point, stepFrom } from './point.js';

/**
 * A DESC that can be read but not changed. It iterates over its cells from front to back. The
 * library makes these; do not implement the interface, because it may gain members.
 *
 * @category The DESC
 */
export interface ReadonlyDesc extends Iterable<Point> {
  /** The number of cells, 2 or more. */
  readonly length: number;
  /** Where the front head is. */
  readonly front: Point;
  /** Where the back head is. */
  readonly back: Point;
  /** The head that moved last. It wins ties, and a nudge tries it first. */
  readonly dominant: Head;
  /** A cell, counted from the front: `at(1)` is the front's neck, and `at(-2)` the back's. */
  at(index: number): Point | undefined;
  /** The cells, front first, in a new array. */
  toArray(): Point[];
}

/**
 * The creature alone: a doubly linked chain of two or more cells, which knows of no grid.
 *
 * It stays a chain. A method that would part it, put a head on its own neck, or leave fewer than
 * two cells throws `'illegal-move'`. Your game decides what any other crash means. The constructor,
 * and each function that takes a `Desc`, refuses cells that overlap. Points are copied on the way in
 * and on the way out.
 *
 * @example
 * ```js
 * import { Desc } from 'desc-sim';
 *
 * const desc = new Desc([{ x: 1, y: 0 }, { x: 0, y: 0 }]);
 * console.log(desc.advance({ head: 'back', direction: 'down' })); // { x: 1, y: 0 }
 * console.log(desc.dominant, desc.back); // back { x: 0, y: 1 }
 * ```
 *
 * @category The DESC
 */
export class Desc extends DLDeque<Point> implements ReadonlyDesc {
  #dominant: Head;

  /**
   * Makes a DESC, in O(length).
   *
   * @param cells - Two or more distinct cells, front first, each beside the next.
   * @param dominant - By default, that of `cells` if it is a DESC, or else `'front'`.
   * @throws {@link DescError} `'bad-argument'` if the cells are no such chain.
   */
  constructor(cells: Iterable<Point>, dominant?: Head | undefined) {
    super(checkBody(cells, 'the body'));
    checkNoExtra(arguments[2], 'new Desc');
    this.#dominant = dominantOf(cells, dominant) ?? 'front';
  }

  get front(): Point {
    return copyPoint(this.linkAt('front').value);
  }

  get back(): Point {
    return copyPoint(this.linkAt('back').value);
  }

  get dominant(): Head {
    return this.#dominant;
  }

  /**
   * Makes the move, in O(1). The head that moves becomes dominant.
   *
   * @param move - The head and its direction.
   * @param grow - Whether the other end stays where it is, as after a meal. Default `false`.
   * @returns The square uncovered, if it did not grow.
   * @throws {@link DescError} `'illegal-move'` for a move onto that head's own neck.
   */
  advance(move: Move, grow?: boolean | undefined): Point | undefined;
  /** @internal */
  advance(move: MoveIndex, grow: boolean): Point | undefined;
  advance(move: Move | MoveIndex, grow: boolean | undefined = false): Point | undefined {
    const index = checkMoveOrIndex(move, 'move');
    checkBoolean(grow, 'grow');
    const head = headOf(index);
    const cell = stepFrom(this.linkAt(head).value, directionOf(index));
    checkOffNeck(cell, this.#neckOf(head));
    this.#dominant = head;
    // The whole body follows, yet only its ends change: a new cell at one, the last off the other.
    if (head === 'front') super.unshift(cell);
    else super.push(cell);
    if (grow) return undefined;
    return head === 'front' ? super.pop() : super.shift();
  }

  /** @internal `advance` without growth, and quicker: the last cell is reused as the new head. */
  slide(move: MoveIndex): void {
    const head = headOf(checkMoveOrIndex(move, 'move'));
    const { x, y } = stepFrom(this.linkAt(head).value, directionOf(move));
    const cell = super.rotateTo(head) as { x: number; y: number };
    cell.x = x;
    cell.y = y;
    this.#dominant = head;
  }

  /** @internal For taking a move back. */
  restoreDominant(head: Head): void {
    this.#dominant = checkHead(head, 'dominant');
  }

  /** @internal Only `slide` may rotate, since it also moves the cell. */
  override rotateTo(): never {
    throw new DescError('illegal-move', 'a DESC must stay a chain, so it cannot be rotated');
  }

  /** @internal A DESC is never empty. */
  override linkAt(head: Head): Readonly<Link<Point>> {
    return super.linkAt(head) as Link<Point>;
  }

  /** Adds cells behind the back, each beside the one before, and returns the new length. */
  override push(...cells: Point[]): number {
    for (const cell of checkJoined(this.#neckOf('back'), this.back, cells)) super.push(cell);
    return this.length;
  }

  /** Adds cells before the front, the last of them beside it, and returns the new length. */
  override unshift(...cells: Point[]): number {
    for (const cell of checkJoined(this.#neckOf('front'), this.front, cells.reverse()))
      super.unshift(cell);
    return this.length;
  }

  /** Removes and returns the back cell, if two are left afterwards. */
  override pop(): Point | undefined {
    checkNoIndex(arguments[0], 'pop');
    checkRemaining(this.length - 1);
    return super.pop();
  }

  /** Removes and returns the front cell, if two are left afterwards. */
  override shift(): Point | undefined {
    checkNoIndex(arguments[0], 'shift');
    checkRemaining(this.length - 1);
    return super.shift();
  }

  /** Always throws `'illegal-move'`: a DESC is never empty. */
  override clear(): void {
    checkRemaining(0);
  }

  /** Swaps front and back. The same cell stays dominant. */
  override reverse(): this {
    this.#dominant = otherHead(this.#dominant);
    return super.reverse();
  }

  /** The same as `front`. */
  override peekFront(): Point {
    return this.front;
  }

  /** The same as `back`. */
  override peekBack(): Point {
    return this.back;
  }

  override at(index: number): Point | undefined {
    const cell = super.at(index);
    return cell && copyPoint(cell);
  }

  override toArray(): Point[] {
    const cells: Point[] = [];
    for (let link = super.linkAt('front'); link !== undefined; link = link.next) {
      cells.push(copyPoint(link.value));
    }
    return cells;
  }

  /** @internal */
  override toContents(): unknown {
    return { cells: this.toArray(), dominant: this.dominant };
  }

  override *[Symbol.iterator](): IterableIterator<Point> {
    for (const cell of super[Symbol.iterator]()) yield copyPoint(cell);
  }

  #neckOf(head: Head): Point {
    const { next, previous } = this.linkAt(head);
    return ((head === 'front' ? next : previous) as Link<Point>).value;
  }
}

/** Checks cells that are to go on from a head, and returns copies. */
function checkJoined(neck: Point, head: Point, values: readonly Point[]): Point[] {
  const chain = [neck, head, ...values.map((value) => checkPoint(value, 'cell'))];
  for (let at = 2; at < chain.length; at++) {
    if (!areAdjacent(chain[at - 1], chain[at])) {
      const allowed = `a new cell must be beside ${formatPoint(chain[at - 1])}`;
      throw new DescError('illegal-move', `${allowed}, but is ${formatPoint(chain[at])}`);
    }
    checkOffNeck(chain[at], chain[at - 2]);
  }
  return chain.slice(2);
}

function checkOffNeck(cell: Point, neck: Point): void {
  if (cell.x !== neck.x || cell.y !== neck.y) return;
  const fault = `a head cannot turn back onto its own neck, at ${formatPoint(neck)}`;
  throw new DescError('illegal-move', `${fault}. Skip that turn, or move the other head.`);
}

function checkRemaining(length: number): void {
  if (length < 2) {
    throw new DescError('illegal-move', `a DESC must keep 2 cells, but this would leave ${length}`);
  }
}
