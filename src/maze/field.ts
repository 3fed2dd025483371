import type { Layout } from '../board/layout.js';
import { EMPTY, SPAM, WALL } from '../board/square.js';
import { emptyTerrain, type Terrain } from '../board/terrain.js';
import { checkOptions, checkWholeNumber, optional } from '../support/checks.js';
import { DescError } from '../support/errors.js';

/** The squares of a maze, and which of them a stroke may change. */
export class Field {
  readonly terrain: Terrain;
  readonly start: number;
  readonly finish: number;

  /** Takes over the terrain. A missing marker gets its usual square, which is made empty. */
  constructor({ terrain, start, finish }: Layout) {
    const { width, height } = terrain;
    if ((start === undefined || finish === undefined) && Math.min(width, height) < 3) {
      const allowed = 'a maze needs a start and a finish, or a size of at least 3×3 to place them';
      throw new DescError('bad-level', `${allowed}, but this level is ${width}×${height}`);
    }
    this.terrain = terrain;
    this.start = start ?? terrain.indexOf(1, 1);
    this.finish = finish ?? terrain.indexOf(width - 2, height - 2);
    for (const square of terrain.indexesOf(SPAM)) terrain.set(square, EMPTY);
    terrain.set(this.start, EMPTY);
    terrain.set(this.finish, EMPTY);
  }

  isEditable(square: number): boolean {
    return square !== this.start && square !== this.finish && !isInRing(this.terrain, square);
  }
}

/** An open field inside a ring of walls. */
export function emptyField(size: unknown): Field {
  const given = checkOptions(size, 'size');
  const checkSide = (value: unknown, name: string): number => checkWholeNumber(value, name, 3);
  const width = optional(given.width, 'width', checkSide) ?? 50;
  const height = optional(given.height, 'height', checkSide) ?? 30;
  const terrain = emptyTerrain(width, height);
  terrain.forEachSquare((square) => {
    if (isInRing(terrain, square)) terrain.set(square, WALL);
  });
  return new Field({ terrain });
}

function isInRing(terrain: Terrain, square: number): boolean {
  const { x, y } = terrain.pointAt(square);
  return x === 0 || y === 0 || x === terrain.width - 1 || y === terrain.height - 1;
}
