import fc from 'fast-check';
import { ALL_MOVES, allPoints, around, covers, STEPS, withSquare } from './model.js';

/**
 * A function that gives numbers from 0 up to 1. fast-check's own lists favor the short and the
 * plain.
 */
export const dice = fc.noBias(fc.integer()).map((seed) => () => {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
});

const upTo = (min, max) => fc.noBias(fc.integer({ min, max }));

export function grids({
  least = 1,
  most = 10,
  walls = [0, 0.15, 0.35],
  spam = [0.02, 0.1, 0.4],
} = {}) {
  const shares = [fc.constantFrom(...walls), fc.constantFrom(...spam)];
  return fc
    .tuple(upTo(least, most), upTo(least, most), ...shares, dice)
    .map(([width, height, wallShare, spamShare, newDie]) => {
      const roll = newDie();
      const square = () => (roll() < wallShare ? '#' : roll() < spamShare ? '$' : '.');
      return Array.from({ length: height }, () => Array.from({ length: width }, square).join(''));
    });
}

/** A grid with a body of any shape, which has replaced whatever was under it. */
export function boards({ shortest = 2, longest = 25, ...options } = {}) {
  const parts = [
    grids({ least: 2, ...options }),
    upTo(shortest, longest),
    fc.constantFrom('front', 'back'),
    dice,
  ];
  return fc.tuple(...parts).map(([rows, length, dominant, newDie]) => {
    const roll = newDie();
    const pick = (items) => items[Math.floor(roll() * items.length)];
    const body = [pick(allPoints(rows))];
    for (let tries = 0; tries < 2 * length && body.length < length; tries++) {
      const next = pick(
        around(body.at(-1)).filter((cell) => rows[cell.y]?.[cell.x] && !covers({ body }, cell)),
      );
      if (next === undefined) body.reverse();
      else body.push(next);
    }
    return {
      rows: body.reduce((cleared, cell) => withSquare(cleared, cell, '.'), rows),
      body,
      dominant,
    };
  });
}

export const pointsOn = (rows) => fc.constantFrom(...allPoints(rows));

const nearbyPoints = fc.record({ x: upTo(-1, 7), y: upTo(-1, 7) });

/** Calls on a world, as [method, argument]. */
export function commands(maxLength = 60) {
  const command = fc.oneof(
    { weight: 8, arbitrary: fc.constant(['step']) },
    fc.tuple(fc.constant('nudge'), fc.constantFrom(...Object.keys(STEPS))),
    fc.tuple(fc.constant('move'), fc.constantFrom(...ALL_MOVES)),
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constantFrom('addSpam', 'addWall', 'clearSquare'), nearbyPoints),
    },
  );
  return fc.array(command, { maxLength, size: 'max' });
}

export const policyNames = fc.constantFrom('greedy', 'reposition', 'planner');
