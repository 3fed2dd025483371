// The rules of grading. Any move that begins a shortest path to spam is right. For extra credit, so
// is any move that begins a shortest repositioning, where there is no such path.
import {
  actionOf,
  bestMoves,
  DescWorld,
  findReposition,
  findSpamPath,
  formatMoves,
  MOVES,
  neighbor,
  Square,
} from 'desc-sim';

/** Moves after the basic exercise is over are no fault, so they are followed only this far. */
const MOST_FREE_MOVES = 100;

/**
 * Judges one level, as far as the first fault. It yields the world whenever it needs the student's
 * next answer, which is `{ move }`, `{ fault }`, or `{}` to stop. It returns the result, whose
 * verdict is 'right', 'wrong' or 'not judged'.
 *
 * With `mustStop`, what the student does once no move is right is judged too. `budget` is for our
 * own search for a repositioning.
 */
export function* judge(level, { extraCredit = false, mustStop = false, budget = 1_000_000 } = {}) {
  const world = new DescWorld(level, { history: true });
  const reposition = () => findReposition(world.grid, world.desc, { budget });
  const result = (verdict, reason) => ({ verdict, moves: world.steps, reason });
  const notJudged = () => result('not judged', 'our own search for a repositioning gave up');
  const wrong = (reason, rightMoves = []) => ({
    ...result('wrong', reason),
    board: `${world}`,
    rightMoves,
  });

  function* finish(reason) {
    const finished = result(world.steps > 0 ? 'right' : 'not judged', reason);
    for (let count = 0; mustStop && count < MOST_FREE_MOVES; count++) {
      const { move, fault } = yield world;
      if (fault)
        return wrong(
          count === 0 ? `${reason}, but ${fault.replace(/^it\b/, 'the program')}` : fault,
        );
      if (!move) break;
      if (extraCredit) return wrong(`${reason}, but the program goes on with ${spell(move)}`);
      // This student may have done the extra credit, so any legal move will do.
      if (!world.move(move)) return wrong(whyBlocked(world, move));
    }
    return finished;
  }

  for (;;) {
    if (world.status === 'cleared') return yield* finish('all spam is eaten');
    const path = findSpamPath(world.grid, world.desc);
    if (!path && !extraCredit) return yield* finish('no direct path is left');
    const plan = path ? undefined : reposition();
    if (plan?.outcome === 'impossible') return yield* finish('no spam can be reached');
    if (plan?.outcome === 'gave-up') return notJudged();

    const rightMoves = bestMoves(world.grid, world.desc, { reposition: true, budget });
    const { move, fault } = yield world;
    if (!move) return wrong(fault ?? 'it stops too early', rightMoves);
    if (!world.move(move)) return wrong(whyBlocked(world, move), rightMoves);
    if (rightMoves.map(actionOf).includes(actionOf(move))) continue;

    // bestMoves leaves out a repositioning that it gave up on, so get a proof before marking one.
    const rest = plan && reposition();
    if (plan && rest.moves?.length < plan.moves.length) continue;
    world.undo();
    if (rest?.outcome === 'gave-up') return notJudged();
    const best = plan
      ? `repositioning, which has length ${plan.moves.length}`
      : `path to spam, which has length ${path.length}`;
    return wrong(`${spell(move)} is legal, but begins no shortest ${best}`, rightMoves);
  }
}

/**
 * Judges a function that you trust, in this process and with no time limit. `student` gets a copy of
 * the world, and returns a move, or undefined to stop.
 */
export function grade(level, student, options) {
  const game = judge(level, options);
  let turn = game.next();
  while (!turn.done) turn = game.next(ask(student, turn.value));
  return turn.value;
}

function ask(student, world) {
  try {
    const answer = student(new DescWorld(world));
    if (answer === undefined || answer === null) return {};
    if (answer instanceof Promise) return { fault: 'it gives a Promise, not a move' };
    return { move: MOVES[actionOf(answer)] };
  } catch (error) {
    return { fault: `it failed: ${explain(error)}` };
  }
}

/** For example, "d (back down)". */
export function spell(move) {
  return `${formatMoves([move])} (${move.head} ${move.direction})`;
}

/** The message, and the file and line of an error in the student's own code. */
function explain(error) {
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  const [, place] = (isBug && /([^/\\]+:\d+):\d+\)?$/m.exec(error.stack)) || [];
  return `${error?.message ?? error}${place ? ` (${place})` : ''}`;
}

function whyBlocked(world, move) {
  return `${spell(move)} is blocked by ${blockerOf(world, move)}`;
}

function blockerOf({ grid, desc }, { head, direction }) {
  const target = neighbor(desc[head], direction);
  if (!grid.contains(target)) return "the grid's edge";
  if (grid.get(target) === Square.Wall) return 'a wall';
  const other = desc[head === 'front' ? 'back' : 'front'];
  return target.x === other.x && target.y === other.y ? 'the other head' : 'its own body';
}
