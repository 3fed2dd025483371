import type { SquareIndex } from '../../board/padded-grid.js';
import type { DirectionIndex } from '../../board/point.js';
import { withCapacity } from '../../support/arrays.js';

/** A node of the trie: the offset of its fields in one array of numbers. */
export type Shape = number;

/** The fields of a node. `Size` is how many there are. */
enum Node {
  Head,
  Parent,
  /** One for each direction. */
  Children,
  Size = Children + 4,
}

/**
 * A trie (prefix tree) that gives one number to each shape that a loose end has had.
 *
 * A shape is spelled by its steps from the anchor to the head. Growing by a cell goes to a child,
 * and shrinking goes to the parent, so both are O(1). **Two shapes are the same exactly when their
 * numbers are**, so comparing them is O(1) too, however long they are.
 *
 *     anchor ── right ─┬─ right        A f f
 *                      └─ down         A f
 *                                        f
 */
export class ShapeTrie {
  #nodes: Int32Array = new Int32Array(64 * Node.Size);
  /** Where the next node goes. Offset 0 stays unused, and means "no child yet". */
  #end: number = Node.Size;

  /** The shape of no length, whose head is on the anchor. */
  root(anchor: SquareIndex): Shape {
    return this.#add(anchor, 0);
  }

  /** The square that the shape's head is on. */
  tipOf(shape: Shape): SquareIndex {
    return this.#nodes[shape + Node.Head];
  }

  shortened(shape: Shape): Shape {
    return this.#nodes[shape + Node.Parent];
  }

  extended(shape: Shape, direction: DirectionIndex, head: SquareIndex): Shape {
    const link = shape + Node.Children + direction;
    const known = this.#nodes[link];
    if (known !== 0) return known;
    const child = this.#add(head, shape);
    this.#nodes[link] = child;
    return child;
  }

  #add(head: SquareIndex, parent: Shape): Shape {
    const shape = this.#end;
    this.#end += Node.Size;
    if (shape === this.#nodes.length) this.#nodes = withCapacity(this.#nodes, this.#end);
    this.#nodes[shape + Node.Head] = head;
    this.#nodes[shape + Node.Parent] = parent;
    return shape;
  }
}
