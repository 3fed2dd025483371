import {
  animateSearch,
  breadthFirstSearch,
  depthLimitedSearch,
  distanceMap,
  Grid,
  iterativeDeepeningSearch,
  MazeMaker,
  parseLevel,
  pathProblem,
  randomMaze,
  renderSvg,
} from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { grids, pointsOn } from '../support/arbitraries.js';
import { at, expectRefusal, gridOf } from '../support/helpers.js';
import { key } from '../support/model.js';
import { SEARCHES, traced } from '../support/searches.js';
import { parseSvg, searchAfter, searchShown, shapesAt, squaresOf } from '../support/svg-model.js';

const solve = (search, { grid, start, finish }, budget) =>
  traced(search, pathProblem(grid, start, finish), { budget });
const still = (level, options) => shapesAt(parseSvg(renderSvg(level, options)));
const pathsIn = (shapes) => shapes.filter(({ stroke }) => stroke === '#d1352b');

const searches = grids({ most: 6 })
  .chain((rows) =>
    fc.tuple(
      fc.constant(gridOf(rows)),
      pointsOn(rows),
      pointsOn(rows),
      fc.constantFrom(...SEARCHES),
    ),
  )
  .map(([grid, start, finish, search]) => ({
    grid,
    ...solve(search, { grid, start, finish }, 50),
  }));

function expectToShow(shapes, visits) {
  const [shown, wanted] = [searchShown(shapes), searchAfter(visits)];
  expect(Object.keys(shown.colors).sort()).toEqual(Object.keys(wanted.depths).sort());
  expect([...shown.frontier].sort()).toEqual([...wanted.frontier].sort());
}

describe('a still of a search', () => {
  const level = parseLevel(`
    S..F
    .#..
  `);

  it('shades the visited squares, and marks the frontier', () => {
    const { visits } = solve(breadthFirstSearch, level, 3);
    const { colors, frontier } = searchShown(still(level, { visits }));
    expect([Object.keys(colors).sort(), [...frontier]]).toEqual([['0,0', '0,1', '1,0'], ['2,0']]);
  });

  it('takes bare points, or visits with only a state, and shades the later ones deeper', () => {
    const points = [at(0, 0), at(1, 0), at(2, 0)];
    const { colors, frontier } = searchShown(still(level, { visits: points }));
    expect([colors['0,0'] < colors['1,0'], colors['1,0'] < colors['2,0']]).toEqual([true, true]);
    expect([Object.keys(colors), [...frontier]]).toEqual([points.map(key), []]);
    const visits = points.map((state) => ({ state }));
    expect(renderSvg(level, { visits })).toBe(renderSvg(level, { visits: points }));
    expect(animateSearch(level, visits)).toBe(animateSearch(level, points));
  });

  it('forgets the frontier of a round that was cut short', () => {
    const visits = [1, 2].map((limit) => ({
      state: at(0, 0),
      depth: 0,
      added: [at(limit, 0)],
      limit,
    }));
    expect(searchShown(still(level, { visits })).frontier).toEqual(new Set(['2,0']));
  });

  it('joins the diagonal steps of a path', () => {
    const path = [at(0, 0), at(1, 1), at(2, 1), at(3, 1), at(0, 1)];
    expect(pathsIn(still(level, { path }))[0].d).toBe('M0 0L1 1H3M0 1h.01');
  });

  it('gives a depth one shade, however far the search has gone, and the nearest a plain one', () => {
    const maze = randomMaze({ width: 15, height: 9 });
    const { visits } = solve(breadthFirstSearch, maze);
    const colorsOf = (options) => searchShown(still(maze, options)).colors;
    const distances = distanceMap(maze.grid, maze.start);
    const whole = colorsOf({ distances });
    for (const count of [1, 5, 20]) {
      expect(whole).toMatchObject(colorsOf({ visits: visits.slice(0, count) }));
      expect(whole).toMatchObject(
        colorsOf({ distances: distances.map((n) => (n < count ? n : -1)) }),
      );
    }
    const opacities = visits.map(({ state }) => Number(whole[key(state)]));
    expect(opacities).toEqual(opacities.toSorted());
    expect(opacities[0]).toBeGreaterThanOrEqual(0.25);
    expect(new Set(opacities).size).toBeGreaterThan(8);
  });

  it('shows just what the last round has visited and added', () => {
    fc.assert(
      fc.property(searches, ({ grid, visits }) => expectToShow(still(grid, { visits }), visits)),
      { numRuns: 150 },
    );
  });

  it.each([
    [{ visits: 3 }, 'bad-argument', /visits must be an array/],
    [{ visits: [at(2, 0)] }, 'out-of-bounds', /a visit/],
    [{ visits: [{ row: 0, column: 0 }] }, 'bad-argument', /a visit.*x/],
    [{ visits: [[0, 0]] }, 'bad-argument', /a visit.*\{ x/],
    [{ visits: [{ state: at(0, 0), added: 1 }] }, 'bad-argument', /added/],
    [{ visits: [{ state: at(0, 0), depth: -1, added: [] }] }, 'bad-argument', /depth/],
    [{ visits: [{ state: [at(0, 0)], depth: 0, added: [] }] }, 'bad-argument', /state/],
    [{ visits: [{ state: at(0, 0), depth: 0, added: [at(2, 0)] }] }, 'out-of-bounds', /added/],
    [{ labels: 1 }, 'bad-argument', /labels/],
  ])('refuses %j', (options, code, words) => {
    expectRefusal(() => renderSvg('..', options), code, words);
  });

  it('refuses too many labels or visits', () => {
    const grid = new Grid(1025, 1024);
    const distances = new Int32Array(1025 * 1024);
    expectRefusal(() => renderSvg(grid, { distances, labels: true }), 'too-large', /labels/);
    const visits = [{ state: at(0, 0), depth: 0, added: Array(2 ** 22) }];
    expectRefusal(() => renderSvg('..', { visits }), 'too-large', /visited and added/);
  });

  it('draws a grid full of spam in a few characters a square', () => {
    const grid = Grid.fromBytes(256, 256, new Uint8Array(2 ** 16).fill(2));
    const svg = renderSvg(grid);
    expect(svg.length).toBeLessThan(15 * 2 ** 16);
    expect(svg.match(/h1/g)).toHaveLength(2 * 2 ** 16);
  });
});

describe('animateSearch', () => {
  it('visits a square a step, then shows the path, and starts again', () => {
    const level = parseLevel('S..F');
    const { visits, path } = solve(breadthFirstSearch, level);
    const svg = parseSvg(animateSearch(level, visits, { path, stepsPerSecond: 1 }));
    const row = (seconds) => {
      const { colors, frontier } = searchShown(shapesAt(svg, seconds));
      return path
        .map(key)
        .map((square) => (frontier.has(square) ? 'o' : colors[square] ? '#' : '.'))
        .join('');
    };
    expect([0.5, 1.5, 2.5, 3.5, 6.5, 7.5].map(row)).toEqual([
      '#o..',
      '##o.',
      '###o',
      '####',
      '####',
      '#o..',
    ]);
    expect(shapesAt(svg, 2.5).find(({ translate }) => translate).translate).toBe('2 0');
    expect(pathsIn(shapesAt(svg, 3.9))).toEqual([]);
    const [line] = pathsIn(shapesAt(svg, 5));
    expect([squaresOf(line), line['stroke-dashoffset']]).toEqual([path.map(key), '0']);
    expect(Number(line['stroke-dasharray'])).toBeGreaterThanOrEqual(3);
  });

  it('paints squares of one depth alike, and deeper ones darker', () => {
    const { visits } = traced(breadthFirstSearch, pathProblem(new Grid(5, 1), at(2, 0), []));
    const svg = animateSearch('.....', visits);
    const { colors } = searchShown(shapesAt(parseSvg(svg), 1));
    const [farLeft, left, middle, right, farRight] = [0, 1, 2, 3, 4].map((x) => colors[`${x},0`]);
    expect([left, farLeft]).toEqual([right, farRight]);
    expect([middle > left, left > farLeft]).toEqual([true, true]);
  });

  it('shows at each frame the visits so far, and as its still all of them', () => {
    fc.assert(
      fc.property(searches, fc.constantFrom(1, 3), ({ grid, visits, path }, perFrame) => {
        const stepsPerSecond = 25 * perFrame;
        const svg = parseSvg(animateSearch(grid, visits, { path, stepsPerSecond }));
        for (let step = 0; step < visits.length; step += perFrame) {
          const shapes = shapesAt(svg, (step + 0.5) / stepsPerSecond);
          expectToShow(shapes, visits.slice(0, step + perFrame));
        }
        expectToShow(shapesAt(svg), visits);
        expect(pathsIn(shapesAt(svg))).toHaveLength(path ? 1 : 0);
      }),
      { numRuns: 60 },
    );
  });

  it('draws BFS on 50×30 in under 200 KB and 15 seconds, with the walls once and no script', () => {
    for (const maze of [randomMaze(), randomMaze({ loops: 1, seed: 1 }), new MazeMaker()]) {
      const { visits, path } = solve(breadthFirstSearch, maze);
      const svg = animateSearch(maze, visits, { path, title: '<script>' });
      expect(svg.length).toBeLessThan(200_000);
      expect(new Set(svg.match(/dur=".*?"/g))).toEqual(new Set(['dur="15s"']));
      expect(svg.match(/#36445c|<script|<title>.*/g)).toEqual([
        '<title>&lt;script&gt;</title>',
        '#36445c',
      ]);
    }
  });

  it('shows the limit of each round below the grid, and the last one in its still', () => {
    const level = parseLevel('S.F');
    const { visits } = solve(iterativeDeepeningSearch, level);
    const svg = parseSvg(animateSearch(level, visits, { stepsPerSecond: 1 }));
    const textAt = (seconds) =>
      shapesAt(svg, seconds).flatMap(({ name, text }) => (name === 'text' ? text : []));
    expect([0.5, 1.5, 2.5, 3.5, 7, undefined].flatMap(textAt)).toEqual(
      [0, 1, 1, 2, 2, 2].map((limit) => `limit ${limit}`),
    );
    expect(svg.viewBox).toBe('-.5 -.5 3 2');
    expect(animateSearch(level, solve(breadthFirstSearch, level).visits)).not.toContain('limit');
  });

  it('has no caption for a limit of Infinity', () => {
    const level = parseLevel('S.F');
    const search = (problem, options) => depthLimitedSearch(problem, Infinity, options);
    const svg = animateSearch(level, solve(search, level).visits);
    expect(svg).not.toContain('<text');
    expect(parseSvg(svg).viewBox).toBe('-.5 -.5 3 1');
  });

  it('has at most 5,000 frames, however slow', () => {
    const level = { grid: new Grid(12, 12), start: at(0, 0), finish: [] };
    const { visits } = solve(iterativeDeepeningSearch, level, 5001);
    const svg = animateSearch(level.grid, visits, { stepsPerSecond: 1 });
    expect([visits.length, svg.match(/<animate /g).length < 2600]).toEqual([5001, true]);
  });

  it.each([0, -1, Number.NaN, Infinity, '8'])('refuses a speed of %s', (stepsPerSecond) => {
    expectRefusal(
      () => animateSearch('..', [], { stepsPerSecond }),
      'bad-argument',
      /stepsPerSecond/,
    );
  });
});
