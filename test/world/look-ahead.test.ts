import { actionOf, DescWorld, formatMoves, MOVES, parseMoves } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards, commands } from '../support/arbitraries.js';
import { expectRefusal, spell, worldOf } from '../support/helpers.js';
import { ALL_MOVES, allPoints, key } from '../support/model.js';

it('tells apart bodies that cover the same squares', () => {
  const [rows, columns] = ['>>v$\nv<<.\n>>@.', 'v>v$\nv^v.\n>^@.'].map(
    (level) => new DescWorld(level),
  );
  expect(rows.observe()).toEqual(columns.observe());
  expect(rows.observeBody().join('')).toBe('987045603210');
  expect(columns.observeBody().join('')).toBe('943085207610');
  expect(rows.hash()).not.toBe(columns.hash());
});

it('numbers any body into a used buffer', () => {
  fc.assert(
    fc.property(boards(), (board) => {
      const places = allPoints(board.rows).map(
        (point) => 1 + board.body.map(key).indexOf(key(point)),
      );
      const buffer = new Int32Array(places.length).fill(7);
      expect(worldOf(board).observeBody(buffer)).toBe(buffer);
      expect([...buffer]).toEqual(places);
    }),
    { numRuns: 100 },
  );
  expectRefusal(
    () => new DescWorld('>@$').observeBody(new Uint8Array(3)),
    'bad-argument',
    /new Int32Array\(3\)/,
  );
});

it('gives two positions the same hash exactly when they are the same', () => {
  const [hashes, boardsByHash] = [new Map(), new Map()];
  const note = (world) => {
    const [text, hash] = [`${world}`, world.hash()];
    if ((hashes.get(text) ?? hash) !== hash || (boardsByHash.get(hash) ?? text) !== text)
      expect.fail(text);
    hashes.set(text, hash);
    boardsByHash.set(hash, text);
  };
  fc.assert(
    fc.property(boards({ most: 4, longest: 7 }), commands(), (board, calls) => {
      const world = worldOf(board, { policy: 'greedy', respawn: true });
      for (const [name, argument] of calls) {
        note(world);
        world[name](argument);
      }
      note(new DescWorld(`${world}`));
      note(worldOf({ ...board, body: board.body.toReversed() }));
    }),
  );
  expect(hashes.size).toBeGreaterThan(1000);
  // Each of the 16 digits takes all 16 values.
  const digits = [...boardsByHash.keys()].flatMap((hash) =>
    Array.from(hash, (digit, place) => `${place}:${digit}`),
  );
  expect(new Set(digits).size).toBe(256);
});

it('takes an index for a move', () => {
  const world = new DescWorld('.>@$');
  expect([world.move(0), world.move(7).to, `${world}`]).toEqual([
    undefined,
    { x: 0, y: 0 },
    '>@.$',
  ]);
  expect(ALL_MOVES.map(actionOf)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  for (const index of [-1, 8, 1.5, Number.NaN, 2 ** 32]) {
    expectRefusal(() => world.move(index), 'bad-argument', /0 to 7/);
  }
});

it('writes moves as letters, and reads them back', () => {
  expect([formatMoves(MOVES), formatMoves([]), parseMoves(' \n')]).toEqual(['URDLurdl', '', []]);
  expect(parseMoves('URDL\r\n\tur dl')).toEqual(ALL_MOVES);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...ALL_MOVES)), (moves) => {
      expect([formatMoves(moves), parseMoves(spell(moves))]).toEqual([spell(moves), moves]);
    }),
  );
  expectRefusal(() => parseMoves('RRx'), 'bad-argument', /character 3.*URDL.*"x"/);
  expectRefusal(() => parseMoves('R'.repeat(10_000_001)), 'too-large');
});
