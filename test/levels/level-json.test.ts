import { DescWorld, findPath, formatLevel, Grid, parseLevel, pathProblem } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { at, boardOf, expectRefusal, fixture, throughJson, worldOf } from '../support/helpers.js';

it('writes a grid as its native text', () => {
  expect(JSON.stringify(parseLevel('>@.$'))).toBe(
    '{"grid":"...$","body":[{"x":1,"y":0},{"x":0,"y":0}]}',
  );
  expect(formatLevel(throughJson(new DescWorld('>@#\n..$').grid))).toBe('..#\n..$');
});

it('opens and writes the frozen level', () => {
  const stored = JSON.parse(fixture('frozen/level.json'));
  const world = new DescWorld(stored);
  expect([`${world}`, world.desc.dominant]).toEqual(['.v#$\n#>@.\n$...', 'back']);
  expect(JSON.stringify({ ...stored, grid: world.toLevel().grid })).toBe(
    fixture('frozen/level.json'),
  );
});

it('carries any board through JSON whole', () => {
  fc.assert(
    fc.property(boards(), (board) => {
      expect(boardOf(new DescWorld(throughJson(worldOf(board).toLevel())))).toEqual(board);
    }),
  );
});

it.each(['', '..\n.', '.\n...', '>@.$', '..\n..\n'])('refuses %j as the JSON of a grid', (grid) => {
  expectRefusal(() => formatLevel({ grid }), 'bad-argument', /parseLevel/);
});

const grid = new Grid(3, 3);
const world = new DescWorld('>@.$');
it.each([
  [() => findPath([[0, 0]], at(0, 0), at(1, 0)), /Grid\.fromRows/],
  [() => new DescWorld([[0, 0]]), /Grid\.fromRows/],
  [() => new DescWorld({ grid: [[0, 0]] }), /Grid\.fromRows/],
  [() => new DescWorld(['>@', '.$']), /parseLevel\(rows\.join/],
  [() => new DescWorld(Buffer.from('>@$')), /parseLevel\(bytes\)/],
  [() => findPath('...', at(0, 0), at(1, 0)), /parseLevel\(text\)\.grid/],
  [() => findPath(world, at(0, 0), at(1, 0)), /Pass its \.grid/],
  [() => findPath(grid, [0, 0], at(1, 0)), /^from.*\{ x, y \} in place of \[x, y\]/],
  [() => findPath(grid, at(0, 0), [[1, 0]]), /^to.*\{ x, y \} in place of \[x, y\]/],
  [() => pathProblem(grid, [0, 0], at(1, 0)), /^from.*\{ x, y \} in place of \[x, y\]/],
  [() => world.addSpam([2, 0]), /\{ x, y \} in place of \[x, y\]/],
  [() => world.observe(new Float32Array(4)), /is a Float32Array.*new Uint8Array\(4\)/],
  [() => world.actionMask(new Int32Array(8)), /is an Int32Array.*new Uint8Array\(8\)/],
])('names the remedy for %s', (call, remedy) => {
  expectRefusal(call, 'bad-argument', remedy);
});
