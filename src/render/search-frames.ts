import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { INK, stroke } from './layers.js';
import { shadeOf, solidColorOf, TILE } from './search-layers.js';
import type { SvgWriter } from './svg-writer.js';
import type { Keyframe, Timeline } from './timeline.js';
import { readVisits } from './visits.js';

// The painter's algorithm: a frame holds only the squares that it changes, and covers what earlier
// frames put there. So a picture's size follows the visits, and not frames × area.
//
//     frame 1    # o . .      # is a visited square, and o a tile of the frontier
//     frame 2    . # o .
//     as seen    # # o .

/** Visits that come faster than this, or in greater number, share frames. */
const MAX_FRAMES_PER_SECOND = 25;
const MAX_FRAMES = 5000;
/** The paint of a square on the frontier. Any other paint is a shade. */
const FRONTIER = -1;

/** What one frame changes. It is painted over the frames before, and stays until its round ends. */
interface Frame {
  readonly from: number;
  readonly round: { until: number | undefined };
  readonly paints: Map<SquareIndex, number>;
}

export function drawVisits(
  svg: SvgWriter,
  grid: PaddedGrid,
  visits: readonly unknown[],
  timeline: Timeline,
): void {
  const visitsPerFrame = Math.ceil(
    Math.max(timeline.stepsPerSecond / MAX_FRAMES_PER_SECOND, visits.length / MAX_FRAMES),
  );
  const tile = `fill="${TILE.color}" ${stroke(TILE.edge, TILE.edgeWidth)}`;
  svg.group(`${tile} stroke-linejoin="miter" shape-rendering="crispEdges"`, () => {
    for (const { from, round, paints } of framesOf(grid, visits, visitsPerFrame)) {
      svg.group('', () => {
        svg.add(timeline.show(from, round.until));
        drawPaints(svg, grid, paints);
      });
    }
  });
  if (visitsPerFrame === 1 && visits.length > 0) drawCursor(svg, grid, visits, timeline);
}

function framesOf(grid: PaddedGrid, visits: readonly unknown[], visitsPerFrame: number): Frame[] {
  const frames: Frame[] = [];
  let round: Frame['round'] = { until: undefined };
  let step = 0;
  for (const { square, depth, added, beginsRound } of readVisits(grid, visits)) {
    const from = step - (step % visitsPerFrame);
    if (beginsRound) {
      round.until = from;
      round = { until: undefined };
      // What the old round painted in this frame would never be seen.
      if (from < step) frames.pop();
    }
    if (beginsRound || from === step) frames.push({ from, round, paints: new Map() });
    const { paints } = frames[frames.length - 1];
    paints.set(square, shadeOf(grid, depth));
    for (const next of added) paints.set(next, FRONTIER);
    step++;
  }
  return frames;
}

/** One path for each paint. The tiles take their colors from the group around all the frames. */
function drawPaints(svg: SvgWriter, grid: PaddedGrid, paints: Frame['paints']): void {
  function* boxes(paint: number, side: number): Iterable<string> {
    const edge = (center: number): number => Math.round(100 * center - 50 * side) / 100;
    for (const [square, own] of paints) {
      if (own !== paint) continue;
      yield `M${edge(grid.xOf(square))} ${edge(grid.yOf(square))}h${side}v${side}h-${side}z`;
    }
  }
  for (const paint of new Set(paints.values())) {
    if (paint === FRONTIER) svg.path(boxes(paint, TILE.side), '');
    else svg.path(boxes(paint, 1), `fill="${solidColorOf(paint)}" stroke="none"`);
  }
}

/** A box around the square that is being visited. */
function drawCursor(
  svg: SvgWriter,
  grid: PaddedGrid,
  visits: readonly unknown[],
  timeline: Timeline,
): void {
  const places = Array.from(
    readVisits(grid, visits),
    ({ square }, step): Keyframe => [step, `${grid.xOf(square)} ${grid.yOf(square)}`],
  );
  svg.group('', () => {
    svg.add(timeline.show(0, visits.length));
    svg.add(timeline.jump('translate', places));
    svg.path(['M-.42 -.42h.84v.84h-.84z'], stroke(INK, 0.14));
  });
}
