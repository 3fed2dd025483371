import {
  aStarSearch,
  breadthFirstSearch,
  Desc,
  DescWorld,
  findPath,
  findReposition,
  Grid,
  parseLevel,
  pathProblem,
  repositionProblem,
  Square,
} from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boards, grids, pointsOn } from '../support/arbitraries.js';
import { at, descOf, expectRefusal, gridOf } from '../support/helpers.js';
import {
  afterMove,
  allPoints,
  distances,
  fewestRepositioningMoves,
  key,
  legalMoves,
  spamOn,
  squareAt,
} from '../support/model.js';
import { SEARCHES, SHORTEST_SEARCHES } from '../support/searches.js';

const stepsOf = (path) => path && path.length - 1;

describe('pathProblem', () => {
  it('steps up, right, down and left, around walls and blocked squares', () => {
    const { grid } = parseLevel(`
      ...
      ...
      #..
    `);
    const { successors, estimate } = pathProblem(grid, at(0, 0), at(2, 2), { blocked: [at(0, 0)] });
    expect(successors(at(1, 1))).toEqual([at(1, 0), at(2, 1), at(1, 2), at(0, 1)]);
    expect(successors(at(0, 1))).toEqual([at(1, 1)]);
    expect(estimate(at(0, 1))).toBe(3);
  });

  it('leads A* straight across an open field, where BFS visits every square', () => {
    const problem = pathProblem(new Grid(20, 20), at(0, 0), at(19, 19));
    expect([aStarSearch(problem).visited, breadthFirstSearch(problem).visited]).toEqual([39, 400]);
  });

  it('is not changed by later edits, and sees through the DESC', () => {
    const world = new DescWorld('.>@.$');
    const problem = pathProblem(world.grid, at(0, 0), (_, square) => square === Square.Spam);
    world.addWall(at(3, 0));
    world.clearSquare(at(4, 0));
    expect(breadthFirstSearch(problem).path).toHaveLength(5);
  });

  it("asks findPath's question", () => {
    const questions = grids({ most: 7 }).chain((rows) => {
      const some = fc.array(pointsOn(rows), { maxLength: 3 });
      return fc.tuple(fc.constant(rows), some, fc.option(some), some);
    });
    fc.assert(
      fc.property(questions, ([rows, from, goals, blocked]) => {
        const to = goals ?? ((_, square) => square === Square.Spam);
        const question = [gridOf(rows), from, to, { blocked }];
        const steps = distances(rows, from, blocked);
        const reached = (goals ?? spamOn(rows)).flatMap((goal) => steps.get(key(goal)) ?? []);
        const fewest = reached.length > 0 ? Math.min(...reached) : undefined;
        expect(stepsOf(findPath(...question))).toBe(fewest);
        for (const search of SEARCHES) {
          const { outcome, path } = search(pathProblem(...question));
          expect(outcome).toBe(fewest === undefined ? 'impossible' : 'found');
          if (SHORTEST_SEARCHES.includes(search)) expect(stepsOf(path)).toBe(fewest);
        }
      }),
    );
  });

  it('estimates the Manhattan distance to the nearest goal off the walls, among few or many', () => {
    fc.assert(
      fc.property(grids({ least: 10, most: 16, spam: [0.05, 0.7] }), (rows) => {
        const named = allPoints(rows).filter((point) => squareAt(rows, point) !== '.');
        const { estimate } = pathProblem(gridOf(rows), [], named);
        const goals = spamOn(rows);
        const nearest = ({ x, y }) =>
          goals.length && Math.min(...goals.map((to) => Math.abs(to.x - x) + Math.abs(to.y - y)));
        expect(allPoints(rows).map(estimate)).toEqual(allPoints(rows).map(nearest));
      }),
      { numRuns: 30 },
    );
  });

  it('estimates from every side of a block of many goals', () => {
    const goals = allPoints(Array(9).fill('.........')).map(({ x, y }) => at(x + 1, y + 1));
    const { estimate } = pathProblem(new Grid(12, 12), [], goals);
    expect([at(0, 0), at(11, 0), at(0, 11), at(11, 11)].map(estimate)).toEqual([2, 3, 3, 4]);
    const below = pathProblem(new Grid(1, 70), [], Array(65).fill(at(0, 69)));
    expect(below.estimate(at(0, 0))).toBe(69);
  });

  it('refuses points off the grid, and more starts than a search takes', () => {
    const grid = new Grid(2, 1);
    expectRefusal(() => pathProblem(grid, Array(2 ** 20 + 1).fill(at(0, 0)), []), 'too-large');
    expectRefusal(() => pathProblem(grid, at(2, 0), at(0, 0)), 'out-of-bounds', /from/);
    expectRefusal(() => pathProblem(grid, at(0, 0)), 'bad-argument', /to/);
    expectRefusal(() => pathProblem(grid, [], [], { blocked: [at(0, 1)] }), 'out-of-bounds');
    expectRefusal(() => pathProblem(grid, [], []).key(at(-1, 0)), 'out-of-bounds', /state/);
  });
});

describe('repositionProblem', () => {
  it('slides the body along until a head is beside the gap', () => {
    const { grid, desc } = new DescWorld(`
      ..#$#..
      ..>>>@.
    `);
    const { path } = breadthFirstSearch(repositionProblem(grid, desc));
    expect(path.map((body) => body.map(key).join(' '))).toEqual([
      '5,1 4,1 3,1 2,1',
      '5,0 5,1 4,1 3,1',
    ]);
  });

  it('drops spam under the body, and leaves the grid as it was', () => {
    const { grid } = parseLevel('.$.');
    const problem = repositionProblem(grid, new Desc([at(0, 0), at(1, 0)]));
    expect([breadthFirstSearch(problem).outcome, `${grid}`]).toEqual(['impossible', '.$.']);
  });

  it("has the model's moves, less those that eat, and a key for each shape", () => {
    const shapes = new Map();
    fc.assert(
      fc.property(boards({ least: 4, most: 4, longest: 6 }), (board) => {
        const problem = repositionProblem(gridOf(board.rows), descOf(board));
        const bodies = legalMoves(board).map((move) => afterMove(board, move).body);
        const next = problem.successors(problem.starts[0]);
        expect(next).toEqual(bodies.filter(({ length }) => length === board.body.length));
        for (const body of next) {
          expect(shapes.get(problem.key(body)) ?? body).toEqual(body);
          shapes.set(problem.key(body), body);
        }
      }),
    );
  });

  it("asks findReposition's question", () => {
    const seen = new Set();
    const tight = boards({ least: 3, most: 5, shortest: 7, longest: 14, spam: [0.15] });
    fc.assert(
      fc.property(tight, (board) => {
        fc.pre(spamOn(board.rows).length > 0);
        const fewest = fewestRepositioningMoves(board);
        const question = [gridOf(board.rows), descOf(board)];
        const tuned = findReposition(...question);
        seen.add(fewest);
        for (const search of SEARCHES) {
          const { outcome, path } = search(repositionProblem(...question));
          expect(outcome).toBe(tuned.outcome);
          if (!SHORTEST_SEARCHES.includes(search)) continue;
          expect([stepsOf(path), tuned.moves?.length]).toEqual([fewest, fewest]);
        }
      }),
    );
    expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2, 3, undefined]));
  });
});
