import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { drawLimit } from './caption.js';
import { INK, stroke } from './layers.js';
import { box } from './path-data.js';
import { solidColorOf, TILE_PAINT, TILE_SIDE } from './search-layers.js';
import type { SvgWriter } from './svg-writer.js';
import type { Keyframe, Timeline } from './timeline.js';
import { readVisits } from './visits.js';

// Each frame of the animation holds only the squares that it changes, and is painted over the
// earlier frames. So the file grows with the number of visits, and not with frames × area.
//
//     frame 1    # o . .      # is a visited square, and o a tile of the frontier
//     frame 2    . # o .
//     as seen    # # o .

/** Where one frame for each visit would pass either limit, several visits share a frame. */
const MAX_FRAMES_PER_SECOND = 25;
const MAX_FRAMES = 5000;

/** A whole search, or one round of iterative deepening. */
interface Round {
  readonly limit: number | undefined;
  readonly frames: Frame[];
}

/** What one frame changes. It is painted over the frames before, and stays until its round ends. */
interface Frame {
  readonly from: number;
  readonly shades: Map<SquareIndex, number>;
  readonly tiles: Set<SquareIndex>;
}

export function visitsPerFrame(visits: readonly unknown[], timeline: Timeline): number {
  return Math.ceil(
    Math.max(timeline.stepsPerSecond / MAX_FRAMES_PER_SECOND, visits.length / MAX_FRAMES),
  );
}

export function drawVisits(
  svg: SvgWriter,
  grid: PaddedGrid,
  visits: readonly unknown[],
  timeline: Timeline,
): void {
  const perFrame = visitsPerFrame(visits, timeline);
  const rounds = roundsOf(grid, visits, perFrame);
  svg.group(`${TILE_PAINT} shape-rendering="crispEdges"`, () => {
    for (const [at, { limit, frames }] of rounds.entries()) {
      const until = rounds[at + 1]?.frames[0].from;
      for (const frame of frames) {
        svg.group('', () => {
          svg.add(timeline.show(frame.from, until));
          if (frame === frames[0]) drawLimit(svg, grid, limit);
          drawFrame(svg, grid, frame);
        });
      }
    }
  });
  if (perFrame === 1 && visits.length > 0) drawCursor(svg, grid, visits, timeline);
}

function roundsOf(grid: PaddedGrid, visits: readonly unknown[], perFrame: number): Round[] {
  const rounds: Round[] = [];
  for (const { step, square, shade, added, limit, beginsRound } of readVisits(grid, visits)) {
    const from = step - (step % perFrame);
    if (beginsRound) {
      // The old round ends in the middle of this frame, so what it painted here would never be
      // seen.
      if (from < step) rounds[rounds.length - 1].frames.pop();
      if (rounds.at(-1)?.frames.length === 0) rounds.pop();
      rounds.push({ limit, frames: [] });
    }
    const { frames } = rounds[rounds.length - 1];
    if (beginsRound || from === step) frames.push({ from, shades: new Map(), tiles: new Set() });
    const { shades, tiles } = frames[frames.length - 1];
    shades.set(square, shade);
    tiles.delete(square);
    for (const next of added) tiles.add(next);
  }
  return rounds;
}

/**
 * Draws one path for each shade, and one for the tiles. The tiles take their colors from
 * `drawVisits`.
 */
function drawFrame(svg: SvgWriter, grid: PaddedGrid, { shades, tiles }: Frame): void {
  function* boxes(squares: Iterable<SquareIndex>, side: number): Iterable<string> {
    for (const at of squares) yield box(grid.xOf(at) - side / 2, grid.yOf(at) - side / 2, side);
  }
  for (const shade of new Set(shades.values())) {
    const squares = [...shades.keys()].filter((square) => shades.get(square) === shade);
    svg.path(boxes(squares, 1), `fill="${solidColorOf(shade)}" stroke="none"`);
  }
  svg.path(boxes(tiles, TILE_SIDE), '');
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
    ({ step, square }): Keyframe => [step, `${grid.xOf(square)} ${grid.yOf(square)}`],
  );
  svg.group('', () => {
    svg.add(timeline.show(0, visits.length));
    svg.add(timeline.jump('translate', places));
    svg.path([box(-0.45, -0.45, 0.9)], stroke(INK, 0.1));
  });
}
