import { parseLevel } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, fixture } from '../support/helpers.js';
import { expectCause, read } from './reading.js';

describe('an array of rows', () => {
  it.each([
    'const maze = [\n  [0, 1, 0],\n  [0, 0, 2],\n];',
    'export default [ // rows\n  [0, 1, 0], /* top */\n  [0, 0, 2]\n]',
    'import numpy as np\n\nmaze = np.array([[0, 1, 0],  # top\n  [0, 0, 2]], dtype=int)\nprint(maze["a"])',
    "maze = [['.', '#', None], ['.', '.', '$']]",
    "maze = (\n  '.#.',\n  '..$',\n)",
    'maze = ((0, 1, 0), (0, 0, 2))',
    'class Maze {\n  int[][] maze = new int[][] {\n {0, 1, 0},\n new int[] {0, 0, 2} };\n}',
    'String[] maze = { ".#.", "..$" };',
    "char maze[2][3] = {{'.', '#', '.'}, {'.', '.', '$'}};",
    'let maze = vec![vec![0, 1, 0], vec![0, 0, 2]];',
    '[[0. 1. 0.]\n [0. 0. 2.]]',
    '[0, 1, 0]\n[0, 0, 2]',
    "['.', '#', '.']\n['.', '.', '$']",
    'maze = """[0, 1, 0]\n[0, 0, 2]"""',
    'maze = """[[0, 1, 0], [0, 0, 2]]"""\nThe end',
    '"""A maze"""\nmaze = [[0, 1, 0], [0, 0, 2]]',
    'print("#.#")\nmaze = [[0, 1, 0], [0, 0, 2]]',
    'maze = [[0, 1, 0], [0, 0, 2]]\nmarks["#."] = 1',
    '```json\n[[0, 1, 0], [0, 0, 2]]\n```',
    '{ "tags": ["easy"], "width": 3, "legend": 1, "start": null, "rows": [".#.", "..$"] }',
    'walls = [[0, 1, 0], [0, 0, 2]]',
    '{ "symbols": ["#", "."], "rows": [".#.", "..$"] }',
    "MOVES = ['S', 'E']\nmaze = ['.#.', '..$']",
    '{ "rows": [".#.", "..$"], "doors": [\n{ "x": 0 },\n{ "x": 1 }\n] }',
    '{ "level": { "grid": [[0, 1, 0], [0, 0, 2]] } }',
    "const level = { name: 'yard', rows: ['.#.', '..$'] };",
  ])('is read from %j', (text) => {
    expect(read(text)).toBe('.#./..$');
  });

  it.each([
    ['{ "a": [[0, 1, 0]], "b": [[1, 0, 0]] }', /second array/],
    ['{ "size": 3, "walls": [[0, 1], [2, 1]] }', /coordinates/],
    ['{ "maze": [[{ "north": true }]] }', /no array of rows/],
    ['{ "sides": ["S", "E"], "cells": [{ "open": 3 }] }', /no array of rows/],
    ['[["#"S"#"]]', /needs ","/],
    ['[0, 1, 0]', /no array of rows/],
    ['{"grid":"..#', /broken/],
    ['[[true, false]]', /"true"/],
    ['maze = ["wolfy", "wwwww"]', /"w", "o"/],
    ['{ "rows": ["..", ".."], "start": [0, 1] }', /"start".*coordinates/],
    ['{ "rows": ["S.", ".."], "startX": 1, "startY": 0 }', /"startX"/],
    ['{ "rows": ["S.", ".."], "level": { "start": { "x": 0, "y": 1 } } }', /"start"/],
    ['{ "rows": ["..", ".."], "finish": "top left" }', /"finish"/],
    ['{ "rows": ["..", ".."], "snake": [{ "x": 0, "y": 0 }] }', /"snake"/],
    ['{ "rows": ["S.", ".."], "start": { "x": 1, "y": 0 } }', /start is not the one/],
    ['{ "rows": [".."], "start": { "x": 5, "y": 0 } }', /"start" with coordinates/],
    ['{ "rows": [".S", ".."], "at": { "start": { "x": 0, "y": 1 } } }', /"start"/],
    ['{ "rows": [".."], "food": [{ "x": 0, "y": 0 }] }', /"food"/],
    ['{ "grid": "..", "target": { "x": 1, "y": 0 } }', /"target"/],
    ['{ "grid": "..", "body": [{ "x": 1, "y": 0 }, { "x": 1, "y": 0 }] }', /body/],
    ['maze = [[0, 0], [0, 0]]\nstart = (0, 1)', /^line 2.*"start"/],
    ["level = { rows: ['..'], goal: { x: 1, y: 0 } }", /"goal"/],
    ["level = { rows: ['..'], body: [{ x: 1, y: 0 }, { x: 0, y: 0 }] }", /"body"/],
  ])('is refused in %j', (text, words) => expectCause(text, words));

  it.each(['finish', 'goal', 'end', 'exit'])('has its finish under the name %j', (name) => {
    expect(read(`{ "rows": ["..."], "${name}": { "row": 0, "column": 1 } }`)).toBe('.F.');
  });

  it('keeps the points that its JSON object names', () => {
    const rows = '"name": "yard", "rows": ["S.#", "..F"]';
    expect(read(`{ ${rows} }`)).toBe('S.#/..F');
    expect(read(`{ ${rows}, "start": [0, 0], "end": [1, 2] }`)).toBe('S.#/..F');
    expect(
      read('{ "maze": ["..."], "start": { "x": 1, "y": 0 }, "goal": { "row": 0, "col": 2 } }'),
    ).toBe('.SF');
    expect(read('{ "grid": [[0, 0]], "body": [{ "x": 1, "y": 0 }, { "x": 0, "y": 0 }] }')).toBe(
      '>@',
    );
  });
});

it('reads the whole of a level that JSON.stringify wrote', () => {
  const level = { ...parseLevel('>@#\n.$.'), dominant: 'back', start: at(1, 0), finish: at(1, 1) };
  for (const text of [JSON.stringify(level), fixture('frozen/level.json')]) {
    expect(JSON.parse(JSON.stringify(parseLevel(text)))).toEqual(JSON.parse(text));
  }
});
