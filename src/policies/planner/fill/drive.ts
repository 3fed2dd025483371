import type { Board } from '../../../board/board.js';
import { SPAM } from '../../../board/square.js';
import type { PlanSegment } from '../../../solvers/next-segment.js';
import type { Situation } from '../../strategy.js';
import type { Proposal } from '../method.js';
import { beamSearch } from './beam-search.js';
import { Track } from './track.js';

/** The path to the next meal on a board without walls; `undefined` where the lanes cannot help. */
export function driveInLanes({ board }: Situation): Proposal | undefined {
  const { walls, width, height } = board.grid;
  if (walls > 0 || width < 2 || height < 2) return undefined;
  const target = nearestSpam(board);
  const track = new Track(board, 'front');
  const segment =
    track.strayCells === 0
      ? pathInLanes(board, track, target)
      : (rejoinLanes(track, target) ?? rejoinLanes(new Track(board, 'back'), target));
  return segment?.moves.length ? { decision: { segments: [segment] } } : undefined;
}

function pathInLanes(board: Board, track: Track, target: number): PlanSegment {
  const moves = beamSearch(board, target);
  return moves ? { moves, repositioning: false } : track.walk(target, Infinity);
}

/** Each move of one head draws in a stray cell at the other end. */
function rejoinLanes(track: Track, target: number): PlanSegment | undefined {
  const segment = track.walk(target, track.strayCells);
  return !segment.repositioning || segment.moves.length === track.strayCells ? segment : undefined;
}

function nearestSpam(board: Board): number {
  const { squares } = board.grid;
  let nearest = squares.indexOf(SPAM);
  for (let spam = nearest; spam >= 0; spam = squares.indexOf(SPAM, spam + 1)) {
    if (board.distanceTo(spam) < board.distanceTo(nearest)) nearest = spam;
  }
  return nearest;
}
