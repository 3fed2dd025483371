import { Board, checkStartingLength } from '../../board/board.js';
import { locateBody } from '../../board/check-body.js';
import type { IndexedLevel } from '../../board/indexed-level.js';
import { checkHead, directionOf } from '../../board/move.js';
import { emptyGrid } from '../../board/padded-grid.js';
import { checkPoint, stepFrom } from '../../board/point.js';
import { wasMeal } from '../../board/undo-record.js';
import { POLICY_NAMES } from '../../policies/built-in.js';
import type { Memory } from '../../policies/memory.js';
import type { PlanSegment } from '../../solvers/next-segment.js';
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
import type { WorldOptions } from '../options.js';
import { type GameState, withOptions } from '../state.js';
import { checksumOf, type Fields, NEWEST_FORMAT } from './format.js';
import { unpackBody, unpackMoves, unpackSquares } from './packing.js';

export function readSnapshot(snapshot: unknown, options: WorldOptions): GameState {
  const [fields, level, segments, memory] = refusingAs(
    'bad-snapshot',
    'cannot open the snapshot',
    () => {
      const fields = checkFields(snapshot);
      const level = unpackLevel(fields);
      return [fields, level, unpackSegments(fields, level), unpackLoop(fields, level)] as const;
    },
  );
  const policy = options.policy ?? fields.policy;
  if (policy === 'custom') {
    const hint = "The saved world's policy was a function, so pass it again.";
    throw badArgument('policy', 'given', undefined, hint);
  }
  const { steps, eaten, budget, respawn, random } = fields;
  const stopReason = fields.verdict === 'none' ? undefined : fields.verdict;
  return withOptions(
    { level, steps, eaten, stopReason, policy, budget, respawn, random, segments, memory },
    options,
  );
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
  if (typeof saved.format === 'number' && saved.format > NEWEST_FORMAT) {
    throw damage(
      `format ${saved.format} is newer than this release, which reads up to ${NEWEST_FORMAT}; upgrade desc-sim`,
    );
  }
  if (saved.format !== 1 && saved.format !== 2) {
    throw badArgument('format', '1 or 2', saved.format, 'Pass a snapshot, or its JSON as text.');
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
      const segment = checkObject(item, 'a segment of plan');
      const moves = checkString(segment.moves, 'moves');
      return { moves, repositioning: checkBoolean(segment.repositioning, 'repositioning') };
    }),
    ...(saved.format === 2 && { loop: checkLoop(saved.loop) }),
  };
  if (checkWholeNumber(saved.checksum, 'checksum') !== checksumOf(fields)) {
    throw damage('its checksum does not match, so it was changed after it was saved');
  }
  return fields;
}

function checkLoop(value: unknown): NonNullable<Fields['loop']> {
  if (value === undefined) throw damage('format 2 is newer than its fields, which have no loop');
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
function unpackSegments({ plan, verdict, policy }: Fields, level: IndexedLevel): PlanSegment[] {
  if (plan.length === 0) return [];
  if (verdict !== 'none' || policy === 'custom') throw damage('it has a plan that nothing follows');
  const board = new Board(level);
  return plan.map((segment) => {
    const moves = unpackMoves(segment.moves, 'moves');
    moves.forEach((move, at) => {
      if (board.grid.spam === 0 || !board.isLegal(move))
        throw damage('its plan cannot be followed');
      const ate = wasMeal(board.make(move));
      if (ate && at < moves.length - 1) throw damage('a segment of its plan goes on past a meal');
    });
    return { moves, repositioning: segment.repositioning };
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
