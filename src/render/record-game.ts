import type { Head, Move } from '../board/move.js';
import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { EMPTY } from '../board/square.js';
import { Deque } from '../collections/deque.js';
import { checkLevel } from '../levels/check-level.js';
import { DescError } from '../support/errors.js';
import type { DescWorld } from '../world/desc-world.js';
import { tooLarge } from './svg-writer.js';

const MAX_STEPS = 100_000;
/** The game is played on a clone, which doubles the body's memory. */
const MAX_CELLS = 2_097_152;
/** Each stretch holds a copy of the body, so a long body that often changes heads adds up. */
const MAX_TRACK_SQUARES = 4_194_304;

/** A run of moves that are all by one head. During the run, the body slides along one track. */
export interface Stretch {
  readonly head: Head;
  /** The number of moves before it. */
  readonly from: number;
  /** The body as it was, from the trailing head to the leading one, then each square entered. */
  readonly track: SquareIndex[];
  /** For each move, whether it ate. */
  readonly ate: boolean[];
}

/**
 * A spam that appears or is eaten during the game. It is there from move `from` to move `until`.
 */
export interface SpamSpan {
  readonly square: SquareIndex;
  readonly from: number;
  until: number | undefined;
}

export interface Recording {
  /** The walls, and the spam that is there from first to last. */
  readonly grid: PaddedGrid;
  readonly steps: number;
  /** Never empty: a game with no moves has one stretch with none. */
  readonly stretches: readonly Stretch[];
  readonly spam: readonly SpamSpan[];
  /** The body at the end, front first. */
  readonly body: readonly SquareIndex[];
}

/** Plays a clone of the world: the given moves, or else its policy's. */
export function recordGame(
  world: DescWorld,
  moves: Iterable<unknown> | undefined,
  maxSteps: number,
): Recording {
  if (world.desc.length > MAX_CELLS) throw tooLarge(MAX_CELLS, 'cells');
  const game = world.clone();
  const level = checkLevel(game);
  const grid = level.grid.copy();
  const body = new Deque(level.body);
  const stretches: Stretch[] = [];
  const spam: SpamSpan[] = [];
  const respawned = new Map<SquareIndex, SpamSpan>();
  let steps = 0;
  let trackSquares = 0;

  const beginStretch = (head: Head): void => {
    trackSquares += body.length;
    if (trackSquares > MAX_TRACK_SQUARES) {
      throw tooLarge(MAX_TRACK_SQUARES, 'cells, counting the body again at each change of head');
    }
    const track = head === 'front' ? body.toArray().reverse() : body.toArray();
    stretches.push({ head, from: steps, track, ate: [] });
  };
  game.on('move', ({ head, to, ate }) => {
    if (steps === MAX_STEPS) throw tooLarge(MAX_STEPS, 'moves');
    if (stretches.at(-1)?.head !== head) beginStretch(head);
    const square = grid.indexOf(to.x, to.y);
    const stretch = stretches[stretches.length - 1];
    stretch.track.push(square);
    stretch.ate.push(ate);
    if (head === 'front') body.unshift(square);
    else body.push(square);
    if (!ate && head === 'front') body.pop();
    if (!ate && head === 'back') body.shift();
    steps++;
  });
  game.on('eat', ({ at }) => {
    const square = grid.indexOf(at.x, at.y);
    const span = respawned.get(square);
    if (span === undefined) spam.push({ square, from: 0, until: steps });
    else span.until = steps;
    grid.set(square, EMPTY);
  });
  game.on('square', ({ at }) => {
    const span = { square: grid.indexOf(at.x, at.y), from: steps, until: undefined };
    spam.push(span);
    respawned.set(span.square, span);
  });

  if (moves === undefined) game.run({ maxSteps });
  for (const move of moves ?? []) {
    if (steps === maxSteps) break;
    if (game.move(move as Move) === undefined) {
      throw new DescError(
        'illegal-move',
        `moves must all be legal, but moves[${steps}] is blocked. Pass a clone of the world from before them.`,
      );
    }
  }
  if (steps === 0) beginStretch('front');
  return { grid, steps, stretches, spam, body: body.toArray() };
}
