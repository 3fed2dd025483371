/** One small file in each of the styles that public mazes come in. */
import { expect, it } from 'vitest';
import { expectCause, read } from './reading.js';

it.each([
  ['array literal', 'const maze = [\n  [0, 1, 0],\n  [0, 0, 0],\n];\n', '.#./...', undefined],
  [
    'digit wall legend',
    '00000\n0S  0\n000 0\n0F  0\n00000\n',
    '#####/#S..#/###.#/#F..#/#####',
    { '0': 'wall' },
  ],
  [
    'emoji selector',
    '⬛\ufe0f⬛\ufe0f⬛\ufe0f\n⬜\ufe0f⬜\ufe0f⬛\ufe0f\n',
    '###/..#',
    { '⬛': 'wall', '⬜': 'empty' },
  ],
  [
    'header footer',
    'name    = Garden\ndate    = May 2, 2020\n\nstart\n#####\n# @ #\n#####\nend\n',
    '#####/#.S.#/#####',
    undefined,
  ],
  [
    'json object',
    '{\n  "name": "yard",\n  "rows": [\n    "S.#",\n    "..F"\n  ]\n}\n',
    'S.#/..F',
    undefined,
  ],
  ['map type', 'type tile\nheight 2\nwidth 3\nmap\n.@.\n...\n', '.#./...', undefined],
  ['markdown fence', '```\n####\n#SF#\n####\n```\n', '####/#SF#/####', undefined],
  ['plain title', 'Level 1\n#####\n#S F#\n#####\n', '#####/#S.F#/#####', undefined],
  ['size single', '4\nS.#.\n..#.\n.#..\n...G\n', 'S.#./..#./.#../...F', undefined],
  [
    'size two lines',
    '4\n6\nXXXXXX\nXS X X\nX    F\nXXXXXX\n',
    '######/#S.#.#/#....F/######',
    undefined,
  ],
  ['so long', '111111\n1P0C01\n1010E1\n111111\n', '######/#S.$.#/#.#.F#/######', undefined],
  [
    'thin walls',
    '+--+--+\n|S |  |\n+  +  +\n|    F|\n+--+--+\n',
    '#######/#S.#..#/#..#..#/#....F#/#######',
    undefined,
  ],
  ['tiled comma', '1,1,1,\n1,0,1,\n1,1,1\n', '###/#.#/###', undefined],
])('reads: %s', (_, text, level, legend) => {
  expect(read(Buffer.from(text), legend)).toBe(level);
});

it.each([
  ['coordinate lines', '6 4\n1 0\nxxxxxx\n   x x\nx    x\nxxxxxx\n', /coordinate/],
  ['csv quoting', '"1,0,1"\n"0,0,0"\n', /1,0,1/],
  ['dots and spaces', '######\n#@ $.#\n#    #\n######\n', /legend/],
  ['edge table', '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n', /\(1, 1\)|not a grid/],
  ['empty line', '#####\n#S  #\n#####\n\n#####\n#  F#\n#####\n', /(empty|blank) (line|row)/],
  ['first row', '3,3,3,3\n1,0,0,1\n1,1,1,1\n', /line 1\b/],
  ['indented literal', '#####\n      #S F#\n      #####', /indent/],
  ['index labels', ',0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0\n', /label|index|header/],
  ['long row', '%%%%%\n%P .%\n% % %\n%%%%%%\n', /longer|length|wider/],
  [
    'named labels',
    ',0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19\n0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1\n',
    /label|index|header/,
  ],
  ['netpbm', 'P1\n4 2\n0 1 0 0\n0 0 0 1\n', /picture|image|PBM|PGM/],
  ['own letters', 'WWWWW\nWR-CW\nWWWWW\n', /"W", "R", "-", "C"/],
])('refuses: %s', (_, text, cause) => expectCause(Buffer.from(text), cause));
