import type { IndexedLevel } from '../board/indexed-level.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { SPAM, WALL } from '../board/square.js';
import type { LabelSpan, Labels } from './labels.js';
import {
  drawPath,
  GROUND,
  HUNDREDTHS,
  INK,
  PATH_COLOR,
  SPAM_COLOR,
  SPAM_EDGE,
  stroke,
} from './layers.js';
import type { SvgWriter } from './svg-writer.js';
import type { Timeline } from './timeline.js';

// Labels are drawn last, in dark text. That is easy to read on the ground, on shading and on the
// frontier. A label on anything else, such as spam or a wall, gets a plain disk behind it.

const FONT_SIZE = 46;
/** A digit's middle is this far above its baseline, as a share of the font's size. */
export const HALF_DIGIT = 0.36;

/** Some viewers space very small letters badly, so text is set in hundredths and scaled down. */
export function textStyle(size: number): string {
  const font = `font-family="sans-serif" font-size="${size}" font-weight="600"`;
  return `${HUNDREDTHS} ${font} text-anchor="middle" fill="${INK}" stroke="none"`;
}

export function drawLabels(svg: SvgWriter, level: IndexedLevel, labels: Labels): void {
  if (labels.size === 0) return;
  const drawLabel = labelDrawer(svg, level);
  svg.group(textStyle(FONT_SIZE), () => {
    for (const [square, text] of labels) drawLabel(square, text);
  });
}

export function drawPassingLabels(
  svg: SvgWriter,
  level: IndexedLevel,
  spans: readonly LabelSpan[],
  timeline: Timeline,
): void {
  const drawLabel = labelDrawer(svg, level);
  svg.group(textStyle(FONT_SIZE), () => {
    for (const { square, text, from, until } of spans) {
      svg.group('', () => {
        svg.add(timeline.show(from, until));
        drawLabel(square, text);
      });
    }
  });
}

function labelDrawer(
  svg: SvgWriter,
  { grid, start, finish, body }: IndexedLevel,
): (square: SquareIndex, text: string) => void {
  const spamDisk = `r="40" fill="${SPAM_COLOR}" ${stroke(SPAM_EDGE, 6)}`;
  // A student's search may stray onto a wall, and its label should show that.
  const hasPiece = grid.squares.map((code) => Number(code === WALL));
  for (const square of [start ?? [], finish ?? [], body ?? []].flat()) hasPiece[square] = 1;

  return (square, text) => {
    const [x, y] = [100 * grid.xOf(square), 100 * grid.yOf(square)];
    const disk = (look: string): void => svg.add(`<circle cx="${x}" cy="${y}" ${look}/>`);
    if (hasPiece[square]) disk(`r="29" fill="#fff" ${stroke(INK, 3)}`);
    else if (grid.squares[square] === SPAM) disk(spamDisk);

    // Long text shrinks to fit its square. Text on a marker, the body or a wall is smaller still,
    // so that what is under it can be seen.
    const fitting = Math.min(FONT_SIZE, 110 / text.length) * (hasPiece[square] ? 0.75 : 1);
    const size = Math.max(1, Math.floor(fitting));
    const smaller = size < FONT_SIZE ? ` font-size="${size}"` : '';
    svg.text('text', `x="${x}" y="${y + Math.round(HALF_DIGIT * size)}"${smaller}`, text);
  };
}

export function drawLabeledPath(
  svg: SvgWriter,
  grid: PaddedGrid,
  path: readonly SquareIndex[],
  labels: Labels,
): void {
  drawPath(svg, grid, path);
  drawStations(svg, grid, path, labels);
}

/** A ring on each square of the path that has a label, like a station on a subway map. */
export function drawStations(
  svg: SvgWriter,
  grid: PaddedGrid,
  path: readonly SquareIndex[],
  labels: Labels,
): void {
  const stations = new Set(path.filter((square) => labels.has(square)));
  if (stations.size === 0) return;
  svg.group(`fill="${GROUND}" ${stroke(PATH_COLOR, 0.08)}`, () => {
    for (const square of stations) {
      svg.add(`<circle cx="${grid.xOf(square)}" cy="${grid.yOf(square)}" r=".41"/>`);
    }
  });
}
