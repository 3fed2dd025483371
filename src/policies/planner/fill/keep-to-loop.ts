import type { Board } from '../../../board/board.js';
import { floodFill } from '../../../board/flood-fill.js';
import { SPAM, WALL } from '../../../board/square.js';
import { type Memory, recall, remember } from '../../memory.js';
import type { Decision, IndexedPlan, Situation } from '../../strategy.js';
import { WorkMeter } from '../../work-meter.js';
import { cycleInRoom } from '../loop/depth-first-cycle.js';
import { getOn } from '../loop/get-on.js';
import { lengthen } from '../loop/hill-climbing.js';
import { Loop } from '../loop/loop.js';
import { walkToLoop } from '../loop/random-walk.js';
import { Rerouter } from '../loop/reroute.js';
import { zigzag } from '../loop/zigzag.js';
import { searchForMeal } from './search-for-meal.js';
import { drawInStray } from './stray-head.js';

/** 512×512. On a larger board with walls, the search for a loop would take too long. */
const MAX_AREA = 262_144;
/**
 * The rounds and the work for lengthening a new loop. Before each meal, the loop gets a few more
 * rounds, with a tenth of this work.
 */
const CLIMB_ROUNDS = 30;
const ROUNDS_A_MEAL = 3;
const CLIMB_WORK = 20_000_000;

/**
 * Fills a room of any shape by keeping the body on a long loop. A body on a loop is never trapped.
 * So **the body can grow at least as long as the loop, and the loop never gets shorter**. There is
 * one exception, with walls and many spam at once: a meal on the way back from a side trip may trap
 * the body.
 *
 * 1. With no loop in memory, take a zigzag. Among walls, find a loop by depth-first search instead,
 *    and lengthen it by hill climbing.
 * 2. If the body is not on the loop, get it there, or close another loop through the body.
 * 3. Else find a short way to a meal by A* search, rerouting the loop to fit.
 *
 * It gives `undefined` if the room has no long loop, or once the body is as long as the loop.
 */
export function keepToLoop(situation: Situation): Decision | undefined {
  const { board, scratch } = situation;
  if (board.grid.walls > 0 && board.grid.area > MAX_AREA) return undefined;
  const room = surveyRoom(board);
  if (!room.hasSpam) return undefined;
  const rerouter = new Rerouter(board.grid);
  const memory = stillUsable(board, situation.memory) ?? findLoop(board, room.size, rerouter);
  if (memory === undefined) return undefined;

  const meal = eatOn(memory, board, rerouter) ?? drawInStray(memory, board, rerouter);
  if (meal !== undefined) return meal;

  const cycle = recall(board.grid, memory);
  const wayOn = getOn(board, scratch, cycle);
  if (wayOn !== undefined) {
    // A meal makes new spam appear, so a plan ends at its first meal.
    const repositioning = wayOn.firstMeal < 0;
    const moves = repositioning ? wayOn.moves : wayOn.moves.slice(0, wayOn.firstMeal + 1);
    return propose({ moves, repositioning }, memory);
  }

  const walk = walkToLoop(board, scratch, cycle, rerouter, new WorkMeter());
  if (walk === undefined) return undefined;
  if (walk.moves.length === 0) return eatOn(remember(board.grid, walk.cycle), board, rerouter);
  return propose({ moves: walk.moves, repositioning: true }, remember(board.grid, walk.cycle));
}

function surveyRoom(board: Board): { size: number; hasSpam: boolean } {
  const { grid } = board;
  if (grid.walls === 0) return { size: grid.area, hasSpam: true };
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
  if (grid.walls === 0) return memory;
  return recall(grid, memory).some((square) => grid.squares[square] === WALL) ? undefined : memory;
}

function findLoop(board: Board, roomSize: number, rerouter: Rerouter): Memory | undefined {
  const { walls, width, height } = board.grid;
  if (walls === 0 && width > 1 && height > 1) return stillUsable(board, zigzag(board.grid));
  // A loop is worth using only if it is this long. On a shorter one, the body would fill the loop
  // while still shorter than plain play would have made it.
  const worthwhile = Math.min(roomSize / 4, 5 * Math.sqrt(roomSize));
  const first = cycleInRoom(board);
  // Hill climbing seldom makes a loop four times as long. So do not spend work on a very short one,
  // since this function would be called again before every meal.
  if (first === undefined || 4 * first.length < worthwhile) return undefined;
  // A Loop must have a body on it, but the real body is not on this cycle yet. So pretend that the
  // cycle's first two squares are a body.
  const start = Loop.along(board.grid, first, 2);
  const cycle = lengthen(start, rerouter, CLIMB_ROUNDS, new WorkMeter(CLIMB_WORK)).toCycle();
  const isOfUse = cycle.length >= worthwhile && cycle.length > board.desc.length;
  return isOfUse ? remember(board.grid, cycle) : undefined;
}

/** The way to the next meal, if the body lies along the cycle. */
function eatOn(memory: Memory, board: Board, rerouter: Rerouter): Decision | undefined {
  const body = board.cellsFrom('front');
  const loop = new Loop(board.grid, memory, body);
  if (!loop.holds(body)) return undefined;
  // A loop grows by two squares at a time, so one that misses a single square is as long as any.
  lengthen(loop, rerouter, ROUNDS_A_MEAL, new WorkMeter(CLIMB_WORK / 10), board.grid.area - 1);
  const plan = searchForMeal(loop, rerouter);
  return propose(plan, loop.toMemory());
}

function propose(plan: IndexedPlan, memory: Memory): Decision {
  return { plans: [plan], memory };
}
