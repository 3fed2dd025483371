import type { PaddedGrid } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { SPAM, WALL } from '../board/square.js';
import { dots, line, runsByClass } from './path-data.js';

// The picture brings its own ground, so it reads on any page. Things differ in shape and lightness
// as well as in hue, so it reads without color vision too.
const GROUND = '#f8f6f0';
const INK = '#1b2433';
const WALL_COLOR = '#36445c';
const SPAM_COLOR = '#f29bb2';
const BODY_COLOR = '#128a6e';
const PATH_COLOR = '#d1352b';
const DISTANCE_COLOR = '#3f8fdc';
const SHADES = 12;

function stroke(data: string, color: string, width: number, more = ''): string {
  return data && `<path d="${data}" stroke="${color}" stroke-width="${width}"${more}/>`;
}

/** Fills whole squares, with no seams between rows. */
function squares(data: string, color: string, more = ''): string {
  return stroke(data, color, 1, ` stroke-linecap="butt" shape-rendering="crispEdges"${more}`);
}

function placed({ x, y }: Point, markup: string, degrees = 0): string {
  return `<g transform="translate(${x} ${y})${degrees ? ` rotate(${degrees})` : ''}">${markup}</g>`;
}

export function ground({ width, height }: PaddedGrid): string {
  const outline = `M-.5 -.5h${width}v${height}h-${width}z`;
  return stroke(outline, '#8793a6', 0.12, ` fill="${GROUND}"`);
}

export function walls(grid: PaddedGrid): string {
  const [data] = runsByClass(grid, 1, (x, y) =>
    grid.squares[grid.indexOf(x, y)] === WALL ? 0 : -1,
  );
  return squares(data, WALL_COLOR);
}

/** Deeper blue is farther. Squares that were not reached keep the ground's color. */
export function shading(grid: PaddedGrid, distances: Int32Array): string {
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
  const bands = runsByClass(grid, SHADES, (x, y) =>
    Math.floor((distances[y * grid.width + x] * SHADES) / (farthest + 1)),
  );
  const opacity = (shade: number): string => (0.1 + (0.6 * shade) / SHADES).toFixed(2);
  return bands
    .map((data, shade) => squares(data, DISTANCE_COLOR, ` opacity="${opacity(shade)}"`))
    .join('');
}

export function spam(grid: PaddedGrid): string {
  const data = dots(grid.indexesOf(SPAM).map((square) => grid.pointAt(square)));
  return stroke(data, '#8f2747', 0.58) + stroke(data, SPAM_COLOR, 0.42);
}

export function path(points: readonly Point[]): string {
  const data = line(points);
  return stroke(data, GROUND, 0.42) + stroke(data, PATH_COLOR, 0.26);
}

/**
 * The front head is dark and round, the back head light and square. Both look away from the body.
 */
export function body(cells: readonly Point[]): string {
  const outline = `stroke="${INK}" stroke-width=".08"`;
  const eyes = (color: string): string => stroke('M.14 -.17h0M.14 .17h0', color, 0.18);
  const head = (at: Point, neck: Point, markup: string): string =>
    placed(at, markup, Math.round((Math.atan2(at.y - neck.y, at.x - neck.x) * 180) / Math.PI));
  const back = `<rect x="-.38" y="-.38" width=".76" height=".76" rx=".12" fill="#ffd45e" ${outline}/>`;
  return (
    stroke(line(cells), BODY_COLOR, 0.56) +
    head(cells[0], cells[1], `<circle r=".42" fill="#0a4f3f" ${outline}/>${eyes('#fff')}`) +
    head(cells[cells.length - 1], cells[cells.length - 2], back + eyes(INK))
  );
}

/** A disk with a "play" triangle. */
export function start(at: Point): string {
  const disk = `<circle r=".44" fill="#fff" stroke="${INK}" stroke-width=".08"/>`;
  return placed(at, `${disk}<path d="M-.15 -.24L.26 0L-.15 .24z" fill="${INK}"/>`);
}

/** A checkered flag. */
export function finish(at: Point): string {
  const flag = stroke('M-.4 -.4h.8v.8h-.8z', INK, 0.08, ' fill="#fff"');
  return placed(at, `${flag}<path d="M-.4 -.4h.4v.8h.4v-.4h-.8z" fill="${INK}"/>`);
}
