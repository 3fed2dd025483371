import type { Board } from '../../../board/board.js';
import { SPAM } from '../../../board/square.js';
import type { PlanSegment } from '../../strategy.js';
import { findTidyWay } from './beam-search.js';
import { Track } from './track.js';

/** The way to the next meal on a board without walls; `undefined` where the lanes cannot help. */
export function driveInLanes(board: Board): [PlanSegment] | undefined {
  const { walls, width, height } = board.grid;
  if (walls > 0 || width < 2 || height < 2) return undefined;
  const target = nearestSpam(board);
  const track = new Track(board, 'front');
  const leg =
    track.strayCells === 0
      ? wayInLanes(board, track, target)
      : (rejoinLanes(track, target) ?? rejoinLanes(new Track(board, 'back'), target));
  return leg?.moves.length ? [leg] : undefined;
}

function wayInLanes(board: Board, track: Track, target: number): PlanSegment {
  const moves = findTidyWay(board, target);
  return moves ? { moves, repositioning: false } : track.walk(target, Infinity);
}

/** Each move of one head draws in a stray cell at the other end. */
function rejoinLanes(track: Track, target: number): PlanSegment | undefined {
  const leg = track.walk(target, track.strayCells);
  return !leg.repositioning || leg.moves.length === track.strayCells ? leg : undefined;
}

function nearestSpam(board: Board): number {
  const { squares } = board.grid;
  let nearest = squares.indexOf(SPAM);
  for (let spam = nearest; spam >= 0; spam = squares.indexOf(SPAM, spam + 1)) {
    if (board.distanceTo(spam) < board.distanceTo(nearest)) nearest = spam;
  }
  return nearest;
}
