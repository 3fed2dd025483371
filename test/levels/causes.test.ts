import { inspectLevel, parseLevel } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../support/helpers.js';
import { expectCause, optionsIn, read, readWith } from './reading.js';

it.each([
  ['3 5\n1 1\n1 3\n#####\n#...#\n#####', '#####/#...#/#####'],
  ['Goal: 1, 1\n...\n...', '.../...'],
  ['9 9\n#.#\n...', '#.#/...'],
  [',0,1,2\n0,0,1,0\n1,1,0,0', '.#./#..'],
  ['   0  1  2\n0  0  1  0\n1  0  1  0', '.#./.#.'],
  ['1 ####\n2 #SF#\n3 ####', '####/#SF#/####'],
  ['1 1 1\n1   1\n1 1 1', '###/#.#/###'],
  ['#####\n#S.F#\n#####\n----------\nanswer: 2\n----------', '#####/#S.F#/#####'],
  ['  01234\n0 #####\n1 #S.F#\n2 #...#\n3 #####', '#####/#S.F#/#...#/#####'],
  ['X X X X\nX     X\nX X X X', '####/#..#/####'],
])('names the options that settle %j', (text, level) => {
  expect(readWith(text, optionsIn(errorOf(() => parseLevel(text)).message))).toBe(level);
});

it.each([
  ['S..\n..\n..F', /^line 2.*shorter/],
  ['  ...\n  ....', /^line 2.*longer/],
  ['%%%%%\n%P .%\n% % %\n%%%%%%', /^line 4.*length/],
  ['0 1 0\n1 0 0\n0 1', /^line 3.*coordinates/],
  ['0 1\n1 0 0\n0 1 0', /^line 1.*neither a row nor the size/],
  ['2 2\n0 1\n1 0', /size or its first row.*option lines/],
  ['#.#\n...\n\nS.#\n#.F', /empty line.*option lines/],
  ['Level 1\n###\n#S#\n\nLevel 2\n###\n#F#', /between rows.*option lines/],
  ['My little maze,,\n,,\n#,,S', /gap under the title.*option lines/],
  ['a,b,c\n0,1,0', /labels.*option lines/],
])('gives no values for %j, where they might crop the grid', (text, words) => {
  expectCause(text, words);
  expect(optionsIn(errorOf(() => parseLevel(text)).message)).toEqual({});
});

it.each(['"#..#"\n"#SF#"', '#..#,\n#SF#,', '0|1|0\n1|0|0'])(
  'suggests another way to split %j',
  (text) => expectCause(text, /option separator or columns/),
);

it.each(['>@..\n...$', '#####\n#>@.#\n#..$#', '....\n.v..\n.@.$'])(
  'blames a typing mistake in %j where it is',
  (level) => {
    const at = level.lastIndexOf('..');
    const above = level.slice(0, at).split('\n');
    for (const slip of 'xX*%01239oPq,;"[`/-') {
      const { line, column } = errorOf(() => read(level.slice(0, at) + slip + level.slice(at + 1)));
      expect([slip, line, column]).toEqual([slip, above.length, above.at(-1).length + 1]);
    }
  },
);

it.each([
  ['[0], 1]', /this JSON is broken/],
  ['.---.\n|S F|\n.---.', /"-", "\|" with no meaning/],
  [`1,1,1\n1,0,1,${'a long remark '.repeat(3)}\n1,1,1`, /^line 2, column 7.*at most 32/],
  ['{"grid": "..?"}', /the grid in this JSON is damaged/],
  ['>@xxxx', /^line 1, column 3/],
  ['..\n...\n...', /length is 3, but the first's is 2/],
  ['maze = """#?#\n..."""', /^line 1, column 12/],
  ['{"rows": [".."], "start": {"x": 0, "y": 0},}', /"start".*valid JSON/],
  ['{"grid": "..", "list": [1, true, []]', /this JSON is broken/],
  ['{"path": [[10, 0], [11, 0]], "maze": [[0, 1, 0]]}', /column 38.*second array/],
  ['[[{"wall": true}, {"wall": false}]]', /squares are objects/],
  ['maze = [[{ tags: ["ab", "cc"] }, {}]]', /squares are objects/],
  ['maze = [[0, 0]]\nstart = (1.0, 0.0)', /"start" with coordinates/],
  [`0,${'a'.repeat(33)}`, /at most 32/],
])('names the cause in %j', (text, words) => expectCause(text, words));

it.each([
  ['#.###\n#.>.#\n###.#', ['>']],
  ['#@..v#', ['v']],
  ['+--+--+\n|cd|c |\n|mnopq|\n+--+--+', ['c', 'd', 'm', 'n', 'o', 'p', 'q']],
  ['-1,-1,57\n-1,57,-1', ['-1', '57']],
  ['My maze\ntrue,false\nfalse,true', ['true', 'false']],
  ['[["wall", "x1"], ["x1", "wall"]]', ['wall', 'x1']],
])('asks about the symbols of %j', (text, unknown) => {
  expect(errorOf(() => read(text)).unknownCharacters).toEqual(unknown);
});

it('drops no first row of tile numbers for being too long', () => {
  const text = '-1,57,-1,57\n0,0,0\n0,0,0';
  expectCause(text, /"-1", "57"/);
  expectCause(text, /length is 3/, { '-1': 'wall', 57: 'spam' });
  expectCause('~~,~~,~~\n#,.', /length is 2/, { '~~': 'wall' });
});

it('keeps the top wall of a line drawing whose next row spells a word', () => {
  expect(inspectLevel('+---+\n|key|\n|   |\n+---+').lines).toEqual([1, 4]);
});

it('takes no row of words for a header', () => {
  expect(inspectLevel('wall,wall,wall\nwall,0,wall\n0,0,0').lines).toEqual([1, 3]);
  expect(inspectLevel('0,0,0\nwall,lava,ice', { legend: { wall: 'wall' } }).lines).toEqual([1, 2]);
});

it.each([
  '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
  "{\n(0,0):['D','R'],\n(0,1):['L']\n}",
  '[[{"north": true}]]',
  '[[[1, 0, 1, 0]], [[0, 0, 1, 1]]]',
])('says that walls coded for each cell are not read: %j', (text) => {
  expectCause(text, /coded for each cell are not read/);
});

describe('reads', () => {
  it.each([
    ['%%%%%%%\n%P.1 2%\n%%%%%%%', undefined, '#######/#S$...#/#######'],
    ['%%%%%%%\n%P.1 2%\n%%%%%%%', { 1: 'empty', 2: 'spam' }, '#######/#S$..$#/#######'],
    ['#####\n#1 2#\n#####', { 1: 'empty', 2: 'spam', ' ': 'empty' }, '#####/#..$#/#####'],
    ['{"rows": ["..", ".."], "start": {"x": 0.0, "y": 1.0}}', undefined, '../S.'],
    ['{"rows": ["..", ".."], "goal": {"x": 1e0, "y": 1.00}}', undefined, '../.F'],
    ['S  #\n \t    \n#  F', undefined, 'S..#/..../#..F'],
    ['[[0, /* one\nrow */ 1]]', undefined, '.#'],
  ])('%j with %j', (text, legend, level) => {
    expect(read(text, legend)).toBe(level);
  });
});
