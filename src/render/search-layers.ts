import type { PaddedGrid } from '../board/padded-grid.js';
import { GROUND, INK, stroke, WHOLE_SQUARES } from './layers.js';
import { dots, runs } from './path-data.js';
import { type SvgWriter, tooLarge } from './svg-writer.js';

const BLUE = '#2272d8';
const SHADES = 16;
const MAX_LABELS = 1_048_576;

/** A square of the frontier is an amber tile with a dark edge, a little smaller than the square. */
export const TILE = { color: '#ffc94d', edge: '#a86400', side: 0.64, edgeWidth: 0.08 };

/**
 * The shade of a depth, from 0 to SHADES - 1. It depends on the grid's size and not on the deepest
 * square so far, so a square keeps its color while a search goes on. A maze can be far deeper than
 * it is wide, so the scale flattens out: on 50×30, depth 40 is half way along it, and 120 is three
 * quarters.
 */
export function shadeOf({ width, height }: PaddedGrid, depth: number): number {
  return Math.floor((SHADES * depth) / (depth + (width + height) / 2));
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

/** Deeper blue is farther. A square whose depth is negative keeps the ground's color. */
export function drawShading(svg: SvgWriter, grid: PaddedGrid, depths: Int32Array): void {
  const shades = new Uint8Array(depths.length);
  depths.forEach((depth, at) => {
    shades[at] = depth < 0 ? SHADES : shadeOf(grid, depth);
  });
  for (let shade = 0; shade < SHADES; shade++) {
    const paint = `stroke="${BLUE}" opacity="${opacityOf(shade).toFixed(2)}"`;
    svg.path(runs(shades, shade, grid.width), `${paint} ${WHOLE_SQUARES}`);
  }
}

export function drawFrontier(svg: SvgWriter, { width }: PaddedGrid, frontier: Uint8Array): void {
  const squareDots = (color: string, side: number): void =>
    svg.path(
      dots(frontier, 1, width),
      `${stroke(color, +side.toFixed(2))} stroke-linecap="square"`,
    );
  squareDots(TILE.edge, TILE.side + TILE.edgeWidth);
  squareDots(TILE.color, TILE.side - TILE.edgeWidth);
}

/** Writes each depth on its square, with a pale edge so that it can be read on the path. */
export function drawLabels(svg: SvgWriter, { width }: PaddedGrid, depths: Int32Array): void {
  const count = depths.reduce((sum, depth) => sum + (depth < 0 ? 0 : 1), 0);
  if (count > MAX_LABELS) throw tooLarge(MAX_LABELS, 'labels');
  // Some viewers space very small letters badly, so these are set large and scaled down.
  const font = 'font-family="sans-serif" font-size="50" font-weight="600" text-anchor="middle"';
  const paint = `fill="${INK}" ${stroke(GROUND, 12)} paint-order="stroke"`;
  svg.group(`transform="scale(.01)" ${font} ${paint}`, () => {
    depths.forEach((depth, at) => {
      if (depth < 0) return;
      const size = Math.min(50, Math.floor(120 / `${depth}`.length));
      const x = 100 * (at % width);
      const y = 100 * Math.floor(at / width) + Math.round(0.36 * size);
      svg.add(`<text x="${x}" y="${y}"${size < 50 ? ` font-size="${size}"` : ''}>${depth}</text>`);
    });
  });
}
