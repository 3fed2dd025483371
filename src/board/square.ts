import { badArgument } from '../support/checks.js';
import type { Point } from './point.js';

export const EMPTY = 0;
export const WALL = 1;
export const SPAM = 2;
/** An empty square under the DESC. Only the grid of a Board has any. */
export const COVERED = 3;

/**
 * What a square of a grid can be.
 *
 * @category Grid
 */
export const Square: {
  /** Open ground. */
  readonly Empty: 0;
  /** Never entered. */
  readonly Wall: 1;
  /** Food. */
  readonly Spam: 2;
} = /* @__PURE__ */ Object.freeze({ Empty: EMPTY, Wall: WALL, Spam: SPAM });

/**
 * `Square.Empty`, `Square.Wall` or `Square.Spam`.
 *
 * @category Grid
 */
export type Square = (typeof Square)[keyof typeof Square];

/**
 * A square that changed.
 *
 * @category Events
 */
export interface SquareEvent {
  /** Where it is. */
  readonly at: Point;
  /** What it is now. */
  readonly square: Square;
}

/** 1 if a head may enter, else 0. EMPTY and SPAM are even, and WALL and COVERED are odd. */
export function freeBit(code: number): number {
  return ~code & 1;
}

export function isFree(code: number): boolean {
  return freeBit(code) === 1;
}

export function isSquare(value: unknown): value is Square {
  return value === EMPTY || value === WALL || value === SPAM;
}

export function checkSquare(value: unknown, name: string): Square {
  if (!isSquare(value)) throw badArgument(name, '0 (empty), 1 (wall) or 2 (spam)', value);
  return value;
}
