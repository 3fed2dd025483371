import { withCapacity } from '../../support/arrays.js';

enum Shape {
  Head,
  Parent,
  /** One for each direction. */
  Children,
  Size = Children + 4,
}

/**
 * Names every shape that a loose end of the body has had, exactly and in O(1). A shape is a node:
 * its parent is the same shape less the head, and its children are one step longer.
 */
export class ShapeTree {
  #nodes: Int32Array = new Int32Array(64 * Shape.Size);
  /** A shape is the offset of its fields. Offset 0 stays unused, and means "no child yet". */
  #end: number = Shape.Size;

  /** The shape of no length, on the cell that its end hangs from. */
  root(anchor: number): number {
    return this.#add(anchor, 0);
  }

  headOf(shape: number): number {
    return this.#nodes[shape + Shape.Head];
  }

  shortened(shape: number): number {
    return this.#nodes[shape + Shape.Parent];
  }

  extended(shape: number, direction: number, head: number): number {
    const link = shape + Shape.Children + direction;
    const known = this.#nodes[link];
    if (known !== 0) return known;
    const child = this.#add(head, shape);
    this.#nodes[link] = child;
    return child;
  }

  #add(head: number, parent: number): number {
    const shape = this.#end;
    this.#end += Shape.Size;
    if (shape === this.#nodes.length) this.#nodes = withCapacity(this.#nodes, this.#end);
    this.#nodes[shape + Shape.Head] = head;
    this.#nodes[shape + Shape.Parent] = parent;
    return shape;
  }
}
