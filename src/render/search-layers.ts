import type { PaddedGrid } from '../board/padded-grid.js';
import { GROUND, WHOLE_SQUARES } from './layers.js';
import { box, runs } from './path-data.js';
import type { SvgWriter } from './svg-writer.js';

const BLUE = '#2272d8';
const SHADES = 16;
/** The shade of a square that keeps the ground's color. */
export const UNSHADED = SHADES;

/** A square of the frontier is an amber tile with a dark edge, a little smaller than the square. */
export const TILE_SIDE = 0.8;
export const TILE_PAINT =
  'fill="#ffc94d" stroke="#a86400" stroke-width=".06" stroke-linejoin="miter"';

/**
 * The shade of a depth, from 0 to SHADES - 1. The scale depends only on the grid's size, so a
 * square keeps its color while a search goes on. A path in a maze can be far longer than the maze
 * is wide, so the scale flattens out. On 50×30, depth 40 gets shade 8 of 16, and depth 120 gets
 * shade 12.
 */
export function shadeOf({ width, height }: PaddedGrid, depth: number): number {
  return Math.floor((SHADES * depth) / (depth + (width + height) / 2));
}

/**
 * The shade of the nth visit, for a search that gives no depths. The shade is 8 of 16 when a
 * quarter of the squares have been visited.
 */
export function shadeOfOrder({ area }: PaddedGrid, order: number): number {
  return Math.floor((SHADES * order) / (order + area / 4));
}

/** Even the nearest squares are plainly blue, so that they do not look unvisited. */
function opacityOf(shade: number): number {
  return 0.25 + (0.75 * shade) / SHADES;
}

/** How a shade looks on the ground, as a solid color that can be painted over a tile. */
export function solidColorOf(shade: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [under, over] = [GROUND, BLUE].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(under + (over - under) * opacityOf(shade)).toString(16);
  });
  return `#${channels.join('')}`;
}

/** Deeper blue is farther. `shades` has one for each square, in reading order. */
export function drawShading(svg: SvgWriter, grid: PaddedGrid, shades: Uint8Array): void {
  for (let shade = 0; shade < SHADES; shade++) {
    const paint = `stroke="${BLUE}" opacity="${opacityOf(shade).toFixed(2)}"`;
    svg.path(runs(shades, shade, grid.width), `${paint} ${WHOLE_SQUARES}`);
  }
}

export function drawFrontier(svg: SvgWriter, { width }: PaddedGrid, frontier: Uint8Array): void {
  function* tiles(): Iterable<string> {
    for (let at = frontier.indexOf(1); at >= 0; at = frontier.indexOf(1, at + 1)) {
      yield box(at % width, Math.floor(at / width), TILE_SIDE);
    }
  }
  // One transform centers every tile. So each tile's coordinates are whole numbers, which are
  // short.
  const toCenter = -TILE_SIDE / 2;
  svg.path(tiles(), `${TILE_PAINT} transform="translate(${toCenter} ${toCenter})"`);
}
