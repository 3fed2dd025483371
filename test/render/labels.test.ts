import {
  animateSearch,
  aStarSearch,
  breadthFirstSearch,
  Grid,
  parseLevel,
  pathProblem,
  renderSvg,
} from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { grids, pointsOn } from '../support/arbitraries.js';
import { at, expectRefusal, gridOf } from '../support/helpers.js';
import { key } from '../support/model.js';
import { SEARCHES, traced } from '../support/searches.js';
import { labelsShown, parseSvg, shapesAt, squaresOf } from '../support/svg-model.js';

const still = (level, options) => shapesAt(parseSvg(renderSvg(level, options)));
const labelsOn = (level, options) => labelsShown(still(level, options));

describe('labels', () => {
  const level = parseLevel('S..F\n.#..');
  const problem = pathProblem(level.grid, level.start, level.finish);

  it('are depths, on the visited squares alone', () => {
    const { visits } = traced(breadthFirstSearch, problem, { budget: 3 });
    expect(labelsOn(level, { visits, labels: true })).toEqual({
      '0,0': '0',
      '1,0': '1',
      '0,1': '1',
    });
    expect(labelsOn(level, { visits })).toEqual({});
  });

  it('are distances where there is no visit, and the order of visits that have no depth', () => {
    const options = { distances: Int32Array.of(7, -1, 1234), labels: true };
    expect(labelsOn('...', options)).toEqual({ '0,0': '7', '2,0': '1234' });
    const visits = [at(1, 0), at(0, 0)];
    expect(labelsOn('...', { ...options, visits })).toEqual({
      '0,0': '2',
      '1,0': '1',
      '2,0': '1234',
    });
  });

  it.each([
    ['cost', '011'],
    ['estimate', '324'],
    ['total', '335'],
  ])('show the %s, on the frontier too', (labels, [start, right, below]) => {
    const { visits } = traced(aStarSearch, problem, { budget: 1, measure: true });
    expect(labelsOn(level, { visits, labels })).toEqual({
      '0,0': start,
      '1,0': right,
      '0,1': below,
    });
  });

  it('show the latest score of each square, in every frame and in both stills', () => {
    const scoreOf = { cost: (s) => s.cost, total: (s) => s.cost + s.estimate };
    const questions = grids({ most: 5 }).chain((rows) =>
      fc.tuple(fc.constant(gridOf(rows)), pointsOn(rows), pointsOn(rows)),
    );
    const choices = [SEARCHES, Object.keys(scoreOf), [1, 3]].map((all) => fc.constantFrom(...all));
    fc.assert(
      fc.property(questions, ...choices, ([grid, from, to], search, labels, perFrame) => {
        const cost = (a, b) => 1 + ((3 * a.x + b.y) % 4);
        const muddy = { ...pathProblem(grid, from, to), cost };
        const { visits } = traced(search, muddy, { budget: 25, measure: true });
        const wanted = (some) =>
          Object.fromEntries(
            some
              .filter(({ limit }) => limit === some.at(-1).limit)
              .flatMap((visit) => [
                [visit.state, visit],
                ...visit.added.map((state, i) => [state, visit.addedScores[i]]),
              ])
              .map(([state, scores]) => [key(state), `${scoreOf[labels](scores)}`]),
          );
        const stepsPerSecond = 25 * perFrame;
        const svg = parseSvg(animateSearch(grid, visits, { labels, stepsPerSecond }));
        for (let step = 0; step < visits.length; step += perFrame) {
          const shapes = shapesAt(svg, (step + 0.5) / stepsPerSecond);
          expect(labelsShown(shapes)).toEqual(wanted(visits.slice(0, step + perFrame)));
        }
        expect(labelsShown(shapesAt(svg))).toEqual(wanted(visits));
        expect(labelsOn(grid, { visits, labels })).toEqual(wanted(visits));
      }),
      { numRuns: 40 },
    );
  });

  it('come from a function that is asked once about every square but the walls', () => {
    for (const draw of [renderSvg, (text, options) => animateSearch(text, [], options)]) {
      const answers = [Math.SQRT2, undefined, 1234.5, 0, Infinity, ''];
      const asked = [];
      const svg = draw('.#..\n$.#.', { labels: (point) => answers[asked.push(key(point)) - 1] });
      expect(asked).toEqual(['0,0', '2,0', '3,0', '0,1', '1,1', '3,1']);
      const wanted = { '0,0': '1.41', '3,0': '1235', '0,1': '0', '1,1': '∞' };
      expect(labelsShown(shapesAt(parseSvg(svg), 1))).toEqual(wanted);
    }
  });

  it('show a sign for a number that is not finite', () => {
    const labels = ({ x }) => [Number.NaN, -Infinity][x];
    const shown = labelsShown(shapesAt(parseSvg(renderSvg('..', { labels }))));
    expect(shown).toEqual({ '0,0': '?', '1,0': '-∞' });
  });

  it('stay text, whatever they hold', () => {
    expect(labelsOn('.', { labels: () => '</text><a href="x">&\0\ud800' })).toEqual({
      '0,0': '&lt;/text&gt;&lt;a href=&quot;x&quot;&gt;&amp;\ufffd\ufffd',
    });
  });

  it('stand on a disk, over the path, spam, a marker or the body', () => {
    const shapes = still('S.$>@F.', { path: [at(0, 0), at(1, 0)], labels: () => 1 });
    const lastOther = shapes.findLastIndex(({ name, cx }) => name !== 'text' && cx === undefined);
    expect(lastOther).toBeLessThan(shapes.findIndex(({ name }) => name === 'text'));
    const disks = shapes.filter(({ cx }) => cx).map(({ cx, r }) => (r > 1 ? cx / 100 : +cx));
    expect([...new Set(disks)].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('show a visit that strayed onto a wall', () => {
    const [disk, label] = still('.#', { visits: [at(1, 0)], labels: true }).slice(-2);
    expect([disk.cx, disk.fill, label.text]).toEqual(['100', '#fff', '1']);
  });

  it.each([
    [{ labels: 'f' }, 'bad-argument', /"total" or a function/],
    [{ labels: 'cost' }, 'bad-argument', /visits.*measure: true/],
    [{ labels: 'total', visits: [{ state: at(0, 0), cost: 1 }] }, 'bad-argument', /measure: true/],
    [{ labels: () => ({}) }, 'bad-argument', /result of labels/],
    [{ labels: () => '.'.repeat(2 ** 23 + 1) }, 'too-large', /characters of labels/],
    [{ terrain: 5 }, 'bad-argument', /terrain must be a function/],
    [{ terrain: () => Number.NaN }, 'bad-argument', /result of terrain/],
    [{ terrain: () => undefined }, 'bad-argument', /result of terrain/],
  ])('refuse %o', (options, code, words) => {
    expectRefusal(() => renderSvg('..', options), code, words);
  });
});

describe('terrain', () => {
  const isWave = ({ d }) => d?.includes('q');
  const wavesOn = (costs) => {
    const shapes = still(new Grid(costs.length, 1), { terrain: ({ x }) => costs[x] });
    const squares = shapes.filter(isWave).flatMap(squaresOf);
    return costs.map((_, x) => squares.filter((square) => square === `${x},0`).length);
  };

  it('is rougher on dearer squares, by rank', () => {
    expect(wavesOn([3, 1, 2, Infinity, 5, 1])).toEqual([2, 0, 1, 4, 3, 0]);
    expect(wavesOn([1, 5, 5, 1])).toEqual([0, 4, 4, 0]);
    expect(wavesOn([0, 1, 2, 3, 4, 5, 6, 7, 8])).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4]);
    expect(wavesOn([2, 2])).toEqual([0, 0]);
  });

  it('shows over the shading, moving or still, and not on walls', () => {
    const options = { terrain: ({ x }) => (x === 0 ? 1 : 5) };
    const visits = [at(0, 0), at(1, 0)];
    const moving = shapesAt(parseSvg(animateSearch('..#', visits, options)), 1);
    for (const shapes of [moving, still('..#', { ...options, visits })]) {
      expect(shapes.slice(-4).filter(isWave).flatMap(squaresOf)).toEqual(Array(4).fill('1,0'));
    }
  });
});
