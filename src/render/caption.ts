import type { PaddedGrid } from '../board/padded-grid.js';
import { HALF_DIGIT, textStyle } from './label-layers.js';
import { drawPanel } from './layers.js';
import type { SvgWriter } from './svg-writer.js';

/**
 * The caption's height, in rows of the grid. On a picture 1,024 pixels wide, it is about 24 pixels.
 */
export function captionRows({ width, height }: PaddedGrid): number {
  return Math.ceil(Math.max(width, height) / 42);
}

/** Writes a search's depth limit, if it has one, in a strip under the grid. */
export function drawLimit(svg: SvgWriter, grid: PaddedGrid, limit: number | undefined): void {
  if (limit === undefined) return;
  const { width, height } = grid;
  const rows = captionRows(grid);
  const text = `limit ${limit}`;
  // The font size, in hundredths of a square. It shrinks until the text fits the grid's width,
  // given that a letter's width is at most about two thirds of the size.
  const size = Math.floor(Math.min(65 * rows, (150 * width) / text.length));
  const x = 50 * (width - 1);
  const y = 100 * height + 50 * (rows - 1) + Math.round(HALF_DIGIT * size);
  drawPanel(svg, height, width, rows);
  svg.text('text', `x="${x}" y="${y}" ${textStyle(size)}`, text);
}
