/**
 * Often no loop can follow a head onto the spam, as when that would cut the free squares in two.
 * The head may then eat as a **stray**, off its loop. One move of the other head draws it back:
 *
 *     . . $ .      . . @ .      . . . .
 *     . > @ .      . > ^ .      > > @ .
 *
 * That move must not eat, or the stray would stay. But there is only one new spam. **So a stray is
 * safe if the other head has two ways on, since the spam can be in only one of them.** It is enough
 * that the head would come to two ways if it had to eat its way along the loop.
 */
import type { Board } from '../../../board/board.js';
import { HEADS, type Head, type MoveIndex, moveIndex, otherHead } from '../../../board/move.js';
import type { SquareIndex } from '../../../board/padded-grid.js';
import { SPAM } from '../../../board/square.js';
import type { Memory } from '../../memory.js';
import type { Decision } from '../../strategy.js';
import { WorkMeter } from '../../work-meter.js';
import { Loop } from '../loop/loop.js';
import type { Rerouter } from '../loop/reroute.js';

/** How far along the loop to look for a second way. */
const MAX_FORCED_MEALS = 8;

/** The move that eats as a stray, if it is safe. It leaves the loop as it was. */
export function strayMove(
  loop: Loop,
  head: Head,
  rerouter: Rerouter,
  work: WorkMeter,
): MoveIndex[] | undefined {
  const { offsets, squares, spam } = loop.grid;
  const direction = offsets.findIndex((offset) => squares[loop.squareOf(head) + offset] === SPAM);
  if (direction < 0 || spam > 1) return undefined;
  const stray = loop.squareOf(head) + offsets[direction];
  const other = otherHead(head);
  const before = loop.save();
  let isSafe = false;
  for (let meals = 0; meals < MAX_FORCED_MEALS && !isSafe; meals++) {
    if (loop.nextSquare(other) === stray) break;
    isSafe = takeSecondWay(loop, other, stray, rerouter, work);
    if (!isSafe) loop.advance(other, true);
  }
  loop.restore(before);
  return isSafe ? [moveIndex(head, direction)] : undefined;
}

/** The move that draws a stray head back, if all the rest of the body lies along the loop. */
export function drawInStray(
  memory: Memory,
  board: Board,
  rerouter: Rerouter,
): Decision | undefined {
  for (const head of board.desc.length > 2 ? HEADS : []) {
    // The cells are listed from `head`, so to this Loop it is the front.
    const cells = board.cellsFrom(head);
    const stray = cells.pop() as SquareIndex;
    const loop = new Loop(board.grid, memory, cells);
    if (!loop.holds(cells) || loop.nextSquare('front') === stray) continue;
    const facesSpam = (): boolean => board.grid.squares[loop.nextSquare('front')] === SPAM;
    // With several spam, a head strays only onto a spare square, so it cannot block the loop. A
    // reroute might put that square on the loop, so then the loop is left as it is.
    if (facesSpam() && board.grid.spam === 1) {
      takeSecondWay(loop, 'front', stray, rerouter, new WorkMeter());
    }
    const moves = [moveIndex(head, loop.nextDirection('front'))];
    return { plans: [{ moves, repositioning: !facesSpam() }], memory: loop.toMemory() };
  }
  return undefined;
}

/** Reroutes the loop to leave the head by another square, and says whether it could. */
function takeSecondWay(
  loop: Loop,
  head: Head,
  stray: SquareIndex,
  rerouter: Rerouter,
  work: WorkMeter,
): boolean {
  const before = loop.save();
  const firstWay = loop.nextSquare(head);
  for (const [direction, offset] of loop.grid.offsets.entries()) {
    const square = loop.squareOf(head) + offset;
    if (square === firstWay || square === stray || !loop.isFree(square)) continue;
    if (rerouter.steer(loop, head, direction, work)) return true;
    loop.restore(before);
  }
  return false;
}
