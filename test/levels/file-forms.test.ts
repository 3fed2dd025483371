import { runInNewContext } from 'node:vm';
import { formatLevel, parseLevel } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, errorOf, expectRefusal, fixture } from '../support/helpers.js';

/** The level as native text, with / between its rows. */
const read = (source, legend) => formatLevel(parseLevel(source, { legend })).replaceAll('\n', '/');
const expectCause = (source, words, legend = undefined) => {
  expectRefusal(() => read(source, legend), 'bad-level', words);
  const { message } = errorOf(() => read(source, legend));
  expect(message).toMatch(/^line \d+, column \d+: .+\. [A-Z].+\.$/s);
  expect(message.length).toBeLessThan(250);
};

const ROOM = '#####\n#S F#\n#####';

describe('the lines around a grid', () => {
  it.each([
    `Level 1\n${ROOM}`,
    `Map 1\n${ROOM}`,
    `LEVEL\n${ROOM}`,
    `Уровень 1\n${ROOM}`,
    `迷路\n${ROOM}`,
    `## Stage 2\n\n${ROOM}`,
    `Level 1\n-------\n${ROOM}`,
    `Level 1\n=======\n${ROOM}`,
    `-----\n\n${ROOM}`,
    `5x3\n${ROOM}`,
    `# My maze\n#\n${ROOM}`,
    `${ROOM}\nLevel 1`,
    `${ROOM}\n\nAuthor: nobody, 2020\n// 2`,
    `name    = Garden\ndate    = May 2, 2020\n\nstart\n${ROOM}\nend\n`,
    `tags = ["easy"]\n${ROOM}`,
    `Start: (1, 1)\n${ROOM}\nGoal: row 2, col 4`,
    `// start 9, 9 and [[0]]\n${ROOM}`,
    `3\n${ROOM}`,
    `5\n${ROOM}`,
    `3\n5\n${ROOM}`,
    `5\n3\n\n${ROOM}`,
    `\`\`\`\n${ROOM}\n\`\`\`\n`,
    `# A maze\n\nTry it:\n\n\`\`\`text\n${ROOM}\n\`\`\`\n\nGood luck!`,
    `~~~\n${ROOM}\n~~~`,
    `~~~~~~ maze\n${ROOM}\n~~~~~~`,
    `\`\`\`\n${ROOM}`,
    `maze = """\n${ROOM}\n""".strip()`,
    `MAZE = '''${ROOM}'''`,
    `const maze = \`\n${ROOM}\n  \`;`,
    `012345\n${ROOM}`,
  ])('are left out of %j', (text) => {
    expect(read(text)).toBe('#####/#S.F#/#####');
  });

  it.each([
    ['6 4\n1 0\nxxxxxx\n   x x\nx    x\nxxxxxx', /^line 2.*coordinates/],
    [`1 1\n${ROOM}`, /^line 1.*coordinates/],
    [`(1, 1)\n(3, 1)\n${ROOM}`, /^line 2.*coordinates/],
    [`${ROOM}\n\n1,1\n3,1`, /^line 6.*coordinates/],
    ['3 3 0 0 2 2\n0 1 0\n0 0 0\n0 0 0', /^line 1.*coordinates/],
    ['0 0 2 2\n0 1 0\n0 0 0\n0 0 0', /^line 1.*coordinates/],
    ['0,1,0\n0,0,0\n0,0,0\n2,2', /^line 4.*coordinates/],
    ['Start: 1, 1\n...\n...', /^line 1.*"Start".*coordinates/],
    [`${ROOM}\ngoal = (0, 2)`, /^line 4.*"goal".*coordinates/],
    [`4\n${ROOM}`, /neither a row nor the size.*5 wide and 3 high/],
    [`3\n4\n${ROOM}`, /neither a row nor the size/],
    [`Level 1\n${ROOM}\nLevel 2\n${ROOM}`, /^line 5.*between rows/],
    [`Map 1\n${ROOM}\nMap 2\n${ROOM}`, /^line 5.*between rows/],
    [`\`\`\`\n${ROOM}\n\`\`\`\n\`\`\`\n${ROOM}\n\`\`\``, /between rows/],
    ['#,,S\n,,\nThe last line,,', /^line 2.*gap over the title/],
    ['3,3,3,3\n1,0,0,1\n1,1,1,1', /^line 1\b.*"3"/],
    ['-1,-1\n0,1\n1,0', /^line 1\b.*"-1"/],
    ['9 9 9\n1 0 1', /^line 1\b.*"9"/],
    ['WWWWW\n#S F#\n#####', /^line 1\b.*"W"/],
    ['sabc x x x\n      x  ', /^line 1\b/],
    ['#exit#\n#S   #\n######', /^line 1\b/],
    ['start,0,1\n0,0,0', /^line 1\b/],
    ['0,0,0\n0,1,end', /^line 2\b/],
    ['~~~~\n.S..\n~~~~', /^line 1\b/],
    ['~~~\n.S.\n...', /^line 1\b.*"~"/],
    ['##exit##\n#S    #\n#######', /^line 1\b.*"x"/],
    ['#S F#\n#####\nWWWWW', /^line 3\b.*"W"/],
  ])('are refused in %j', (text, words) => expectCause(text, words));
});

describe('a data frame', () => {
  it.each([
    '1,2,3,4,5\n0,1,0,0,0\n0,0,0,0,2',
    'V1,V2,V3,V4,V5\n0,1,0,0,0\n0,0,0,0,2',

    'one,two,three,four,five\n0,1,0,0,0\n0,0,0,0,2',
  ])('loses the header of %j', (text) => {
    expect(read(text)).toBe('.#.../....$');
  });

  it.each([
    ',0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0',
    `,${[...Array(20).keys()]}\n0${',0'.repeat(20)}\n1${',1'.repeat(20)}`,
    '   0  1  2\n0  0  1  0\n1  0  1  0',
    '"","V1","V2"\n"1",0,1\n"2",1,0',
    ',left,right\n0,0,1\n1,1,0',
    'index,left,right\n0,0,1\n1,1,0',
    '0,1,2,3\n0,1,0,0\n0,0,0,1',
    '0,0,1\n1,0,0\n2,1,0\n3,0,0',
    'row1,0,1\nrow2,1,0',
    ',0,1\n0,1,1',
    'A;B;C\n0;1;0\n0;0;2',
    '1 ####\n2 #SF#\n3 ####',
  ])('is refused for the labels of %j', (text) => expectCause(text, /labels/));

  it('is not seen in a matrix that happens to count', () => {
    expect(read('Level 1\n0 1 0\n1 0 0')).toBe('.#./#..');
    expect(read('0,1,2\n1,0,0\n2,0,0')).toBe('.#$/#../$..');
    expect(read('0,1,2,3\n0,0,0,0', { 3: 'start' })).toBe('.#$S/....');
  });
});

describe('a drawing', () => {
  it.each([
    ['+--+--+\n|S |  |\n+  +  +\n|    F|\n+--+--+', '#######/#S.#..#/#..#..#/#....F#/#######'],
    ['#####\n#   #F\n#####', '#####./#...#F/#####.'],
    ['+-+-+\n S|\n+-+-+', '#####/.S#../#####'],
    [
      'o---o---o\n| G   G |\no   o---o\n| S\no---o---o',
      '#########/#.F.....#/#...#####/#.S....../#########',
    ],
    ['111111\n1P0C01\n1010E1\n111111', '######/#S.$.#/#.#.F#/######'],
    [
      '####\n#S #\n#  ###\n#   F#\n#  ###\n#  #\n####',
      '####../#S.#../#..###/#...F#/#..###/#..#../####..',
    ],
    ['#####\n#S  #\n     \n#  F#\n#####', '#####/#S..#/...../#..F#/#####'],
  ])('is read from %j', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it('may have any character for its wall, by a legend', () => {
    expect(read('00000\n0S  0\n000 0\n0F  0\n00000', { 0: 'wall' })).toBe(
      '#####/#S..#/###.#/#F..#/#####',
    );
    expect(read('11 11\n1 S 1\n11111', { 1: 'wall' })).toBe('##.##/#.S.#/#####');
    expect(read('W W W\nW - W', { W: 'wall', '-': 'empty' })).toBe('###/#.#');
    expect(read('⬛\ufe0f⬛\n⬜\ufe0f⬛\ufe0e', { '⬛\ufe0f': 'wall', '⬜': 'empty' })).toBe(
      '##/.#',
    );
    expect(read('🧱 🧱\n🍎 🌱', { '🧱': 'wall', '🍎': 'spam', '🌱': 'empty' })).toBe('##/$.');
  });

  it('loses its margin only if three quarters of its border is wall', () => {
    expect(read(' ###\n #S\n ## ')).toBe('###/#S./##.');
    expect(read(' ###\n #S\n #  ')).toBe('.###/.#S./.#..');
  });

  it.each([
    ['#####\n#S  #\n#####\n\n#####\n#  F#\n#####', /^line 4.*empty line/],
    ['#####\n\n#S F#\n\n#####', /^line 2.*empty line/],
    ['%%%%%\n%P .%\n% % %\n%%%%%%', /^line 4, column 6.*length/],
    ['#####\n#S   #\n# # #\n#####', /^line 2, column 6.*length/],
    [' #####\n#S F#\n #   #\n #####', /^line 2, column 1.*indent/],
    ['#####\n      #S F#\n      #####', /^line 2.*indent/],
    ['S  #\n    #  #\n    F  #', /^line 2.*indent/],
    ['######\n#@ $.#\n#    #\n######', /^(?!.*separat).*both "\." and spaces.*legend/],
    ['0000\n0  0\n0000', /legend: \{ "0": "wall" \}/],
    ['+-+-+\n|G G|\n+-+-+', /second finish/],
    ['o-o-o\n|G F|\no-o-o', /second finish/],
  ])('is refused as %j', (text, words) => expectCause(text, words));
});

describe('a table', () => {
  it.each([
    ['1,1,1,\n1,0,1,\n1,1,1', '###/#.#/###'],
    ['0;1;\n2;0', '.#/$.'],
    ['type tile\nheight 2\nwidth 3\nmap\n.@.\n...', '.#./...'],
    ['type octile\nwidth 3\nheight 1\nmap\n.@.', '.#.'],
  ])('is read from %j', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it('may quote its separator, and a quote', () => {
    expect(read('sep=,\n",","""",0', { ',': 'wall', '"': 'spam' })).toBe('#$.');
    expect(read('";",0\n0,";"', { ';': 'wall' })).toBe('#./.#');
  });

  it.each([
    ['"1,0,1"\n"0,0,0"', /"1,0,1"/],
    ['  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', /"\(1, 1\)".*not a grid/],
    ['0,1,\n0,1\n0,1', /^line 2.*length is 2/],
  ])('is refused as %j', (text, words) => expectCause(text, words));
});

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
    '```json\n[[0, 1, 0], [0, 0, 2]]\n```',
    '{ "tags": ["easy"], "width": 3, "legend": 1, "start": null, "rows": [".#.", "..$"] }',
    '{ "level": { "grid": [[0, 1, 0], [0, 0, 2]] } }',
    "const level = { name: 'yard', rows: ['.#.', '..$'] };",
  ])('is read from %j', (text) => {
    expect(read(text)).toBe('.#./..$');
  });

  it.each([
    ['{ "a": [[0, 1, 0]], "b": [[1, 0, 0]] }', /second array/],
    ['{ "size": 3, "walls": [[0, 1], [2, 1]] }', /coordinates/],
    ['{ "maze": [[{ "north": true }]] }', /no array of rows/],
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
    ['{ "rows": [".."], "start": { "x": 5, "y": 0 } }', /start must be on the grid/],
    ['{ "rows": [".S", ".."], "at": { "start": { "x": 0, "y": 1 } } }', /"start"/],
    ['{ "rows": [".."], "food": [{ "x": 0, "y": 0 }] }', /"food"/],
    ['{ "grid": "..", "target": { "x": 1, "y": 0 } }', /"target"/],
    ['{ "grid": "..", "body": [{ "x": 1, "y": 0 }, { "x": 1, "y": 0 }] }', /body/],
    ['maze = [[0, 0], [0, 0]]\nstart = (0, 1)', /^line 2.*"start"/],
    ["level = { rows: ['..'], goal: { x: 1, y: 0 } }", /"goal"/],
    ["level = { rows: ['..'], body: [{ x: 1, y: 0 }, { x: 0, y: 0 }] }", /"body"/],
  ])('is refused in %j', (text, words) => expectCause(text, words));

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

describe('unknown characters', () => {
  it('are all named at once, and a legend for them mends the file', () => {
    const text = 'WWWWW\nWR-CW\nWWWWW';
    expect(errorOf(() => read(text)).unknownCharacters).toEqual(['W', 'R', '-', 'C']);
    expectCause(text, /legend: \{ "W": …, "R": …, "-": …, "C": … \}/);
    expect(read(text, { W: 'wall', R: 'start', '-': 'empty', C: 'spam' })).toBe(
      '#####/#S.$#/#####',
    );
  });

  it.each([
    ['#.*\n🧱.#', ['*', '🧱']],
    ['W W W\nW - W', ['W', '-']],
    ['9113D11\nA96AABC\n9113D11', ['9', '3', 'D', '6', 'C']],
    ['wolf\nwwwl', ['w', 'o', 'l']],
    ['[[0, 7], [3, 7]]', ['7', '3']],
    ['####\n#1 2#\n####', ['1', '2']],
  ])('in %j are %j', (text, unknown) => {
    expect(errorOf(() => read(text)).unknownCharacters).toEqual(unknown);
  });

  it('fit in a short message, however many they are', () => {
    const many = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0x2500 + index));
    for (const count of [4, 5, 10, 11, 300]) expectCause(many.slice(0, count).join(''), /legend/);
    expect(errorOf(() => read(many.join(''))).unknownCharacters).toHaveLength(299);
  });

  it('are no part of other errors', () => {
    expect(errorOf(() => read('SS'))).not.toHaveProperty('unknownCharacters');
  });
});

it.each([
  'P1\n4 2\n0 1 0 0\n0 0 0 1',
  'P2\n# by hand\n2 1\n255\n0 255',
  '\x89PNG\r\n\x1a\n\0\0',
  '\xff\xd8\xff\xe0\0\x10JFIF\0',
  'GIF89a\x01\0',
  'BM\x46\0\0\0',
  'RIFF\x24\0\0\0WEBP',
  '<?xml version="1.0"?>\n<svg></svg>',
])('says that %j is a picture', (bytes) => {
  expectCause(Buffer.from(bytes, 'latin1'), /picture/);
});

it('says that a file is XML', () => expectCause('<?xml version="1.0"?>\n<map/>', /XML/));

it('takes an ArrayBuffer, and names the remedy for other arrays', () => {
  expect(read(Uint8Array.of(35, 46).buffer)).toBe('#.');
  expect(read(runInNewContext('Uint8Array.of(35, 46).buffer'))).toBe('#.');
  expectRefusal(() => read(Uint16Array.of(35)), 'bad-argument', /Uint16Array.*Grid\.fromBytes/);
  expectRefusal(() => read([[0, 1]]), 'bad-argument', /Grid\.fromRows/);
});
