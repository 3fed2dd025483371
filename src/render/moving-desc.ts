import { HEADS, type Head } from '../board/move.js';
import type { PaddedGrid } from '../board/padded-grid.js';
import { BODY_COLOR, BODY_WIDTH, facing, headMarkup, stroke } from './layers.js';
import { line } from './path-data.js';
import type { Recording, Stretch } from './record-game.js';
import type { SvgWriter } from './svg-writer.js';
import type { Keyframe, Timeline } from './timeline.js';

// The moving body is drawn as one dash of a dashed line. The line is a track: all the squares that
// the body passes while one head leads. Sliding the dash along the track moves the body. So a move
// adds only a few characters to the file, however long the body is.
//
//     track      0 1 2 3 4 5
//     at first   o=o=@ . $ .      the dash starts at 0, and is 2 long
//     a move     . o=o=@ $ .      it starts at 1
//     a meal     . o=o=o=@ .      it is 3 long

/** Where on a stretch's track the two ends of the body are, after `step` moves of the game. */
interface Pose {
  readonly step: number;
  readonly stretch: Stretch;
  readonly tail: number;
  readonly lead: number;
}

export function drawMovingDesc(svg: SvgWriter, game: Recording, timeline: Timeline): void {
  const { grid, stretches } = game;
  const poses = stretches.flatMap(posesOf);
  const tracks = stretches.map(
    ({ from, track }): Keyframe => [from, [...line(grid, track)].join('')],
  );
  // The gap after the dash is longer than any track, so a second dash never shows.
  const gap = game.body.length + game.steps;
  const lengths = corners(poses, ({ tail, lead }) => [lead - tail, gap]);
  const starts = corners(poses, ({ tail }) => [-tail]);
  svg.add(`<path ${stroke(BODY_COLOR, BODY_WIDTH)}>`);
  svg.add(timeline.jump('d', tracks));
  svg.add(timeline.glide('stroke-dasharray', lengths));
  svg.add(timeline.glide('stroke-dashoffset', starts));
  svg.add('</path>');
  for (const head of HEADS) drawMovingHead(svg, grid, head, poses, timeline);
}

function posesOf(stretch: Stretch): Pose[] {
  const { from, track, ate } = stretch;
  const poses = [{ step: from, stretch, tail: 0, lead: track.length - ate.length - 1 }];
  for (const grows of ate) {
    const { step, tail, lead } = poses[poses.length - 1];
    poses.push({ step: step + 1, stretch, tail: grows ? tail : tail + 1, lead: lead + 1 });
  }
  return poses;
}

function drawMovingHead(
  svg: SvgWriter,
  grid: PaddedGrid,
  head: Head,
  poses: readonly Pose[],
  timeline: Timeline,
): void {
  const places = corners(poses, ({ stretch, tail, lead }) => {
    const { x, y } = grid.pointAt(stretch.track[stretch.head === head ? lead : tail]);
    return [x, y];
  });
  const turns = poses.map(({ step, stretch, tail, lead }): Keyframe => {
    const { track } = stretch;
    if (stretch.head !== head) return [step, facing(grid, track[tail], track[tail + 1])];
    // The leading head turns as it sets off for the next square.
    const next = Math.min(lead + 1, track.length - 1);
    return [step, facing(grid, track[next], track[next - 1])];
  });
  svg.group('', () => {
    svg.add(timeline.glide('translate', places));
    svg.add(`<g>${timeline.jump('rotate', turns)}${headMarkup(head)}</g>`);
  });
}

/**
 * Makes keyframes for an attribute, whose value in each pose is given by `numbersOf`. It keeps only
 * the poses where the value changes course. Of x = 3, 4, 5, 5 it leaves out the 4, since gliding
 * from 3 to 5 passes through 4 anyway.
 */
function corners(poses: readonly Pose[], numbersOf: (pose: Pose) => number[]): Keyframe[] {
  // A stretch ends at the same step as the next one begins. If both poses look the same, keep one.
  const all = poses
    .map((pose) => ({ step: pose.step, numbers: numbersOf(pose) }))
    .filter(({ step, numbers }, at, list) => {
      return step !== list[at - 1]?.step || `${numbers}` !== `${list[at - 1].numbers}`;
    });
  return all
    .filter(({ numbers }, at) => {
      const [before, after] = [all[at - 1], all[at + 1]];
      if (!before || !after || after.step - before.step !== 2) return true;
      return numbers.some((number, i) => 2 * number !== before.numbers[i] + after.numbers[i]);
    })
    .map(({ step, numbers }) => [step, numbers.join(' ')]);
}
