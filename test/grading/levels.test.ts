// The fixed levels give full marks to right answers and less to wrong ones, however ties are broken.
import { readFileSync } from 'node:fs';
import { bestMoves, DescWorld, findReposition } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { readLevels } from '../../examples/grading/level-files.mjs';
import { startReferee } from '../../examples/grading/referee.mjs';
import { BASIC_MISTAKES, EXTRA_MISTAKES, RIGHT_BASIC, RIGHT_EXTRA } from './desc-students.mjs';
import { MAZE_MISTAKES, RIGHT_MAZE } from './maze-students.mjs';
import { DESC_ORDERS, MAZE_ORDERS, runStudent } from './students.mjs';

const levels = readLevels({ extraCredit: true });
const extraLevels = levels.filter(({ isExtra }) => isExtra);
const mazes = readLevels({ levels: ['examples/exercise/mazes'] });

/** Many orders of ties give the same output, which is judged once. */
const verdicts = new Map();
function verdictOf(student, level, order, extraCredit) {
  const { output, fault } = runStudent(student, level.text, order);
  const key = [level.text, output, fault, extraCredit].join();
  if (!verdicts.has(key)) {
    const referee = startReferee(level, { extraCredit });
    referee.hear(output);
    verdicts.set(key, referee.end(fault).verdict);
  }
  return verdicts.get(key);
}

describe.each([
  ['the basic mark', levels, DESC_ORDERS, RIGHT_BASIC, BASIC_MISTAKES, false],
  ['the extra mark', extraLevels, DESC_ORDERS, RIGHT_EXTRA, EXTRA_MISTAKES, true],
  ['the mark for mazes', mazes, MAZE_ORDERS, RIGHT_MAZE, MAZE_MISTAKES, false],
])('%s', (_, set, orders, answers, mistakes, extraCredit) => {
  // The first answer plays every order. The others share the orders among them.
  it.each(Object.keys(answers).map((name, at) => [name, at]))('is full for %s', (name, at) => {
    for (const order of orders.filter((_, index) => at === 0 || index % 7 === at)) {
      const isLost = (level) => verdictOf(answers[name], level, order, extraCredit) !== 'right';
      expect(set.filter(isLost).map((level) => level.name)).toEqual([]);
    }
  });

  it.each(Object.entries(mistakes))('is less for a student who %s', (_, student) => {
    // To save time, the level that caught one order is tried first on the next.
    let last = set[0];
    for (const order of orders) {
      last = [last, ...set].find(
        (level) => verdictOf(student, level, order, extraCredit) === 'wrong',
      );
      expect(last, `${order}`).toBeDefined();
    }
  });
});

it('needs repositioning on the same levels in every right game, and never more than 7 moves', () => {
  for (const level of levels) {
    const world = new DescWorld(level.world, { history: true });
    const seen = new Set();
    const explore = (hasRepositioned) => {
      if (seen.size === seen.add(`${world} ${hasRepositioned}`).size) return;
      const isStuck = bestMoves(world.grid, world.desc).length === 0;
      const moves = bestMoves(world.grid, world.desc, { reposition: true });
      if (moves.length === 0) expect(hasRepositioned, level.name).toBe(level.isExtra);
      else if (isStuck) expect(findReposition(world.grid, world.desc).moves.length).toBeLessThan(8);
      for (const move of moves) {
        world.move(move);
        explore(hasRepositioned || isStuck);
        world.undo();
      }
    };
    explore(false);
  }
});

it('has as many levels as the manual says, which start as the handout says', () => {
  expect([levels.length, extraLevels.length, mazes.length]).toEqual([40, 15, 24]);
  for (const { text } of levels) expect(text).toMatch(/^>@[.#$\n]+$/);
});

it.each([
  ['starter', (text) => ({ world: new DescWorld(text) })],
  ['maze-starter', (text) => mazes.find((maze) => maze.text.trim() === text)],
])('has a %s whose sample output is right for its sample level', (name, levelOf) => {
  const handout = readFileSync(`examples/exercise/${name}.mjs`, 'utf8');
  const level = levelOf(handout.match(/(?<=^\/\/ {5})[>@.#$SF]{4}/gm).join('\n'));
  const referee = startReferee(level, { extraCredit: true });
  referee.hear(handout.match(/above is (\w+)/)[1]);
  expect(referee.end().verdict).toBe('right');
});
