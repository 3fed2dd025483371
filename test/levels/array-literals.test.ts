import { parseLevel } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, fixture } from '../support/helpers.js';
import { DIGITS, expectCause, read, readWith } from './reading.js';

describe('an array of rows', () => {
  it.each([
    'const maze = [\n  [0, 1, 0],\n  [0, 0, 2],\n];',
    'export default [ // rows\n  [0, 1, 0], /* top */\n  [0, 0, 2]\n]',
    'import numpy as np\n\nmaze = np.array([[0, 1, 0],  # top\n  [0, 0, 2]], dtype=int)\nprint(maze["a"])',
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
    expect(read(text, DIGITS)).toBe('.#./..$');
  });

  it.each([
    ['{ "a": [[0, 1, 0]], "b": [[1, 0, 0]] }', /second array/],
    ['{"grid":"..#', /no whole array/],
    ['[[true, false]]', /"true"/],
    ['maze = ["wolfy", "wwwww"]', /"w", "o"/],
    ['{ "rows": ["..", ".."], "start": [0, 1] }', /"start".*coordinates/],
    ['{ "rows": ["..", ".."], "snake": [{ "x": 0, "y": 0 }] }', /"snake"/],
    ['{ "rows": ["S.", ".."], "start": { "x": 1, "y": 0 } }', /start is not the one/],
    ['{ "rows": [".."], "start": { "x": 5, "y": 0 } }', /"start" with coordinates/],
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

  it('is picked out of a script by its lines', () => {
    const script = 'easy = [[1, 0]]\nhard = [\n  [1, 1, 1],\n  [1, 0, 0]\n]';
    expectCause(script, /^line 1.*second array.*lines: \[2, 5\]/, DIGITS);
    expect(readWith(script, { lines: [1, 1], legend: DIGITS })).toBe('#.');
    expect(readWith(script, { lines: [2, 5], legend: DIGITS })).toBe('###/#..');
  });

  it('is not a list of directions above it', () => {
    const script = 'WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]\nmaze = [[1, 0], [0, 0]]';
    expect(read(script, DIGITS)).toBe('#./..');
  });

  it('keeps the points that its JSON object names', () => {
    const rows = '"name": "yard", "rows": ["S.#", "..F"]';
    expect(read(`{ ${rows} }`)).toBe('S.#/..F');
    expect(read(`{ ${rows}, "start": [0, 0], "end": [1, 2] }`)).toBe('S.#/..F');
    expect(
      read('{ "maze": ["..."], "start": { "x": 1, "y": 0 }, "goal": { "row": 0, "col": 2 } }'),
    ).toBe('.SF');
    expect(
      read('{ "grid": [[0, 0]], "body": [{ "x": 1, "y": 0 }, { "x": 0, "y": 0 }] }', DIGITS),
    ).toBe('>@');
  });
});

it('reads the whole of a level that JSON.stringify wrote', () => {
  const level = { ...parseLevel('>@#\n.$.'), dominant: 'back', start: at(1, 0), finish: at(1, 1) };
  for (const text of [JSON.stringify(level), fixture('frozen/level.json')]) {
    expect(JSON.parse(JSON.stringify(parseLevel(text)))).toEqual(JSON.parse(text));
  }
});
