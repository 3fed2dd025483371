import type { Board } from '../../../../board/board.js';
import type { SquareIndex } from '../../../../board/padded-grid.js';
import { SPAM } from '../../../../board/square.js';
import type { Situation } from '../../../strategy.js';
import type { Proposal } from '../../method.js';
import { beamSearch } from './beam-search.js';
import { Track } from './track.js';

/** The path to the next meal on a board without walls; `undefined` where the lanes cannot help. */
export function driveInLanes({ board }: Situation): Proposal | undefined {
  const { walls, width, height } = board.grid;
  if (walls > 0 || width < 2 || height < 2) return undefined;
  const target = nearestSpam(board);
  const track = new Track(board, 'front');
  if (track.strayCells > 0) return rejoinLanes([track, new Track(board, 'back')], target);
  const segment = beamSearch(board, target) ?? track.walk(target, Infinity);
  return segment.moves.length > 0 ? { decision: { segments: [segment] } } : undefined;
}

/**
 * Each move of one head draws in a stray cell at the other end. A meal before they are all in may
 * trap the body, so a walk that meets one is only a fallback.
 */
function rejoinLanes(tracks: readonly Track[], target: SquareIndex): Proposal | undefined {
  let fallback: Proposal | undefined;
  for (const track of tracks) {
    const segment = track.walk(target, track.strayCells);
    const decision = { segments: [segment] };
    if (!segment.repositioning) fallback ??= { decision, isFallback: true };
    else if (segment.moves.length === track.strayCells) return { decision };
  }
  return fallback;
}

function nearestSpam(board: Board): SquareIndex {
  const { squares } = board.grid;
  let nearest = { square: -1, distance: Infinity };
  for (let spam = squares.indexOf(SPAM); spam >= 0; spam = squares.indexOf(SPAM, spam + 1)) {
    const distance = board.distanceTo(spam);
    if (distance < nearest.distance) nearest = { square: spam, distance };
  }
  return nearest.square;
}
