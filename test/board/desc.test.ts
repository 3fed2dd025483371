import { Desc, DescWorld, DLDeque, findSpamPath, Grid } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { at, descOf, expectRefusal } from '../support/helpers.js';
import { ALL_MOVES, key, targetOf } from '../support/model.js';

const three = () => new Desc([at(2, 0), at(1, 0), at(0, 0)]);

it('slides by adding a cell at one end and dropping one at the other', () => {
  const desc = three(); // >>@
  expect(desc.advance({ head: 'front', direction: 'down' })).toEqual(at(0, 0));
  // .>v
  // ..@
  expect(desc.toArray()).toEqual([at(2, 1), at(2, 0), at(1, 0)]);
});

it('advances as the model does', () => {
  fc.assert(
    fc.property(
      boards(),
      fc.array(fc.tuple(fc.constantFrom(...ALL_MOVES), fc.boolean())),
      (board, moves) => {
        const desc = descOf(board);
        const body = [...board.body];
        for (const [move, grow] of moves) {
          const [add, remove] = move.head === 'front' ? ['unshift', 'pop'] : ['push', 'shift'];
          const target = targetOf({ body }, move);
          if (key(target) === key(body.at(move.head === 'front' ? 1 : -2))) {
            expectRefusal(() => desc.advance(move, grow), 'illegal-move', /its own neck/);
            expect([...desc]).toEqual(body);
            continue;
          }
          body[add](target);
          expect(desc.advance(move, grow)).toEqual(grow ? undefined : body[remove]());
          expect([desc.front, desc.back, desc.dominant, [...desc]]).toEqual([
            body[0],
            body.at(-1),
            move.head,
            body,
          ]);
        }
      },
    ),
  );
});

it('is a DLDeque that grows and shrinks at both ends', () => {
  const desc = three();
  expect(desc).toBeInstanceOf(DLDeque);
  expect(desc.push(at(0, 1), at(0, 2))).toBe(5);
  expect(desc.unshift(at(4, 0), at(3, 0))).toBe(7);
  expect([desc.shift(), desc.pop()]).toEqual([at(4, 0), at(0, 2)]);
  expect([desc.peekFront(), desc.at(1), desc.peekBack(), desc.at(9)]).toEqual([
    at(3, 0),
    at(2, 0),
    at(0, 1),
    undefined,
  ]);
});

it('refuses to be parted, and is then unchanged', () => {
  const desc = new Desc([at(1, 0), at(0, 0)]);
  expectRefusal(
    () => desc.push(at(0, 1), at(5, 5)),
    'illegal-move',
    /beside \(0, 1\), but is \(5, 5\)/,
  );
  expectRefusal(() => desc.unshift(at(2, 0), at(3, 0)), 'illegal-move');
  expectRefusal(() => desc.push(at(1, 0)), 'illegal-move', /its own neck/);
  expectRefusal(() => desc.unshift(at(1, 0), at(2, 0)), 'illegal-move', /its own neck/);
  for (const name of ['pop', 'shift', 'clear']) expectRefusal(() => desc[name](), 'illegal-move');
  expect(desc.toArray()).toEqual([at(1, 0), at(0, 0)]);
});

it('keeps the same cell dominant when reversed', () => {
  const desc = three().reverse();
  expect([desc.dominant, desc.back]).toEqual(['back', at(2, 0)]);
});

it('keeps the dominant head of a DESC that it copies, unless another is stated', () => {
  const world = new DescWorld('.>@$');
  world.move({ head: 'back', direction: 'left' });
  const copies = [new Desc(world.desc), new Desc(three().reverse()), new Desc(world.desc, 'front')];
  expect(copies.map(({ dominant }) => dominant)).toEqual(['back', 'back', 'front']);
});

it('shares no point with its caller', () => {
  const cells = [at(1, 0), at(0, 0)];
  const desc = new Desc(cells);
  for (const point of [...cells, desc.front, desc.back, desc.at(0), ...desc, ...desc.toArray()])
    point.x = 9;
  expect(desc.toJSON()).toEqual([at(1, 0), at(0, 0)]);
});

it('refuses a broken body', () => {
  expectRefusal(() => new Desc([at(0, 0)]), 'bad-argument', /2 or more, but is 1/);
  expectRefusal(
    () => new Desc([at(0, 0), at(1, 1)]),
    'bad-argument',
    /\(0, 0\) is followed by \(1, 1\)/,
  );
  expectRefusal(
    () => new Desc([at(0, 0), at(1, 0), at(0, 0)]),
    'bad-argument',
    /\(0, 0\) comes twice/,
  );
  expectRefusal(() => new Desc([at(0, 0), at(1, 0)], 'tail'), 'bad-argument', /"front", "back"/);
});

it('is checked for overlap by a search, which leaves the grid as it was', () => {
  const [desc, grid] = [three(), new Grid(3, 2)];
  for (const direction of ['down', 'left', 'up']) desc.advance({ head: 'front', direction }, true);
  expectRefusal(() => findSpamPath(grid, desc), 'bad-argument', /twice/);
  expect([...grid.toBytes()]).toEqual([0, 0, 0, 0, 0, 0]);
});
