import { badArgument, checkChoice, checkNoExtra, isObject } from '../support/checks.js';

/**
 * A position. (0, 0) is the top left.
 *
 * @category Grid
 */
export interface Point {
  /** The column, counted from the left. */
  readonly x: number;
  /** The row, counted from the top. */
  readonly y: number;
}

/**
 * One of the four ways to step.
 *
 * @category Grid
 */
export type Direction = 'up' | 'right' | 'down' | 'left';

/**
 * The four directions, clockwise from up. Ties are broken in this order.
 *
 * @category Grid
 */
export const DIRECTIONS: readonly ['up', 'right', 'down', 'left'] = /* @__PURE__ */ Object.freeze([
  'up',
  'right',
  'down',
  'left',
] as const);

/** Inside the library, a direction is its index in DIRECTIONS. */
export type DirectionIndex = number;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** A copy of DIRECTIONS, since a frozen array is slow to read. */
export const DIRECTION_NAMES: readonly Direction[] = ['up', 'right', 'down', 'left'];
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

/**
 * The point one step away in a direction. It is not checked against any grid, so it may be off
 * yours.
 *
 * @example
 * ```js
 * import { neighbor } from 'desc-sim';
 *
 * console.log(neighbor({ x: 2, y: 2 }, 'up')); // { x: 2, y: 1 }
 * ```
 *
 * @category Grid
 */
export function neighbor(point: Point, direction: Direction): Point {
  checkNoExtra(arguments[2], 'neighbor');
  return stepFrom(checkPoint(point, 'point'), checkDirection(direction, 'direction'));
}

export function stepFrom(point: Point, direction: DirectionIndex): Point {
  return { x: point.x + STEP_X[direction], y: point.y + STEP_Y[direction] };
}

export function opposite(direction: DirectionIndex): DirectionIndex {
  return (direction + 2) % 4;
}

export function manhattan(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function areAdjacent(a: Point, b: Point): boolean {
  return manhattan(a, b) === 1;
}

export function copyPoint({ x, y }: Point): Point {
  return { x, y };
}

export function formatPoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function checkDirection(value: unknown, name: string): DirectionIndex {
  switch (value) {
    case 'up':
      return UP;
    case 'right':
      return RIGHT;
    case 'down':
      return DOWN;
    case 'left':
      return LEFT;
    default:
      return DIRECTIONS.indexOf(checkChoice(value, name, DIRECTIONS));
  }
}

/**
 * Checks a caller's point. It returns a copy, so later changes to the caller's object do no harm.
 */
export function checkPoint(value: unknown, name: string): Point {
  if (!isObject(value) || (value.x ?? value.y) === undefined) {
    const hint = Array.isArray(value) ? 'Write { x, y } in place of [x, y].' : undefined;
    throw badArgument(name, 'a point such as { x: 0, y: 0 }', value, hint);
  }
  const { x, y } = value;
  if (!Number.isInteger(x)) throw badArgument(`${name}.x`, 'a whole number', x);
  if (!Number.isInteger(y)) throw badArgument(`${name}.y`, 'a whole number', y);
  // Adding zero turns -0 into 0.
  return { x: (x as number) + 0, y: (y as number) + 0 };
}
