import { inspect } from 'node:util';
import { DescWorld, Grid, Observed, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boards, commands } from '../support/arbitraries.js';
import { at, boardOf, cases, expectRefusal, movesOf, spell, worldOf } from '../support/helpers.js';
import * as model from '../support/model.js';

it.each([
  ['slides onto an empty square', '>>@.$', '.>>@$'],
  ['grows onto spam', '>>@$.', '>>>@.'],
  ['moves the head that is nearer to spam', '$>@.$', '>>@.$'],
  ['gives a tie to the dominant head', '$>@$', '$>>@'],
])('%s', (_, before, after) => {
  const world = new DescWorld(before);
  world.step();
  expect(`${world}`).toBe(after);
});

it('lets the trailing head take over when it is drawn past hidden spam', () => {
  const world = new DescWorld(`
    #$######
    >>>@...$
  `);
  expect(spell(movesOf(world))).toBe('RuRRR');
});

it('plays every known greedy game move for move', () => {
  for (const { level, moves, status, end } of cases('greedy.json')) {
    const world = new DescWorld(level, { policy: 'greedy' });
    expect([spell(movesOf(world)), world.status, `${world}`]).toEqual([
      moves,
      status,
      end.join('\n'),
    ]);
  }
});

it('makes the moves of a fresh search on every cycle, where the heads take turns on the way', () => {
  let takeovers = 0;
  fc.assert(
    fc.property(
      boards({ least: 8, most: 14, shortest: 8, longest: 50, spam: [0.015] }),
      (start) => {
        const moves = movesOf(worldOf(start, { policy: 'greedy' }));
        const end = moves.reduce((board, { head, direction }, index) => {
          expect({ head, direction }).toEqual(model.greedyMove(board));
          if (index > 0 && !moves[index - 1].ate && head !== board.dominant) takeovers++;
          return model.afterMove(board, { head, direction });
        }, start);
        expect(model.greedyMove(end)).toBeUndefined();
      },
    ),
    { numRuns: 600 },
  );
  expect(takeovers).toBeGreaterThan(20);
});

function modelMove(board, name, argument) {
  if (name === 'step') return model.greedyMove(board);
  if (name === 'nudge') return model.nudgeMove(board, argument);
  return model.isLegal(board, argument) ? argument : undefined;
}

it('matches the model under any mix of steps, nudges, moves and edits, as does a mirror of its events', () => {
  fc.assert(
    fc.property(boards({ most: 8 }), commands(), (start, calls) => {
      const world = worldOf(start, { policy: 'greedy' });
      const mirror = model.mirrorOf(world, start);
      let [board, steps, foundNoMove] = [start, 0, false];
      for (const [name, argument] of calls) {
        const [before, result] = [board, world[name](argument)];
        if (typeof result === 'boolean') {
          board = model.afterEdit(board, name, argument);
          expect(result).toBe(board !== before);
        } else {
          const move = modelMove(board, name, argument);
          expect(result).toEqual(
            move &&
              expect.objectContaining({ ...move, step: ++steps, to: model.targetOf(board, move) }),
          );
          if (move) board = model.afterMove(board, move);
        }
        foundNoMove = board === before && (foundNoMove || name === 'step');
        const isStuck = foundNoMove || model.legalMoves(board).length === 0;
        const status =
          model.spamOn(board.rows).length === 0 ? 'cleared' : isStuck ? 'stuck' : 'running';
        expect({ board: boardOf(world), status: world.status }).toEqual({ board, status });
        expect(mirror).toEqual({ board, status });
        expect([world.steps, world.desc.length]).toEqual([steps, start.body.length + world.eaten]);
      }
    }),
  );
});

it('describes any board to an agent', () => {
  fc.assert(
    fc.property(boards(), (board) => {
      const world = worldOf(board);
      const points = model.allPoints(board.rows);
      const codes = points.map((point) => {
        const place = board.body.findIndex((cell) => model.key(cell) === model.key(point));
        if (place < 0) return '.#$'.indexOf(model.squareAt(board.rows, point));
        return place === 0
          ? Observed.Front
          : place === board.body.length - 1
            ? Observed.Back
            : Observed.Body;
      });
      expect([...world.observe()]).toEqual(codes);
      expect([...world.grid.toBytes()]).toEqual(codes.map((code) => (code > 2 ? 0 : code)));
      expect([...world.actionMask()]).toEqual(
        model.ALL_MOVES.map((move) => Number(model.isLegal(board, move))),
      );
      expect(world.legalMoves()).toEqual(model.legalMoves(board));
      expect(points.map((point) => world.occupies(point))).toEqual(codes.map((code) => code > 2));
      expect(inspect(world)).toBe(model.textOf(board));
      expect(boardOf(new DescWorld(world))).toEqual(board);
    }),
  );
});

it('fills the buffers that it is given, if they fit', () => {
  const world = new DescWorld('>@$');
  const [mask, view] = [new Uint8Array(8).fill(7), new Uint8Array(3).fill(7)];
  expect(world.actionMask(mask)).toBe(mask);
  expect(world.observe(view)).toBe(view);
  expect([mask.join(''), view.join('')]).toEqual(['01000000', '542']);
  expectRefusal(() => world.observe(mask), 'bad-argument', /length must be 3, but is 8/);
  expectRefusal(() => world.actionMask([]), 'bad-argument', /Uint8Array/);
  expect(world.occupies(at(-1, 0))).toBe(false);
});

describe('the start', () => {
  it.each([
    ['the top left', '...$', '>@.$'],
    ['the top left, dropping the spam there', '$$.$', '>@.$'],
    ['the top of a single column', '#\n.\n.\n$', '#\nv\n@\n$'],
    ['the first open pair', '.#.\n#..', '.#.\n#>@'],
    ['a start, with the back on its first empty neighbor', '.$.\n.S#\n...', '.$.\n.@#\n.^.'],
    ['a start, with the back on spam if need be', '#S$$', '#@<$'],
  ])('is at %s', (_, level, expected) => {
    const world = new DescWorld(level);
    expect([`${world}`, world.eaten, world.desc.dominant]).toEqual([expected, 0, 'front']);
  });

  it('is refused where there is no place for the DESC', () => {
    expectRefusal(() => new DescWorld('.#.\n.#.'), 'bad-level', /side by side/);
    expectRefusal(() => new DescWorld('#S#..'), 'bad-level', /\(1, 0\) is a wall or walled in/);
    expectRefusal(
      () => new DescWorld({ grid: parseLevel('#..').grid, start: at(0, 0) }),
      'bad-level',
    );
    for (const body of [[at(0, 0)], [at(0, 0), at(2, 0)], [at(2, 0), at(3, 0)]]) {
      expectRefusal(() => new DescWorld({ grid: new Grid(3, 1), body }), 'bad-level');
    }
  });
});

describe('run', () => {
  it('makes exactly as many moves as its limit, and reports totals', () => {
    const world = new DescWorld('>@....$');
    expect(world.run({ maxSteps: 0 })).toEqual({ status: 'running', steps: 0, eaten: 0 });
    expect(world.run({ maxSteps: 2 })).toEqual({ status: 'running', steps: 2, eaten: 0 });
    expect(world.run({ maxSteps: 2 }).steps).toBe(4);
    expect(world.run({ maxSteps: 1 })).toEqual({ status: 'cleared', steps: 5, eaten: 1 });
    expectRefusal(() => world.run({ maxSteps: -1 }), 'bad-argument', /maxSteps/);
  });
});

it.each([{ policy: 'clever' }, { budget: -1 }, { respawn: 1 }, { seed: 0.5 }, { seed: 2 ** 53 }])(
  'refuses the options %o',
  (options) => {
    expectRefusal(
      () => new DescWorld('>@$', options),
      'bad-argument',
      new RegExp(Object.keys(options)[0]),
    );
  },
);
