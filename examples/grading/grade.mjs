// The rules of the DESC's exercise. Any move that begins a shortest path to spam is right. For extra
// credit, so is any move that begins a shortest repositioning, where there is no such path.
import {
  actionOf,
  bestMoves,
  DescWorld,
  findReposition,
  findSpamPath,
  formatMoves,
  neighbor,
  parseMoves,
  Square,
} from 'desc-sim';

/** The most positions that our own search for a repositioning visits. */
const BUDGET = 1_000_000;
/** A program that makes this many moves with no meal is wandering, and not repositioning. */
const MOST_FREE_MOVES = 1000;

/**
 * Judges one level, as far as the first fault. It yields whenever it needs more output, and is then
 * sent `{ text }`, or `{ fault }` if the program ended badly, or `{}` if it ended well. It returns
 * the result, whose verdict is 'right', 'wrong' or 'not judged'.
 */
export function* judgeDesc(level, { extraCredit = false, budget = BUDGET } = {}) {
  const world = new DescWorld(level, { history: true });
  const reposition = () => findReposition(world.grid, world.desc, { budget });
  const result = (verdict, reason) => ({
    verdict,
    reason,
    when: verdict === 'right' ? `After move ${world.steps}` : `At move ${world.steps + 1}`,
  });
  const notJudged = () => result('not judged', 'our own search for a repositioning gave up');
  const wrong = (reason, rightMoves = []) => ({
    ...result('wrong', reason),
    board: `${world}`,
    advice: rightMoves.map(spell).join(' or ') || 'stop',
  });

  let unread = [];
  function* nextMove() {
    while (unread.length === 0) {
      const { text, fault } = yield;
      if (text === undefined) return { fault };
      // The text is checked whole, so that the D of "Done" is not taken for a move.
      if (/[^URDLurdl\s]/.test(text)) return { fault: faultOfText(text, 'URDL and urdl') };
      unread = parseMoves(text).reverse();
    }
    return { move: unread.pop() };
  }

  function* finish(reason) {
    const finished = result(world.steps > 0 ? 'right' : 'not judged', reason);
    let lastMeal = world.steps;
    for (;;) {
      const { move, fault } = yield* nextMove();
      if (fault) return wrong(`${reason}, but ${fault.replace(/^it\b/, 'the program')}`);
      if (!move) break;
      if (extraCredit || world.status === 'cleared') {
        return wrong(`the program goes on with ${spell(move)}, when no spam can be reached`);
      }
      // This student may have done the extra credit, so any legal move will do.
      const { eaten } = world;
      if (!world.move(move)) return wrong(whyBlocked(world, move));
      if (world.eaten > eaten) lastMeal = world.steps;
      if (world.steps - lastMeal > MOST_FREE_MOVES) return wrong('it wanders, and does not stop');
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
    const { move, fault } = yield* nextMove();
    if (!move) {
      return wrong(fault ?? (plan ? 'it does not reposition' : 'it stops too early'), rightMoves);
    }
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

/** Whether a level counts for the extra mark: its basic game ends where a repositioning helps. */
export function needsRepositioning(level) {
  const world = new DescWorld(level);
  for (;;) {
    const [move] = bestMoves(world.grid, world.desc);
    if (!move) break;
    world.move(move);
  }
  return findReposition(world.grid, world.desc, { budget: BUDGET }).outcome === 'found';
}

export function faultOfText(text, allowed) {
  return `it printed "${text.trim().slice(0, 80)}". Print only ${allowed}; debug on standard error`;
}

/** For example, "d (back down)". */
function spell(move) {
  return `${formatMoves([move])} (${move.head} ${move.direction})`;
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
