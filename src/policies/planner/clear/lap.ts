import type { Board } from '../../../board/board.js';
import { type Head, moveIndex } from '../../../board/move.js';
import type { PaddedGrid, SquareIndex } from '../../../board/padded-grid.js';
import { EMPTY, SPAM } from '../../../board/square.js';
import { GridBfs, WALLS_ONLY } from '../../../pathfinding/grid-bfs.js';
import type { Scratch } from '../../../pathfinding/scratch.js';
import type { Cycle } from '../../memory.js';
import type { WorkMeter } from '../../work-meter.js';
import { cycleInRoom } from '../loop/depth-first-cycle.js';
import { withDetours } from '../loop/detours.js';
import { alignWithBody, getOn } from '../loop/get-on.js';
import { lengthen } from '../loop/hill-climbing.js';
import { firstOf, Loop, without } from '../loop/loop.js';
import { walkToLoop } from '../loop/random-walk.js';
import { Rerouter } from '../loop/reroute.js';
import { Rollout } from './rollout.js';

/** 2048×2048. On a larger board, a lap has more moves than a rollout may keep. */
const MAX_AREA = 4_194_304;
/** The work of one pass, such as the depth-first search, for each square. */
const PASS_WORK = 5;
const CLIMB_ROUNDS = 30;
const CLIMB_WORK = 10_000_000;

/** For each square, the directions in which branches leave it, with one bit for each direction. */
type Branches = Uint8Array;

/**
 * Whether at least 1 in 100 open squares has spam. With less, a lap is wasteful and seldom needed.
 */
export function isCrowded({ spam, area, walls }: PaddedGrid): boolean {
  return 100 * spam >= area - walls;
}

/**
 * Clears a crowded level by driving once around a long loop. The front head eats the spam on the
 * loop. Any other spam is joined to the loop by a branch. The front head goes out along each
 * branch, and the back head draws it back. "A lap" in docs/planner.md has a drawing.
 *
 * Invariant: the body lies along the loop and at most one branch, so it never crosses itself. Once
 * the body is on the loop, **it eats all the spam in the room, if the loop is as long as the body
 * will grow**. On a shorter loop, the lap ends where the body is blocked. It takes O(area) time.
 */
export function lapOfLoop(board: Board, scratch: Scratch, work: WorkMeter): Rollout {
  const rollout = new Rollout(board, work);
  const finalLength = board.desc.length + board.grid.spam;
  const found = findCycle(board, finalLength, work);
  const cycle = found && putBodyOn(found, rollout, scratch, work);
  if (cycle !== undefined && !rollout.isOver) {
    work.spend(PASS_WORK * board.grid.area);
    const branches = branchesToSpam(scratch, cycle);
    // The cycle runs from the front to the back, and the front drives the other way.
    const course = withShortcuts(board.grid, [...cycle].reverse(), branches, finalLength);
    goAround(rollout, course, branches);
  }
  return rollout.takeBack();
}

/** A cycle from depth-first search, with detours. If it is too short, hill climbing lengthens it. */
function findCycle(board: Board, wantedLength: number, work: WorkMeter): Cycle | undefined {
  const { grid } = board;
  if (grid.area > MAX_AREA) return undefined;
  work.spend(PASS_WORK * grid.area);
  const first = work.isSpent ? undefined : cycleInRoom(board);
  if (first === undefined) return undefined;
  const cycle = withDetours(grid, first);
  if (cycle.length >= wantedLength) return cycle;
  const [loop, climbing] = [Loop.along(grid, cycle, 2), work.share(CLIMB_WORK)];
  return lengthen(loop, new Rerouter(grid), CLIMB_ROUNDS, climbing, wantedLength).toCycle();
}

/**
 * Moves the body onto the wanted cycle, or onto another cycle if it cannot get there. It returns
 * the cycle that the body is on, listed from the front head.
 */
function putBodyOn(
  wanted: Cycle,
  rollout: Rollout,
  scratch: Scratch,
  work: WorkMeter,
): Cycle | undefined {
  const { board } = rollout;
  if (wanted.length <= board.desc.length) return undefined;
  let cycle = wanted;
  let wayOn = getOn(board, scratch, cycle);
  if (wayOn === undefined) {
    const walk = walkToLoop(board, scratch, wanted, new Rerouter(board.grid), work);
    if (walk === undefined) return undefined;
    for (const move of walk.moves) rollout.make(move);
    cycle = walk.cycle;
    wayOn = getOn(board, scratch, cycle);
  }
  for (const move of wayOn?.moves ?? []) rollout.make(move);
  return alignWithBody(board, cycle);
}

/** Joins each spam to the cycle by a shortest path, from one breadth-first search out of the cycle. */
function branchesToSpam(scratch: Scratch, cycle: Cycle): Branches {
  const { grid } = scratch;
  const branches = new Uint8Array(grid.squares.length);
  const isOnBranch = (square: SquareIndex): boolean =>
    branches[square] !== 0 || grid.squares[square] === SPAM;
  new GridBfs(scratch, cycle, WALLS_ONLY).searchEverywhere();
  for (let square of grid.indexesOf(SPAM)) {
    // Walk from the spam toward the cycle. Stop early at another spam or an existing branch, since
    // those are joined to the cycle anyway.
    for (let isJoined = false; !isJoined && scratch.depthOf(square) > 0; ) {
      const nearer = grid.offsets
        .map((offset) => square + offset)
        .filter((neighbor) => scratch.depthOf(neighbor) === scratch.depthOf(square) - 1);
      const parent = nearer.find(isOnBranch) ?? nearer[0];
      isJoined = isOnBranch(parent);
      branches[parent] |= 1 << grid.directionTo(parent, square);
      square = parent;
    }
  }
  return branches;
}

/**
 * Shortens the cycle by cutting across bends that hold no spam, body or branch. It keeps at least
 * `minLength` squares, so that the grown body still fits.
 *
 *     o-o o-$          o-o-o-$
 *       | | |     →          |
 *       o-o o            . . o
 */
function withShortcuts(
  grid: PaddedGrid,
  cycle: Cycle,
  branches: Branches,
  minLength: number,
): Cycle {
  const places = new Int32Array(grid.squares.length);
  for (let place = 0; place < cycle.length; place++) places[cycle[place]] = place;
  const maySkip = (square: SquareIndex): boolean =>
    grid.squares[square] === EMPTY && branches[square] === 0;
  const kept: SquareIndex[] = [];
  for (let place = 0, nextStop = 0; place < cycle.length; ) {
    kept.push(cycle[place]);
    while (nextStop <= place || maySkip(cycle[nextStop])) nextStop++;
    const farthest = Math.min(nextStop, kept.length + cycle.length - minLength);
    const square = cycle[place++];
    for (const offset of grid.offsets) {
      if (places[square + offset] <= farthest) place = Math.max(place, places[square + offset]);
    }
  }
  return kept;
}

/**
 * Drives the front head along the course, whose last squares are the body. Each branch on the way
 * is explored depth first.
 */
function goAround(rollout: Rollout, course: Cycle, branches: Branches): void {
  const { board } = rollout;
  /**
   * The squares that the front head passed to get where it is. The body lies on the last of them.
   */
  const trail = [...course];
  let place = 0;
  let squaresOffLoop = 0;

  while (!rollout.isOver) {
    const front = board.squareOf('front');
    let head: Head = 'front';
    let to: SquareIndex | undefined;
    if (branches[front] !== 0) {
      const direction = firstOf(branches[front]);
      branches[front] = without(branches[front], direction);
      to = front + board.grid.offsets[direction];
      squaresOffLoop++;
    } else if (squaresOffLoop > 0) {
      head = 'back';
      to = trail[trail.length - board.desc.length - 1];
    } else {
      to = course[place++];
    }
    if (to === undefined) return;
    const move = moveIndex(head, board.grid.directionTo(board.squareOf(head), to));
    if (!board.isLegal(move)) return;
    rollout.make(move);

    if (head === 'front') trail.push(to);
    // A move by the back head draws the front back one square, unless that move ate.
    else if (board.squareOf('front') !== front) {
      trail.pop();
      squaresOffLoop--;
    }
  }
}
