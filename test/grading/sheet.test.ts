import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { formatCsv, parseCsv } from '../../examples/grading/csv.mjs';
import { openFeedback } from '../../examples/grading/feedback.mjs';
import { openSheet } from '../../examples/grading/sheet.mjs';
import { teachersFolder } from './grader.js';

const { folder, write, read, grader } = teachersFolder();
const HEADER = 'student,right,wrong,not judged,out of,first fault,level.txt,work';
const linesOf = (name) => read(name).replace('\ufeff', '').trimEnd().split('\r\n');

afterEach(() => vi.restoreAllMocks());

/** Makes `fail` throw its message, and not end this process. */
function catchFailure() {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn(process, 'exit').mockImplementation(() => {
    throw new Error(error.mock.lastCall[0]);
  });
}

/** Saves full marks for each of the works. */
function save(sheetName, works, changes = {}) {
  const level = { name: 'level.txt' };
  const found = works.map((work) => ({ name: work.split('/').at(-1), work: join(folder, work) }));
  const sheet = openSheet(join(folder, sheetName), { levels: [level], ...changes }, found);
  const results = [{ verdict: 'right', basic: 'right', level }];
  sheet.addRows();
  for (const student of sheet.students) sheet.save({ student, results });
}

it('keeps names as text, and changes one row when one student is graded again', async () => {
  const names = ['-x', '@x', '=1+1', 'a\nb\u001b', 'Zoë "Z", B'];
  write(Object.fromEntries(names.map((name) => [`class/${name}/moves.txt`, 'RR'])));
  const flags = ['--levels', 'level.txt', '--csv', 'marks.csv'];
  const { stdout } = await grader('--class', 'class', 'absent', ...flags);
  expect(stdout).toContain('\na\\u000ab\\u001b ');
  const lines = [
    HEADER,
    ...['-x', '@x', '=1+1'].map((name) => `'${name},1,0,0,1,,right,class/${name}`),
    'a\\u000ab\\u001b,1,0,0,1,,right,class/a\\u000ab\\u001b',
    '"Zoë ""Z"", B",1,0,0,1,,right,"class/Zoë ""Z"", B"',
    'absent,,,,,Not graded: no such file or folder,,absent',
  ];
  expect(read('marks.csv')).toBe(`\ufeff${lines.join('\r\n')}\r\n`);

  write({ 'class/=1+1/moves.txt': 'R' });
  await grader('./class/=1+1/moves.txt', ...flags);
  const row = `'=1+1,0,1,0,1,"level.txt: wrong. At move 2, it stops too early.",wrong,class/=1+1`;
  expect(linesOf('marks.csv')).toEqual(lines.with(3, row));
});

it('keeps the marks of work that has gone missing', async () => {
  save('gone.csv', ['gone']);
  const { status } = await grader('gone', '--levels', 'level.txt', '--csv', 'gone.csv');
  expect([status, linesOf('gone.csv')]).toEqual([1, [HEADER, 'gone,1,0,0,1,,right,gone']]);
});

it('keeps what the teacher did in a spreadsheet', () => {
  const lines = [
    'id;student;right;wrong;not judged;out of;first fault;level.txt;work;note',
    '2;Bob B.;0;1;0;1;late;wrong;class/bob;"two\nlines; ""quoted"""',
    '1;7;0;1;0;1;;wrong;class/007;=C3*2;past the titles',
    ';mean;-0.5',
  ];
  write({ 'excel.csv': `\ufeff${lines.join('\r\n')}` });
  save('excel.csv', ['class/007', 'class/new']);
  expect(linesOf('excel.csv')).toEqual([
    ...lines.with(2, '1;7;1;0;0;1;;right;class/007;=C3*2;past the titles'),
    ';new;1;0;0;1;;right;class/new;',
  ]);
});

it('keeps apart two students of one name', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  save('anns.csv', ['monday/ann']);
  save('anns.csv', ['friday/ann']);
  expect(error.mock.calls).toEqual([[expect.stringMatching(/^ann has a row from another path/)]]);
  expect(linesOf('anns.csv').map((line) => line.split(',').at(-1))).toEqual([
    'work',
    'monday/ann',
    'friday/ann',
  ]);
});

it('keeps every mark of a sheet from 0.4.0, in columns of their own', () => {
  const old = readFileSync('test/fixtures/frozen/sheet-0.4.0.csv', 'utf8');
  write({ 'old.csv': old });
  save('old.csv', ['=1+1.mjs', 'late']);
  const [oldHeader, ...oldLines] = old.slice(1).trimEnd().split('\r\n');
  expect(linesOf('old.csv')).toEqual([
    oldHeader.replace(/,[^,]+/g, '$& (0.4.0)') + HEADER.replace('student', ''),
    `${oldLines[0]},,,,,,,class/ada.mjs`,
    `${oldLines[1]},,,,,,,"class/Zoë, ""Z"".mjs"`,
    `${oldLines[2]},1,0,0,1,,right,'=1+1.mjs`,
    `${oldLines[3]},,,,,,,class/absent.mjs`,
    `late${','.repeat(12)}1,0,0,1,,right,late`,
  ]);
});

it.each([
  ['a gradebook', 'student,right,wrong\nAda,3,4\n', /no sheet of this grader/],
  ['a program', 'print("R\n', /no sheet of this grader/],
  ['a sheet with a quote left open', `${HEADER}\n"Ada,1\n`, /no sheet of this grader/],
  ['a sheet in Latin-1', Buffer.from(`${HEADER}\nZoë\n`, 'latin1'), /CSV UTF-8/],
  ['a sheet of other levels', HEADER.replace('level', 'maze'), /same --levels/],
  ['a sheet of more levels', `${HEADER},b.txt\nAda,2,0,0,2,,right,ada,right`, /same --levels/],
  ['a sheet with a title twice', `${HEADER},right`, /same title/],
  ['a sheet with no extra mark', HEADER, /--extra-credit/, { extraCredit: true }],
])('leaves %s as it is', (_, content, message, changes) => {
  catchFailure();
  write({ 'other.csv': content });
  expect(() => save('other.csv', ['ada'], changes)).toThrow(message);
  expect(readFileSync(join(folder, 'other.csv'))).toEqual(Buffer.from(content));
});

it('writes no feedback over a file that is no report', () => {
  catchFailure();
  write({ 'notes/ada.txt': 'See me' });
  expect(() => openFeedback(join(folder, 'notes'), {}, [{ name: 'ada' }])).toThrow(/not replace/);
});

it('reads back any cells that it writes', () => {
  const row = fc.array(fc.string({ unit: fc.constantFrom(...'a ",;\t\r\né') }), { minLength: 2 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), fc.constantFrom(...',;\t'), (rows, separator) => {
      expect(parseCsv(formatCsv({ rows, separator }).slice(1))).toEqual({ rows, separator });
    }),
    { numRuns: 50 },
  );
});
