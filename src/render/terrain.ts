import type { PaddedGrid } from '../board/padded-grid.js';
import { WALL } from '../board/square.js';
import { badArgument, checkFunction } from '../support/checks.js';
import { stroke } from './layers.js';
import type { SvgWriter } from './svg-writer.js';

/** How far below a square's center each wavy line runs. The first two stay clear of a label. */
const WAVES = [0.37, -0.37, 0.12, -0.12];

/**
 * Draws more wavy lines on squares that cost more. The number of lines depends on a cost's rank, so
 * one huge cost does not make all the others look alike. Costs of 1, 2, 3, 5 and 900 get 0, 1, 2, 3
 * and 4 lines.
 */
export function drawTerrain(svg: SvgWriter, grid: PaddedGrid, terrain: unknown): void {
  if (terrain === undefined) return;
  const costs = costsOf(grid, checkFunction(terrain, 'terrain'));
  const ranked = costs
    .slice()
    .sort()
    .filter((cost, at, sorted) => cost >= 0 && cost !== sorted[at - 1]);
  for (const [at, below] of WAVES.entries()) {
    const smooth = ranked[Math.floor((at * (ranked.length - 1)) / WAVES.length)];
    svg.path(waves(grid, costs, smooth, below), `${stroke('#6b4416', 0.06)} stroke-opacity=".5"`);
  }
}

/** The cost of each square, by its index. A wall's is -1. */
function costsOf(grid: PaddedGrid, costAt: (point: unknown) => unknown): Float64Array {
  return new Float64Array(grid.squares.length).map((_, square) => {
    if (grid.squares[square] === WALL) return -1;
    const cost = costAt(grid.pointAt(square));
    if (typeof cost === 'number' && cost >= 0) return cost;
    throw badArgument('the result of terrain', 'a number, 0 or more', cost);
  });
}

/** A wave across each square that costs more than `smooth`. `q` is a curve, and `t` its mirror. */
function* waves(
  grid: PaddedGrid,
  costs: Float64Array,
  smooth: number,
  below: number,
): Iterable<string> {
  for (let square = 0; square < costs.length; square++) {
    if (!(costs[square] > smooth)) continue;
    if (costs[square - 1] > smooth) yield 't.5 0t.5 0';
    else
      yield `M${grid.xOf(square) - 0.5} ${(grid.yOf(square) + below).toFixed(2)}q.25 -.16 .5 0t.5 0`;
  }
}
