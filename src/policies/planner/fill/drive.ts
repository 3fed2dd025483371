import type { Board } from '../../../board/board.js';
import { SPAM } from '../../../board/square.js';
import type { Leg } from '../../strategy.js';
import { findTidyWay } from './tidy-way.js';
import { Track } from './track.js';

/** The way to the next meal on a board without walls; `undefined` where the lanes cannot help. */
export function driveInLanes(board: Board): [Leg] | undefined {
  const { walls, width, height } = board.terrain;
  if (walls > 0 || width < 2 || height < 2) return undefined;
  const target = nearestSpam(board);
  const track = new Track(board, 'front');
  const leg =
    track.strayCells === 0
      ? wayInLanes(board, track, target)
      : (rejoinLanes(track, target) ?? rejoinLanes(new Track(board, 'back'), target));
  return leg?.moves.length ? [leg] : undefined;
}

function wayInLanes(board: Board, track: Track, target: number): Leg {
  const moves = findTidyWay(board, target);
  return moves ? { moves, repositioning: false } : track.walk(target, Infinity);
}

/** Each move of one head draws in a stray cell at the other end. */
function rejoinLanes(track: Track, target: number): Leg | undefined {
  const leg = track.walk(target, track.strayCells);
  return !leg.repositioning || leg.moves.length === track.strayCells ? leg : undefined;
}

function nearestSpam(board: Board): number {
  const { codes } = board.terrain;
  let nearest = codes.indexOf(SPAM);
  for (let spam = nearest; spam >= 0; spam = codes.indexOf(SPAM, spam + 1)) {
    if (board.distanceTo(spam) < board.distanceTo(nearest)) nearest = spam;
  }
  return nearest;
}
