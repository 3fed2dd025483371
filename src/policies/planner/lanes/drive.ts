import type { Board } from '../../../board/board.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { SPAM } from '../../../board/square.js';
import type { Intention, Situation } from '../../strategy.js';
import { beamSearch } from './beam-in-lanes.js';
import { Track } from './track.js';

interface Drive extends Intention {
  /**
   * Set if these moves may trap the body. They are then used only if there is no loop to get on.
   */
  readonly isRisky?: boolean;
}

/** The path to the next meal on a board without walls; `undefined` where the lanes cannot help. */
export function driveInLanes({ board }: Situation): Drive | undefined {
  const { walls, width, height } = board.grid;
  if (walls > 0 || width < 2 || height < 2) return undefined;
  const target = nearestSpam(board);
  const track = new Track(board, 'front');
  if (track.strayCells > 0) return rejoinLanes([track, new Track(board, 'back')], target);
  const segment = beamSearch(board, target) ?? track.walk(target, Infinity);
  return segment.moves.length > 0 ? { segments: [segment] } : undefined;
}

/**
 * Gets a body that has broken the lanes' rule back into the lanes. One head drives on, and each of
 * its moves pulls in a stray cell at the other end. A meal before they are all in may trap the
 * body. So a walk that eats is only a fallback.
 */
function rejoinLanes(tracks: readonly Track[], target: SquareIndex): Drive | undefined {
  let fallback: Drive | undefined;
  for (const track of tracks) {
    const segment = track.walk(target, track.strayCells);
    const segments = [segment];
    if (!segment.repositioning) fallback ??= { segments, isRisky: true };
    else if (segment.moves.length === track.strayCells) return { segments };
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
