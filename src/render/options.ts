import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { locateEach } from '../pathfinding/square-list.js';
import { badArgument, checkString, optional } from '../support/checks.js';

/**
 * Options that {@link animateSearch} and {@link animateGame} share.
 *
 * @category Pictures
 */
export interface AnimationOptions {
  /**
   * How many visits or moves to show in a second, from 0.001 to 1,000,000,000. The default is 8. It
   * rises if a search would take more than 12 seconds to show, or a game more than 60.
   */
  readonly stepsPerSecond?: number | undefined;
  /**
   * A square's side in pixels. The default is 24. On a large grid it shrinks, as far as 1, to keep
   * the grid within 1,024 pixels.
   */
  readonly squareSize?: number | undefined;
  /** The picture's name, for screen readers and tooltips. */
  readonly title?: string | undefined;
}

/** All the pictures take the same options, so that one object can serve a still and an animation. */
export const PICTURE_OPTIONS = [
  'path',
  'distances',
  'visits',
  'labels',
  'terrain',
  'squareSize',
  'title',
  'stepsPerSecond',
  'moves',
  'maxSteps',
] as const;

/** The options that every picture has, once they are checked. */
export interface PictureOptions {
  readonly squareSize: number | undefined;
  readonly title: string | undefined;
}

export function checkPictureOptions(given: Record<string, unknown>): PictureOptions {
  return {
    squareSize: optional(given.squareSize, 'squareSize', checkSquareSize),
    title: optional(given.title, 'title', checkString),
  };
}

function checkSquareSize(value: unknown, name: string): number {
  if (typeof value === 'number' && value > 0 && value <= 1e6) return value;
  throw badArgument(name, 'a number above 0, and at most 1000000', value);
}

export function checkStepsPerSecond(value: unknown, name: string): number {
  if (typeof value === 'number' && value >= 0.001 && value <= 1e9) return value;
  throw badArgument(name, 'a number from 0.001 to 1000000000', value);
}

/** The squares of a caller's path; none if it is left out. */
export function checkPath(grid: PaddedGrid, path: unknown): SquareIndex[] {
  return path === undefined ? [] : locateEach(grid, path, 'path');
}
