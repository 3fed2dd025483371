import { readFileSync } from 'node:fs';
import { Desc, DescError, DescWorld, Grid } from 'desc-sim';
import { expect } from 'vitest';

export const at = (x, y) => ({ x, y });

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
export const cases = (name) =>
  JSON.parse(fixture(name)).map((known) => ({ ...known, level: known.level.join('\n') }));

/** Rows drawn in an indented template literal, as native text. */
export const picture = (text) => text.trim().replace(/\n\s+/g, '\n');

/** `URDL` for the front head, `urdl` for the back. */
export const spell = (moves) =>
  moves
    .map(({ head, direction }) => (head === 'front' ? direction[0].toUpperCase() : direction[0]))
    .join('');

// Between the model's boards and the library's objects.
export const gridOf = (rows) =>
  Grid.fromRows(rows.map((row) => [...row].map((square) => '.#$'.indexOf(square))));
export const descOf = ({ body, dominant }) => new Desc(body, dominant);
export const worldOf = ({ rows, body, dominant }, options) =>
  new DescWorld({ grid: gridOf(rows), body, dominant }, options);
export const boardOf = ({ grid, desc }) => ({
  rows: `${grid}`.split('\n'),
  body: desc.toArray(),
  dominant: desc.dominant,
});

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}

export function expectRefusal(call, code, words = /./) {
  const error = errorOf(call);
  expect(error).toBeInstanceOf(DescError);
  expect(error.code, error.message).toBe(code);
  expect(error.message).toMatch(words);
}

/** The moves of the rest of a game. */
export function movesOf(world, options) {
  const moves = [];
  const stop = world.on('move', (move) => moves.push(move));
  world.run(options);
  stop();
  return moves;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
