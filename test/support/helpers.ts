import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Desc, DescError, DescWorld, Grid } from 'desc-sim';
import { expect } from 'vitest';
import { afterMove, isLegal } from './model.js';

export { knownCases as cases } from './known-cases.mjs';

export const at = (x, y) => ({ x, y });

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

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

/** Plays out a small board, checking each move against the model. */
export function expectLegalToTheEnd(world) {
  let board = boardOf(world);
  for (let move = world.step(); move; move = world.step()) {
    expect(isLegal(board, move)).toBe(true);
    expect(world.desc.toArray()).toEqual(afterMove(board, move).body);
    expect(world.steps).toBeLessThan(2000);
    board = boardOf(world);
  }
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

/** What a module prints in a process with a heap of so many megabytes. It throws if that aborts. */
export function runInHeap(megabytes, script) {
  const flags = [`--max-old-space-size=${megabytes}`, '--input-type=module', '--eval', script];
  return execFileSync(process.execPath, flags, { encoding: 'utf8' }).trim();
}
