// The rules of grading, and the model answers.
import { spawnSync } from 'node:child_process';
import { DescWorld, findReposition, formatMoves, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeDesc } from '../examples/grading/grade.mjs';
import { readLevels } from '../examples/grading/level-files.mjs';
import { startReferee } from '../examples/grading/referee.mjs';
import { boards } from './support/arbitraries.js';
import { worldOf } from './support/helpers.js';
import {
  ALL_MOVES,
  afterMove,
  fewestRepositioningMoves,
  isLegal,
  nearest,
  spamOn,
} from './support/model.js';

function grade(level, pieces, options = {}) {
  const referee = startReferee(level, options);
  for (const text of [pieces].flat()) referee.hear(text);
  return referee.end(options.fault);
}
const desc = (level) => ({ world: new DescWorld(level) });

it.each([
  ['model-answer.mjs', 'levels', /labyrinth|out-of-reach/, false],
  ['exercise/extra-credit-answer.mjs', 'levels', /^(38|39|40)/, true],
  ['exercise/maze-answer.mjs', 'mazes', /maze-maker|shut-in/, false],
])('has a right %s', (answer, folder, names, extraCredit) => {
  const levels = readLevels({ levels: [`examples/exercise/${folder}`] });
  const verdicts = levels
    .filter(({ name }) => names.test(name))
    .map((level) => {
      const options = { input: level.text, encoding: 'utf8' };
      const { stdout, stderr } = spawnSync(process.execPath, [`examples/${answer}`], options);
      return grade(level, stdout, { extraCredit, fault: stderr }).verdict;
    });
  expect(new Set(verdicts)).toEqual(new Set(['right']));
});

describe("the DESC's judge", () => {
  it('accepts a first move just where the model does', () => {
    const tight = boards({ least: 3, most: 4, shortest: 4, longest: 10, spam: [0.15] });
    fc.assert(
      fc.property(tight, (board) => {
        const fewest = spamOn(board.rows).length > 0 ? fewestRepositioningMoves(board) : undefined;
        fc.pre(fewest !== undefined);
        const isRight = (move) =>
          fewest === 0
            ? nearest(board).moves.includes(move)
            : isLegal(board, move) && fewestRepositioningMoves(afterMove(board, move)) < fewest;
        const accepted = (move) =>
          grade({ world: worldOf(board) }, formatMoves([move]), { extraCredit: true }).when !==
          'At move 1';
        expect(ALL_MOVES.filter(accepted)).toEqual(ALL_MOVES.filter(isRight));
      }),
      { numRuns: 60 },
    );
  });

  it.each([
    ['R', 'it stops too early'],
    ['U', "U (front up) is blocked by the grid's edge"],
    ['D', 'D (front down) is blocked by a wall'],
    ['L', 'L (front left) is blocked by its own body'],
    ['dr', 'd (back down) is legal, but begins no shortest path to spam, which has length 2'],
  ])('marks %s wrong: %s', (moves, reason) => {
    const result = grade(desc('>>@.$\n..#..'), moves);
    expect(result).toMatchObject({ verdict: 'wrong', reason, advice: 'R (front right)' });
    expect(result.board).toBe(moves === 'R' ? '.>>@$\n..#..' : '>>@.$\n..#..');
  });

  it.each([
    ['>@$.#$', 'R', 'right', 'right'],
    ['>@$.#$', 'RR', 'wrong', 'right'],
    ['>@$.#$', 'RU', 'wrong', 'wrong'],
    ['>@$.', 'RR', 'wrong', 'wrong'],
    ['>@#$', '', 'not judged', 'not judged'],
  ])('on %s marks "%s" %s for the extra credit, and %s without', (level, moves, verdict, basic) => {
    expect(grade(desc(level), moves, { extraCredit: true })).toMatchObject({ verdict, basic });
  });

  it('gives the same result however the output is buffered', () => {
    expect(grade(desc('>@.$'), [...'RRDone\n'])).toEqual(grade(desc('>@.$'), 'RRDone\n'));
  });

  it('does not judge where its own search gives up', () => {
    const world = new DescWorld('#...>v..\n.>v.^>@.\nv^>>^#.#\n>^.#..#.\n....#..$');
    const { visited } = findReposition(world.grid, world.desc);
    const verdictOfSilence = (budget) => {
      const judge = judgeDesc(world, { extraCredit: true, budget });
      return (judge.next().value ?? judge.next({}).value).verdict;
    };
    expect([visited - 1, visited].map(verdictOfSilence)).toEqual(['not judged', 'wrong']);
  });
});

it.each([
  ['', 'it gives neither a path nor "no path"'],
  ['no path', 'it says no path, but there is one of length 4'],
  ['U', 'move 1, up to (0, -1), leaves the grid'],
  ['RR', 'move 1, right to (1, 0), is blocked by a wall'],
  ['DRR', 'its path ends on (2, 1), which is not the finish'],
  ['DUDRRU', 'its path has length 6, but the shortest has length 4'],
  ['DRRU\n4', 'it printed "4". Print only URDL, or no path; debug on standard error'],
  ['DU'.repeat(9), 'it makes more moves than the maze has squares'],
])('marks %j wrong in a maze: %s', (answer, reason) => {
  const result = grade({ maze: parseLevel('S#F\n...') }, answer);
  expect(result).toMatchObject({ verdict: 'wrong', reason, advice: 'DRRU' });
});
