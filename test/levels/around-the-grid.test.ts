import { describe, expect, it } from 'vitest';
import { DIGITS, expectCause, read } from './reading.js';

const ROOM = '#####\n#S F#\n#####';

describe('the lines around a grid', () => {
  it.each([
    `Level 1\n${ROOM}`,
    `Map 1\n${ROOM}`,
    `Уровень 1\n${ROOM}`,
    `迷路\n${ROOM}`,
    `## Stage 2\n\n${ROOM}`,
    `Level 1\n-------\n${ROOM}`,
    `Level 1\n=======\n${ROOM}`,
    `5x3\n${ROOM}`,
    `${ROOM}\nLevel 1`,
    `${ROOM}\n\nAuthor: nobody, 2020\n// 2`,
    `name    = Garden\ndate    = May 2, 2020\n\n${ROOM}\nend\n`,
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
    `Player 1 vs 2\n${ROOM}`,
    `Snake level 1, 2020\n${ROOM}`,
    `Beginner maze (5, 3)\n${ROOM}`,
    `Rows   =   3\nLives  =   1\n${ROOM}`,
    `LVL\n5 3\n${ROOM}`,
    `05 03\n${ROOM}`,
  ])('are left out of %j', (text) => {
    expect(read(text)).toBe('#####/#S.F#/#####');
  });

  it.each([
    ['6 4\n1 0\nxxxxxx\n   x x\nx    x\nxxxxxx', /^line 2.*coordinates/],
    [`1 1\n${ROOM}`, /^line 1.*coordinates/],
    [`(1, 1)\n(3, 1)\n${ROOM}`, /^line 1.*coordinates/],
    [`${ROOM}\n\n1,1\n3,1`, /^line 5.*coordinates/],
    ['3 3 0 0 2 2\n0 1 0\n0 0 0\n0 0 0', /^line 1.*coordinates/],
    ['0 0 2 2\n0 1 0\n0 0 0\n0 0 0', /^line 1.*coordinates/],
    ['0,1,0\n0,0,0\n0,0,0\n2,2', /^line 4.*coordinates/],
    ['Start: 1, 1\n...\n...', /^line 1.*"Start".*coordinates/],
    [`LEVEL\n${ROOM}`, /^line 1.*a title or a row.*lines: \[2, 4\]/],
    ['Start at 3 0\n...\n...', /"Start".*coordinates/],
    ['...\n...\nGoal: row 1, col 1', /^line 3.*"Goal".*coordinates/],
    ['11x11\n10001\n11111', /^line 1\b.*"x"/],
    [`4\n${ROOM}`, /neither a whole row nor the size, 5×3/],
    [`5 4\n${ROOM}`, /neither a whole row nor the size/],
    [`3\n4\n${ROOM}`, /neither a whole row nor the size/],
    [`Level 1\n${ROOM}\nLevel 2\n${ROOM}`, /^line 5.*between the rows/],
    [`Map 1\n${ROOM}\nMap 2\n${ROOM}`, /^line 5.*between the rows/],
    [`\`\`\`\n${ROOM}\n\`\`\`\n\`\`\`\n${ROOM}\n\`\`\``, /between the rows/],
    ['3,3,3,3\n1,0,0,1\n1,1,1,1', /^line 1\b.*"3"/],
    ['-1,-1\n0,1\n1,0', /^line 1\b.*"-1"/],
    ['9 9 9\n1 0 1', /^line 1\b.*"9"/],
    ['WWWWW\n#S F#\n#####', /^line 1\b.*"W"/],
    ['#exit#\n#S   #\n######', /^line 1\b/],
    ['start,0,1\n0,0,0', /^line 1\b/],
    ['start,3,4\n0,0,0', /^line 1\b/],
    ['~~~~\n.S..\n~~~~', /^line 1\b/],
    ['~~~\n.S.\n...', /^line 1\b.*"~"/],
    ['#S F#\n#####\nWWWWW', /^line 3\b.*"W"/],
  ])('are refused in %j', (text, words) => expectCause(text, words));

  it.each([
    ['[Level one]\n[\n[0, 1]\n]', '.#'],
    ['2 2\n\n0 1\n0 0', '.#/..'],
    ['3 2,,\n0,1,0\n0,0,0', '.#./...'],
    ['; my level\n0;1\n1;0', '.#/#.'],
    ['1\n0.0', '#/.'],
    ['"1 "\n"0"\n"1"', '#/./#'],
  ])('are told from the narrow rows of %j', (text, expected) => {
    expect(read(text, DIGITS)).toBe(expected);
  });

  it('are not the rows of a drawing in ones and spaces', () => {
    expect(read('1111\n1 S1\n1 11', { 1: 'wall' })).toBe('####/#.S#/#.##');
  });
});

describe('a data frame', () => {
  it.each([
    'V1,V2,V3,V4,V5\n0,1,0,0,0\n0,0,0,0,2',
    'one,two,three,four,five\n0,1,0,0,0\n0,0,0,0,2',
  ])('loses the header of %j', (text) => {
    expect(read(text, DIGITS)).toBe('.#.../....$');
  });

  it.each([
    ',0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0',
    `,${[...Array(20).keys()]}\n0${',0'.repeat(20)}\n1${',1'.repeat(20)}`,
    '   0  1  2\n0  0  1  0\n1  0  1  0',
    '"","V1","V2"\n"1",0,1\n"2",1,0',
    ',left,right\n0,0,1\n1,1,0',
    'index,left,right\n0,0,1\n1,1,0',
    '1,2,3,4,5\n0,1,0,0,0\n0,0,0,0,2',
    '0,1,2,3\n0,1,0,0\n0,0,0,1',
    '0,0,1\n1,0,0\n2,1,0\n3,0,0',
    'row1,0,1\nrow2,1,0',
    'A;B;C\n0;1;0\n0;0;2',
    '1 ####\n2 #SF#\n3 ####',
  ])('is refused for the labels of %j', (text) => expectCause(text, /labels/));
});
