import type { Board } from '../../../../board/board.js';
import { floodFill } from '../../../../board/flood-fill.js';
import { SPAM, WALL } from '../../../../board/square.js';
import type { PlanSegment } from '../../../../solvers/next-segment.js';
import { type Cycle, type Memory, recall, remember } from '../../../memory.js';
import type { Situation } from '../../../strategy.js';
import type { Proposal } from '../../method.js';
import { beamSearch } from './beam-search.js';
import { cycleInRoom } from './depth-first-cycle.js';
import { alignWithBody, getOn } from './get-on.js';
import { lengthen } from './hill-climbing.js';
import { Loop } from './loop.js';
import { walkToLoop } from './random-walk.js';
import { Rerouter } from './reroute.js';

/** 512×512. Each decision makes several passes over the board, and keeps a byte for each square. */
const MAX_AREA = 262_144;
/** Hill climbing for a new loop, and before each meal. */
const FIRST_CLIMB = { rounds: 30, maxWork: 20_000_000 };
const LATER_CLIMB = { rounds: 1, maxWork: 2_000_000 };

/**
 * Fills a room of any shape by keeping the body on a long loop. A body on a loop is never trapped,
 * so **it can grow at least as long as the loop, and the loop never gets shorter**. (Among many spam
 * at once, a meal on the way back from a side trip can still trap it, though seldom.)
 *
 * 1. With no loop in memory, find one by depth-first search, and lengthen it by hill climbing.
 * 2. If the body is not on the loop, get it there, or close another loop through the body.
 * 3. Else find a short way to a meal by beam search, rerouting the loop to fit.
 *
 * It passes where the room has no long loop, and once the body is as long as the loop.
 */
export function keepToLoop(situation: Situation): Proposal | undefined {
  const { board, scratch } = situation;
  if (board.grid.area > MAX_AREA) return undefined;
  const room = surveyRoom(board);
  if (!room.hasSpam) return undefined;
  const rerouter = new Rerouter(board.grid);
  const memory = stillUsable(board, situation.memory) ?? findLoop(board, room.size, rerouter);
  if (memory === undefined) return undefined;
  const cycle = recall(board.grid, memory);

  const meal = eatOn(cycle, board, rerouter);
  if (meal !== undefined) return meal;

  const wayOn = getOn(board, scratch, cycle);
  if (wayOn !== undefined) return propose(wayOn, memory);

  const walk = walkToLoop(situation, cycle, rerouter);
  if (walk === undefined) return undefined;
  if (walk.moves.length === 0) return eatOn(walk.cycle, board, rerouter);
  return propose({ moves: walk.moves, repositioning: true }, remember(board.grid, walk.cycle));
}

function surveyRoom(board: Board): { size: number; hasSpam: boolean } {
  const { grid } = board;
  const flags = new Uint8Array(grid.squares.length);
  let hasSpam = false;
  const size = floodFill(grid, board.squareOf('front'), flags, (square) => {
    hasSpam ||= grid.squares[square] === SPAM;
  });
  return { size, hasSpam };
}

/** A loop is of no more use once the body has filled it, or a wall has been put on it. */
function stillUsable({ grid, desc }: Board, memory: Memory | undefined): Memory | undefined {
  if (memory === undefined || memory.directions.length <= desc.length) return undefined;
  return recall(grid, memory).some((square) => grid.squares[square] === WALL) ? undefined : memory;
}

function findLoop(board: Board, roomSize: number, rerouter: Rerouter): Memory | undefined {
  // On a shorter loop, the body would be coiled up sooner than plain play gets it stuck.
  const worthwhile = Math.min(roomSize / 4, 5 * Math.sqrt(roomSize));
  const first = cycleInRoom(board);
  // Climbing seldom makes a loop four times as long, and this is asked again before every meal.
  if (first === undefined || 4 * first.length < worthwhile) return undefined;
  // Two of its squares stand in for the body, which is not on it yet.
  const cycle = lengthen(Loop.along(board.grid, first, 2), rerouter, FIRST_CLIMB).toCycle();
  const isOfUse = cycle.length >= worthwhile && cycle.length > board.desc.length;
  return isOfUse ? remember(board.grid, cycle) : undefined;
}

/** The way to the next meal, if the body lies along the cycle. */
function eatOn(cycle: Cycle, board: Board, rerouter: Rerouter): Proposal | undefined {
  const aligned = alignWithBody(board, cycle);
  if (aligned === undefined) return undefined;
  const start = Loop.along(board.grid, aligned, board.desc.length);
  const { moves, loop } = beamSearch(lengthen(start, rerouter, LATER_CLIMB), rerouter);
  return propose({ moves, repositioning: false }, remember(board.grid, loop.toCycle()));
}

function propose(segment: PlanSegment, memory: Memory): Proposal {
  return { decision: { segments: [segment], memory } };
}
