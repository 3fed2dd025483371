import type { IndexedLevel } from '../board/indexed-level.js';
import type { Head } from '../board/move.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { SPAM, WALL } from '../board/square.js';
import { dots, line, runs } from './path-data.js';
import type { SvgWriter } from './svg-writer.js';

// A picture has its own background, so it is clear on a light page or a dark one. Things differ in
// shape and lightness as well as in hue, so it is clear to a color-blind reader too.
export const GROUND = '#f8f6f0';
export const INK = '#1b2433';
const WALL_COLOR = '#36445c';
export const SPAM_COLOR = '#f29bb2';
export const SPAM_EDGE = '#8f2747';
export const BODY_COLOR = '#128a6e';
export const BODY_WIDTH = 0.56;
export const PATH_COLOR = '#d1352b';

/** Makes a stroke along `runs` fill whole squares, with no seams between rows. */
export const WHOLE_SQUARES = 'stroke-width="1" stroke-linecap="butt" shape-rendering="crispEdges"';

/** For what is drawn in hundredths of a square. */
export const HUNDREDTHS = 'transform="scale(.01)"';

export function stroke(color: string, width: number): string {
  return `stroke="${color}" stroke-width="${width}"`;
}

function squaresOf(grid: PaddedGrid): Uint8Array {
  return grid.writeSquares(new Uint8Array(grid.area));
}

function place(svg: SvgWriter, grid: PaddedGrid, at: SquareIndex, markup: string, turn = 0): void {
  const { x, y } = grid.pointAt(at);
  svg.add(`<g transform="translate(${x} ${y})${turn ? ` rotate(${turn})` : ''}">${markup}</g>`);
}

export function drawGround(svg: SvgWriter, { width, height }: PaddedGrid): void {
  drawPanel(svg, 0, width, height);
}

/** Plain ground with an outline, from the row `top` down. */
export function drawPanel(svg: SvgWriter, top: number, width: number, height: number): void {
  const outline = `M-.5 ${top - 0.5}h${width}v${height}h-${width}z`;
  svg.path([outline], `${stroke('#8793a6', 0.12)} fill="${GROUND}"`);
}

export function drawWalls(svg: SvgWriter, grid: PaddedGrid): void {
  svg.path(runs(squaresOf(grid), WALL, grid.width), `stroke="${WALL_COLOR}" ${WHOLE_SQUARES}`);
}

export function drawSpam(svg: SvgWriter, grid: PaddedGrid): void {
  const squares = squaresOf(grid);
  svg.path(dots(squares, SPAM, grid.width), `${stroke(SPAM_EDGE, 58)} ${HUNDREDTHS}`);
  svg.path(dots(squares, SPAM, grid.width), `${stroke(SPAM_COLOR, 42)} ${HUNDREDTHS}`);
}

export function drawPath(svg: SvgWriter, grid: PaddedGrid, path: readonly SquareIndex[]): void {
  svg.path(line(grid, path), stroke(GROUND, 0.42));
  svg.path(line(grid, path), stroke(PATH_COLOR, 0.26));
}

/** The start is a disk with a "play" triangle, and the finish a checkered flag. */
function drawMarkers(svg: SvgWriter, { grid, start, finish }: IndexedLevel): void {
  const white = `fill="#fff" ${stroke(INK, 0.08)}`;
  if (start !== undefined) {
    const triangle = `<path d="M-.15 -.24L.26 0L-.15 .24z" fill="${INK}"/>`;
    place(svg, grid, start, `<circle r=".44" ${white}/>${triangle}`);
  }
  if (finish !== undefined) {
    const checks = `<path d="M-.4 -.4h.4v.8h.4v-.4h-.8z" fill="${INK}"/>`;
    place(svg, grid, finish, `<path d="M-.4 -.4h.8v.8h-.8z" ${white}/>${checks}`);
  }
}

export function drawBody(svg: SvgWriter, grid: PaddedGrid, body: readonly SquareIndex[]): void {
  const last = body.length - 1;
  svg.path(line(grid, body), stroke(BODY_COLOR, BODY_WIDTH));
  place(svg, grid, body[0], headMarkup('front'), facing(grid, body[0], body[1]));
  place(svg, grid, body[last], headMarkup('back'), facing(grid, body[last], body[last - 1]));
}

/** Draws the spam, the markers and the DESC. Only labels are drawn over these. */
export function drawPieces(svg: SvgWriter, level: IndexedLevel): void {
  drawSpam(svg, level.grid);
  drawMarkers(svg, level);
  if (level.body) drawBody(svg, level.grid, level.body);
}

/** A head at (0, 0) that looks right. The front is dark and round, the back light and square. */
export function headMarkup(head: Head): string {
  const eyes = (color: string): string =>
    `<path d="M.14 -.17h.01M.14 .17h.01" ${stroke(color, 0.18)}/>`;
  const outline = stroke(INK, 0.08);
  if (head === 'front') return `<circle r=".42" fill="#0a4f3f" ${outline}/>${eyes('#fff')}`;
  const box = 'x="-.38" y="-.38" width=".76" height=".76" rx=".12"';
  return `<rect ${box} fill="#ffd45e" ${outline}/>${eyes(INK)}`;
}

/** The clockwise turn, in degrees, that makes a head look away from the cell behind it. */
export function facing(grid: PaddedGrid, head: SquareIndex, neck: SquareIndex): number {
  return 90 * grid.directionTo(neck, head) - 90;
}
