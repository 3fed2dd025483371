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
   * Visits or moves a second, from 0.001 to 1,000,000,000. The default is 8, or as many more as it
   * takes to show a search in 12 seconds, or a game in 60.
   */
  readonly stepsPerSecond?: number | undefined;
  /** A square's side in pixels. Default 24, or as few as 1 to keep the picture within 1,024. */
  readonly squareSize?: number | undefined;
  /** The picture's name, for screen readers and tooltips. */
  readonly title?: string | undefined;
}

/** What every picture takes, checked. */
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
