import type { SquareIndex } from '../../../board/padded-grid.js';
import type { Loop } from '../loop/loop.js';

const OPEN_WEIGHTS = { edge: 0.15, spread: 1.3 };
/** Among walls, a straight line says little about a distance. */
const WALLED_WEIGHTS = { edge: 0.3, spread: 0 };

/**
 * What a move costs: 1, plus a guess at what it adds to later meals. Those are nearest where the
 * free squares lie in one round patch. So a move pays for two things:
 *
 * - Each side of a square that it adds to the patch's **edge**.
 * - How much it **spreads** the patch, by covering a square near the middle and freeing a far one.
 *
 *       # # # # #      Covering a takes 3 sides from the edge and adds 1, so a meal there costs
 *       # a @ b .      1 - 2 × 0.15. Covering b takes 2 and adds 2, so a meal there costs 1.
 *       . . ^ . .
 */
export class MoveCost {
  readonly #loop: Loop;
  readonly #middleX: number;
  readonly #middleY: number;
  readonly #edgeWeight: number;
  /** The weight of one square of distance from the middle. */
  readonly #spreadWeight: number;

  constructor(loop: Loop) {
    const { grid } = loop;
    let [sumX, sumY, count] = [0, 0, 0];
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0, square = grid.indexOf(0, y); x < grid.width; x++, square++) {
        if (!loop.isFree(square)) continue;
        sumX += x;
        sumY += y;
        count++;
      }
    }
    this.#loop = loop;
    this.#middleX = sumX / count;
    this.#middleY = sumY / count;
    const { edge, spread } = grid.walls > 0 ? WALLED_WEIGHTS : OPEN_WEIGHTS;
    this.#edgeWeight = edge;
    this.#spreadWeight = spread / Math.sqrt(count);
  }

  /** `vacated` is the square that the trailing head leaves; none for a meal. */
  of(entered: SquareIndex, vacated: SquareIndex | undefined): number {
    const loop = this.#loop;
    let sides = 0;
    for (const offset of loop.grid.offsets) {
      sides += loop.isFree(entered + offset) ? 1 : -1;
      if (vacated === undefined) continue;
      // Freeing a square does the opposite, and by then the entered one is covered.
      sides -= vacated + offset !== entered && loop.isFree(vacated + offset) ? 1 : -1;
    }
    const spread = this.#fromMiddle(vacated ?? entered) - this.#fromMiddle(entered);
    return 1 + this.#edgeWeight * sides + this.#spreadWeight * spread;
  }

  #fromMiddle(square: SquareIndex): number {
    const { grid } = this.#loop;
    const [dx, dy] = [grid.xOf(square) - this.#middleX, grid.yOf(square) - this.#middleY];
    return Math.sqrt(dx * dx + dy * dy);
  }
}
