import type { Board } from '../../../board/board.js';
import type { MoveCode } from '../../../board/move.js';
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
  const moves =
    track.strayCells === 0
      ? (findTidyWay(board, target) ?? track.walk(target, Infinity).moves)
      : (rejoinLanes(track, target) ?? rejoinLanes(new Track(board, 'back'), target));
  return moves?.length ? [{ moves, repositioning: false }] : undefined;
}

/** Each move of one head draws in a stray cell at the other end. */
function rejoinLanes(track: Track, target: number): MoveCode[] | undefined {
  const { moves, ate } = track.walk(target, track.strayCells);
  return ate || moves.length === track.strayCells ? moves : undefined;
}

function nearestSpam(board: Board): number {
  const { codes } = board.terrain;
  let nearest = codes.indexOf(SPAM);
  for (let spam = nearest; spam >= 0; spam = codes.indexOf(SPAM, spam + 1)) {
    if (board.distanceTo(spam) < board.distanceTo(nearest)) nearest = spam;
  }
  return nearest;
}
