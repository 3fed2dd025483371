import { Board, checkStartingLength } from '../../board/board.js';
import { locateBody } from '../../board/check-body.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { checkHead, directionOf } from '../../board/move.js';
import { emptyGrid } from '../../board/padded-grid.js';
import { checkPoint, stepFrom } from '../../board/point.js';
import { wasMeal } from '../../board/undo-record.js';
import { POLICY_NAMES } from '../../policies/built-in.js';
import type { Memory } from '../../policies/memory.js';
import type { IndexedPlan } from '../../policies/strategy.js';
import {
  badArgument,
  checkBoolean,
  checkChoice,
  checkObject,
  checkString,
  checkWholeNumber,
} from '../../support/checks.js';
import { DescError, refusingAs } from '../../support/errors.js';
import { checkRandomState } from '../../support/random.js';
import { Game } from '../game.js';
import type { WorldOptions } from '../options.js';
import { withOptions } from '../state.js';
import { checksumOf, type Fields, FORMAT } from './format.js';
import { unpackBody, unpackMoves, unpackSquares } from './packing.js';

export function readSnapshot(snapshot: unknown, options: WorldOptions): Game {
  const [fields, level, decided] = refusingAs('bad-snapshot', 'cannot open the snapshot', () => {
    const fields = checkFields(snapshot);
    const level = unpackLevel(fields);
    const plans = unpackPlans(fields, level);
    const stopReason = fields.verdict === 'none' ? undefined : fields.verdict;
    return [fields, level, { plans, stopReason, memory: unpackLoop(fields, level) }] as const;
  });
  const policy = fields.policy === 'custom' ? options.policy : fields.policy;
  if (policy === undefined) {
    const hint = "The saved world's policy was a function, so pass it again.";
    throw badArgument('policy', 'given', undefined, hint);
  }
  const { steps, eaten, budget, respawn, random } = fields;
  const saved = { level, steps, eaten, policy, budget, respawn, random, decided };
  // A function that is passed again is no change of policy, so a stuck world stays stuck.
  const changes = typeof policy === 'function' ? { ...options, policy: undefined } : options;
  const state = withOptions(saved, changes);
  const game = new Game(state);
  if (fields.planShown && state.decided === decided) game.showPlan();
  return game;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damage('its text is not valid JSON');
  }
}

function checkFields(snapshot: unknown): Fields {
  const saved = checkObject(typeof snapshot === 'string' ? parse(snapshot) : snapshot, 'it');
  const { format } = saved;
  if (typeof format === 'number' && format > FORMAT) {
    throw damage(
      `format ${format} is newer than this release, which reads up to ${FORMAT}; upgrade desc-sim`,
    );
  }
  if (format !== 1 && format !== 2 && format !== 3) {
    throw badArgument('format', '1, 2 or 3', format, 'Pass a snapshot, or its JSON as text.');
  }
  if (!Array.isArray(saved.plan)) throw badArgument('plan', 'an array', saved.plan);
  const fields: Fields = {
    width: checkWholeNumber(saved.width, 'width', 1),
    height: checkWholeNumber(saved.height, 'height', 1),
    squares: checkString(saved.squares, 'squares'),
    front: checkPoint(saved.front, 'front'),
    body: checkString(saved.body, 'body'),
    dominant: checkHead(saved.dominant, 'dominant'),
    steps: checkWholeNumber(saved.steps, 'steps'),
    eaten: checkWholeNumber(saved.eaten, 'eaten'),
    verdict: checkChoice(saved.verdict, 'verdict', ['none', 'stuck', 'gave-up'] as const),
    policy: checkChoice(saved.policy, 'policy', [...POLICY_NAMES, 'custom'] as const),
    budget: checkWholeNumber(saved.budget, 'budget'),
    respawn: checkBoolean(saved.respawn, 'respawn'),
    random: checkRandomState(saved.random, 'random'),
    plan: Array.from(saved.plan, (item) => {
      const plan = checkObject(item, 'a plan');
      const moves = checkString(plan.moves, 'moves');
      return { moves, repositioning: checkBoolean(plan.repositioning, 'repositioning') };
    }),
    ...(saved.loop !== undefined && { loop: checkLoop(saved.loop) }),
    ...(saved.planShown !== undefined && {
      planShown: checkChoice(saved.planShown, 'planShown', [true] as const),
    }),
  };
  if (checkWholeNumber(saved.checksum, 'checksum') !== checksumOf(fields)) {
    throw damage('its checksum does not match, so it was changed after it was saved');
  }
  return fields;
}

function checkLoop(value: unknown): NonNullable<Fields['loop']> {
  const loop = checkObject(value, 'loop');
  return { start: checkPoint(loop.start, 'start'), moves: checkString(loop.moves, 'moves') };
}

function unpackLevel({ width, height, squares, front, body, dominant }: Fields): IndexedLevel {
  const grid = emptyGrid(width, height);
  unpackSquares(squares, grid);
  if (body.length >= grid.area) throw damage('its body is longer than the grid has squares');
  checkStartingLength(body.length + 1);
  return { grid, body: locateBody(grid, unpackBody(front, body), 'body'), dominant };
}

/** A world makes planned moves unchecked, so they are tried out here. */
function unpackPlans({ plan, verdict, policy }: Fields, level: IndexedLevel): IndexedPlan[] {
  if (plan.length === 0) return [];
  if (verdict !== 'none' || policy === 'custom') throw damage('it has a plan that nothing follows');
  const board = new Board(level);
  return plan.map(({ moves: letters, repositioning }) => {
    const moves = unpackMoves(letters, 'moves');
    moves.forEach((move, at) => {
      if (board.grid.spam === 0 || !board.isLegal(move))
        throw damage('its plan cannot be followed');
      const ate = wasMeal(board.make(move));
      if (ate && at < moves.length - 1) throw damage('its plan goes on past a meal');
    });
    return { moves, repositioning };
  });
}

/**
 * The planner trusts that its loop is one: closed, on the grid, and through no square twice. It need
 * not fit the body or miss the walls, because moves and edits can part it from those in any world.
 */
function unpackLoop({ loop }: Fields, { grid }: IndexedLevel): Memory | undefined {
  if (loop === undefined) return undefined;
  if (loop.moves.length > grid.area) throw damage('its loop is longer than the grid has squares');
  const directions = Uint8Array.from(unpackMoves(loop.moves, 'moves'), directionOf);
  const isPassed = new Uint8Array(grid.squares.length);
  let point = loop.start;
  for (const direction of directions) {
    point = stepFrom(point, direction);
    if (isPassed[grid.locate(point, 'its loop')]++) throw damage('its loop passes a square twice');
  }
  const isClosed = directions.length >= 4 && point.x === loop.start.x && point.y === loop.start.y;
  if (!isClosed) throw damage('its loop is not closed');
  return { start: point, directions };
}

function damage(reason: string): DescError {
  return new DescError('bad-snapshot', reason);
}
