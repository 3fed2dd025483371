import { inspect } from 'node:util';
import { Deque, DLDeque } from 'desc-sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../support/helpers.js';

const values = fc.oneof(fc.integer(), fc.constantFrom(undefined, null, 'text', Number.NaN));
const indexes = fc.oneof(
  fc.integer({ min: -20, max: 20 }),
  fc.constantFrom(1.7, -0.5, Number.NaN, Infinity, '1', undefined, null),
);
const calls = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.tuple(fc.constantFrom('push', 'unshift'), fc.array(values, { maxLength: 3 })),
  },
  {
    weight: 6,
    arbitrary: fc.tuple(
      fc.constantFrom('pop', 'shift', 'peekFront', 'peekBack', 'reverse'),
      fc.constant([]),
    ),
  },
  { weight: 3, arbitrary: fc.tuple(fc.constant('at'), fc.tuple(indexes)) },
  fc.constant(['clear', []]),
);
const onArray = {
  peekFront: (array) => array[0],
  peekBack: (array) => array.at(-1),
  clear: (array) => void array.splice(0),
};

describe.each([Deque, DLDeque])('$name', (Kind) => {
  it('is a queue or a stack, by which end you take from', () => {
    const deque = new Kind(['b', 'c']);
    deque.unshift('a'); // a b c
    deque.push('d'); //    a b c d
    expect([deque.shift(), deque.pop(), deque.toArray()]).toEqual(['a', 'd', ['b', 'c']]);
  });

  it('matches Array under any sequence of calls', () => {
    fc.assert(
      fc.property(
        fc.array(values),
        fc.array(calls, { maxLength: 80, size: 'max' }),
        (first, sequence) => {
          const [deque, array] = [new Kind(first), [...first]];
          for (const [name, args] of sequence) {
            const expected = onArray[name] ? onArray[name](array) : array[name](...args);
            expect(deque[name](...args)).toBe(expected === array ? deque : expected);
            expect([deque.length, deque.toArray()]).toEqual([array.length, array]);
          }
        },
      ),
    );
  });

  it('keeps its order while it grows large and drains', () => {
    const deque = new Kind();
    for (let value = 0; value < 200_000; value++) deque.unshift(value);
    let inOrder = 0;
    while (deque.pop() === inOrder) inOrder++;
    expect([inOrder, deque.length]).toEqual([200_000, 0]);
  });

  it('goes on over what is pushed in a loop, as a breadth-first search expects', () => {
    const queue = new Kind([1]);
    const visited = [];
    for (const value of queue) {
      visited.push(value);
      if (value < 4) queue.push(2 * value, 2 * value + 1);
    }
    expect(visited).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it('iterates as Array does, whatever is called between the rounds', () => {
    const loop = (list, rounds, call) => {
      const seen = [];
      for (const value of list) {
        for (const [name, args] of rounds[seen.length] ?? []) call(list, name, args);
        seen.push(value);
      }
      return seen;
    };
    const onDeque = (list, name, args) => list[name](...args);
    const onModel = (list, name, args) => (onArray[name] ?? onDeque)(list, name, args);
    fc.assert(
      fc.property(fc.array(fc.nat()), fc.array(fc.array(calls)), (first, rounds) => {
        expect(loop(new Kind(first), rounds, onDeque)).toEqual(loop([...first], rounds, onModel));
      }),
      { numRuns: 1000 },
    );
  });

  it("refuses Python's pop(0), which would take from the wrong end", () => {
    expectRefusal(() => new Kind([1, 2]).pop(0), 'bad-argument', /shift\(\) takes the first/);
  });

  it("does not call a subclass's overrides on its own", () => {
    const calls = [];
    class Logged extends Kind {
      push(...items) {
        calls.push(items);
        return super.push(...items);
      }
      unshift(...items) {
        calls.push(items);
        return super.unshift(...items);
      }
    }
    const deque = new Logged([3]);
    deque.push(4, 5);
    deque.unshift(1, 2);
    expect([calls.length, deque.toArray()]).toEqual([2, [1, 2, 3, 4, 5]]);
  });

  it('shows its contents', () => {
    expect(inspect(new Kind([1, 'a']))).toBe(`${Kind.name}(2) [ 1, 'a' ]`);
    expect(JSON.stringify(new Kind([1, 2]))).toBe('[1,2]');
  });

  it('refuses what is not iterable, and an index that Array would refuse', () => {
    expectRefusal(() => new Kind(5), 'bad-argument', /iterable, but is 5/);
    expectRefusal(() => new Kind([1]).at(0n), 'bad-argument', /0n/);
  });
});

it.each([
  ['front', [2, 1, 3]],
  ['back', [1, 3, 2]],
])('keeps the links of a DLDeque whole when it rotates to the %s', (end, reversed) => {
  const deque = new DLDeque([1, 2, 3]);
  deque.rotateTo(end);
  expect([deque.linkAt('front').previous, deque.linkAt('back').next]).toEqual([
    undefined,
    undefined,
  ]);
  expect(deque.reverse().toArray()).toEqual(reversed);
});
