import { checkWholeNumber, optional } from '../support/checks.js';

/** A caller's size for a maze, outer walls included. The default is the exercise's 50×30. */
export function checkMazeSize(given: Record<string, unknown>): { width: number; height: number } {
  const checkSide = (value: unknown, name: string): number => checkWholeNumber(value, name, 3);
  return {
    width: optional(given.width, 'width', checkSide) ?? 50,
    height: optional(given.height, 'height', checkSide) ?? 30,
  };
}
