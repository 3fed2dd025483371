import type { Move } from '../board/move.js';
import {
  badArgument,
  checkIterable,
  checkLimit,
  checkOptions,
  isObject,
  optional,
} from '../support/checks.js';
import type { DescWorld } from '../world/desc-world.js';
import {
  drawBody,
  drawGround,
  drawSpam,
  drawWalls,
  GROUND,
  SPAM_COLOR,
  SPAM_EDGE,
  stroke,
} from './layers.js';
import { drawMovingDesc } from './moving-desc.js';
import {
  type AnimationOptions,
  checkPictureOptions,
  checkStepsPerSecond,
  PICTURE_OPTIONS,
} from './options.js';
import { line } from './path-data.js';
import { type Recording, recordGame } from './record-game.js';
import { SvgWriter } from './svg-writer.js';
import { drawAnimation, drawStillAndMoving, Timeline } from './timeline.js';

const DEFAULT_MAX_STEPS = 2000;
const MOST_SECONDS = 60;
const TRAIL_COLOR = '#a9d6c6';

/**
 * Options for {@link animateGame}.
 *
 * @category Pictures
 */
export interface GameAnimationOptions extends AnimationOptions {
  /** The moves to show, or their indexes in {@link MOVES}. Default: those of the world's policy. */
  readonly moves?: readonly (Move | number)[] | undefined;
  /** Show no more moves than this. Default: all of `moves`, or 2,000 of the policy's. */
  readonly maxSteps?: number | undefined;
}

/**
 * Draws a game as one looping SVG. It has no script, so it plays in an `<img>`. The game is played
 * on a clone, so the world does not change and its listeners are not called.
 *
 * A viewer that asks for reduced motion, or cannot animate, gets a still picture. That shows the
 * last position, the DESC's trail, and a ring for each meal.
 *
 * @example
 * ```js
 * import { animateGame, DescWorld, SAMPLE_LEVELS } from 'desc-sim';
 *
 * const svg = animateGame(new DescWorld(SAMPLE_LEVELS.rooms), { title: 'A whole game' });
 * console.log(svg.length < 60_000); // true
 * ```
 *
 * @throws {@link DescError} `'illegal-move'` for a blocked move; `'too-large'` for more than
 * 100,000 moves, or a starting body of more than 2²¹ cells. The picture holds a copy of the body
 * for each change of head, and more than 2²² cells in those copies is `'too-large'` too.
 * @category Pictures
 */
export function animateGame(world: DescWorld, options?: GameAnimationOptions | undefined): string {
  // `instanceof` would refuse a world from the package's other build, ESM or CommonJS.
  if (!isObject(world) || typeof world.clone !== 'function' || !isObject(world.desc)) {
    throw badArgument('world', 'a DescWorld', world);
  }
  const given = checkOptions(options, PICTURE_OPTIONS);
  const moves = optional(given.moves, 'moves', checkIterable);
  const maxSteps = optional(given.maxSteps, 'maxSteps', checkLimit);
  const speed = optional(given.stepsPerSecond, 'stepsPerSecond', checkStepsPerSecond);
  const picture = checkPictureOptions(given);

  const game = recordGame(world, moves, maxSteps ?? (moves ? Infinity : DEFAULT_MAX_STEPS));
  const timeline = new Timeline(game.steps, speed, MOST_SECONDS);
  const svg = new SvgWriter(game.grid, picture);
  drawGround(svg, game.grid);
  drawWalls(svg, game.grid);
  drawSpam(svg, game.grid);
  drawAnimation(svg, timeline, () => {
    drawStillAndMoving(
      svg,
      () => drawSummary(svg, game),
      () => {
        drawPassingSpam(svg, game, timeline);
        drawMovingDesc(svg, game, timeline);
      },
    );
  });
  return svg.finish();
}

function drawPassingSpam(svg: SvgWriter, { grid, spam }: Recording, timeline: Timeline): void {
  svg.group(`fill="${SPAM_COLOR}" ${stroke(SPAM_EDGE, 0.08)}`, () => {
    for (const { square, from, until } of spam) {
      const { x, y } = grid.pointAt(square);
      svg.add(`<circle cx="${x}" cy="${y}" r=".25">${timeline.show(from, until)}</circle>`);
    }
  });
}

function drawSummary(svg: SvgWriter, { grid, stretches, spam, body }: Recording): void {
  const trail = stretches.flatMap(({ track }, at) => [
    ...line(grid, at === 0 ? track : track.slice(-stretches[at].ate.length - 1)),
  ]);
  svg.path(trail, stroke(TRAIL_COLOR, 0.2));
  svg.group(stroke(SPAM_EDGE, 0.08), () => {
    for (const { square, until } of spam) {
      const { x, y } = grid.pointAt(square);
      const look =
        until === undefined ? `r=".25" fill="${SPAM_COLOR}"` : `r=".17" fill="${GROUND}"`;
      svg.add(`<circle cx="${x}" cy="${y}" ${look}/>`);
    }
  });
  drawBody(svg, grid, body);
}
