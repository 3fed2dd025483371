import { Square } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { at } from '../support/helpers.js';
import { classesInManual } from '../support/recipes.js';

const [Snake, LightSnake] = classesInManual('Snake');
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const isAt = (point) => (other) => other.x === point.x && other.y === point.y;

describe.each([
  ['on DescWorld', Snake],
  ['on Desc and Grid', LightSnake],
])('the arcade game %s', (_, Game) => {
  it('moves, eats and crashes as a plain snake does, whatever keys are pressed', () => {
    const inputs = fc.constantFrom(...Object.keys(STEPS), 'tick', 'tick', 'tick', 'shift');
    fc.assert(
      fc.property(fc.array(inputs, { minLength: 30 }), fc.nat(), (actions, seed) => {
        const game = new Game(5, 4, seed);
        let [body, isOver] = [[at(1, 0), at(0, 0)], false];
        for (const action of actions) {
          if (action !== 'tick') {
            game.turn(action);
            continue;
          }
          const spam = game.grid.pointsOf(Square.Spam);
          expect([spam.length, body.some(isAt(spam[0]))]).toEqual([1, false]);
          game.tick();
          const [dx, dy] = STEPS[game.heading];
          const next = at(body[0].x + dx, body[0].y + dy);
          // No run of keys turns the snake back into its own neck.
          expect(next).not.toEqual(body[1]);
          isOver ||= next.x < 0 || next.x > 4 || next.y < 0 || next.y > 3 || body.some(isAt(next));
          if (!isOver) body = [next, ...(isAt(next)(spam[0]) ? body : body.slice(0, -1))];
          expect([[...game.desc], game.score, game.isOver]).toEqual([
            body,
            body.length - 2,
            isOver,
          ]);
        }
      }),
      { numRuns: 100 },
    );
  });

  it('makes two quick turns on two ticks, and ignores a key that is held or reversed', () => {
    const game = new Game(20, 15, 1);
    for (const key of ['right', 'left', 'down', 'down', 'right']) game.turn(key);
    const fronts = [1, 2, 3].map(() => game.tick() ?? game.desc.front);
    expect(fronts).toEqual([at(1, 1), at(2, 1), at(3, 1)]);
  });

  it('ends when the board is full', () => {
    const game = new Game(3, 2, 1);
    const corners = { '2,0': 'down', '2,1': 'left', '0,1': 'up', '0,0': 'right' };
    while (!game.isOver) {
      game.turn(corners[`${game.desc.front.x},${game.desc.front.y}`]);
      game.tick();
    }
    expect([game.score, game.desc.length]).toEqual([4, 6]);
  });
});
