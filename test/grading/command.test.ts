// The grader as a teacher runs it. Programs are shell scripts here, because those start at once.
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, describe, expect, it, vi } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'desc sim-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return Object.keys(files);
}
const read = (name) => readFileSync(join(folder, name), 'utf8');

function node(...args) {
  const options = { cwd: folder, env: { PATH: process.env.PATH } };
  const run = promisify(execFile)(process.execPath, args, options);
  const ended = run
    .catch((error) => error)
    .then(({ code = 0, stdout, stderr }) => ({ status: code, stdout, stderr }));
  return Object.assign(ended, { child: run.child });
}
const grader = (...args) => node(resolve('examples/grade-moves.mjs'), ...args);

// The right moves are RR, and then the last spam is out of reach.
write({ 'level.txt': '>@.$#$\n' });
write({ 'a/desc': '', 'b/desc': '', 'b/desc.py': '', 'a/moves.csv': 'RR' });
const RIGHT = / 1 +0 +0$/;

/** Grades `{ name: [text, what its row must say] }` as one class. */
async function expectRows(students, ...args) {
  const entries = Object.entries(students);
  const names = write(Object.fromEntries(entries.map(([name, [text]]) => [name, text])));
  const { status, stdout, stderr } = await grader('--levels', 'level.txt', ...args, ...names);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const rows = stdout.split('\n').slice(1, -3);
  expect(rows).toEqual(entries.map(([, [, row]]) => expect.stringMatching(row)));
  expect(rows.map((row) => row.split('  ')[0])).toEqual(names);
}

const expectGone = (file) =>
  vi.waitFor(
    () => {
      const { stdout, stderr } = spawnSync('ps', ['-o', 'stat=', '-p', read(file).trim()]);
      // Z is a process that has ended, and that its parent has yet to ask about.
      expect(`${stdout}${stderr}`.trim()).toMatch(/^(Z.*)?$/);
    },
    { timeout: 10_000 },
  );

describe.concurrent('the grader', () => {
  it('judges programs, and says what went wrong in one line', async () => {
    const smallNode = `'${process.execPath}' --max-old-space-size=8`;
    const failing = (text) => `cat >&2 <<'END'\n${text}\nEND\nexit 1`;
    await expectRows(
      {
        'reads.sh': ['[ "$(cat)" = \'>@.$#$\' ] && echo RR', RIGHT],
        'bom and crlf.sh': [String.raw`printf '\357\273\277R\r\n R\r\n'`, RIGHT],
        'noisy.sh': ['yes Error | head -c 1000000 >&2; echo RR', RIGHT],
        'parent.sh': ['sleep 300 & echo $! > parent.pid; echo RR', RIGHT],
        'wanders.sh': ['echo RR; yes lR', RIGHT],
        'early.sh': ['echo R', /move 2, it stops too early/],
        'debug.sh': ['echo Debug: RR', /move 1, it printed "Debug: RR", which is not a move/],
        'flood.sh': ['yes R', /move 3, R \(front right\) is blocked by a wall/],
        'wrong-and-hangs.sh': ['printf U; sleep 300', /U \(front up\) is blocked/],
        'status.sh': [
          'echo RR; echo bye >&2; exit 3',
          /left, but .* status 3, after printing "bye"/,
        ],
        'crash.sh': ['kill -KILL $$', /SIGKILL.* did not flush/],
        'memory.sh': [
          `ulimit -c 0; ${smallNode} -e 'for (a = []; ; ) a.push([1])'`,
          /out of memory/,
        ],
        'a.py': [
          failing('Traceback:\n  File "/a.py", line 9\n  File "/a.py", line 4, in f\nKeyError: 1'),
          /it failed: KeyError: 1 \(a\.py:4\)\.$/,
        ],
        'one/Desc.java': [
          failing("/Desc.java:7: error: ';' expected\n1 error\nerror: compilation failed"),
          /it failed: ';' expected \(Desc\.java:7\)\.$/,
        ],
        'two/Desc.java': [
          failing(
            'Exception in thread "main" java.lang.Error\n\tat f(List.java:2)\n\tat g(Desc.java:5)',
          ),
          /it failed: java\.lang\.Error \(Desc\.java:5\)\.$/,
        ],
      },
      '--run',
      'sh -u',
    );
    await expectGone('parent.pid');
  });

  it('judges modules, from any folder', async () => {
    const choose = "({ grid }) => grid.count(2) > 1 ? { head: 'front', direction: 'right' } : null";
    await expectRows({
      'chatty.mjs': [
        `import 'desc-sim'; setInterval(() => {}, 9); console.log('U'); export default ${choose}`,
        RIGHT,
      ],
      'common.cjs': [`module.exports = ${choose}`, RIGHT],
      'step.mjs': ['export default (world) => world.step()', /step is not a function/],
      'peek.mjs': [
        'export default (world) => { throw new Error(Object.keys(world)) }',
        /: grid,desc,occupies,legalMoves,toLevel,toString \(/,
      ],
      'quits.mjs': ['export default () => process.exit()', /process\.exit is no answer/],
      'typo.mjs': ['\nexport default () => mvoe', /mvoe is not defined \(typo\.mjs:2\)\.$/],
      'off é.mjs': [
        '\n\nexport default ({ grid }) => grid.get({ x: -1, y: 0 })',
        /must be on the grid.* \(off é\.mjs:3\)\.$/,
      ],
      'syntax.mjs': ['\nexport default (]', /SyntaxError.* \(syntax\.mjs:2\)\.$/],
      'named.mjs': ['export const choose = () => {}', /default export must be a function/],
      'async.mjs': [`export default async ${choose}`, /a Promise is not a move/],
    });
  });

  it('ends what runs out of time, even if it ignores SIGTERM', async () => {
    await expectRows(
      {
        'at-the-end.sh': ['echo RR; sleep 300', /left, but the program ran out of time, after 1 s/],
        'stubborn.sh': ["trap '' TERM; sleep 300 & echo $! > stubborn.pid; wait", /out of time/],
        'loading.sh': [`exec '${process.execPath}' -e 'for (;;);'`, /out of time/],
      },
      ...['--run', 'sh', '--seconds', '1'],
    );
    await expectGone('stubborn.pid');
  });

  it('shortens the limit after a time-out, and restores it after a level that ends', async () => {
    write({ 'set/1': '>@$', 'set/2': '>@$', 'set/3': '>@.$', 'set/4': '>@$' });
    write({ 'hangs.sh': 'grep -qF . && echo RR || sleep 300' });
    const { stdout } = await grader('--run', 'sh hangs.sh', '--levels', 'set', '--seconds', '1.2');
    expect(stdout.match(/after [\d.]+ s|: right/g).join()).toBe(
      'after 1.2 s,after 1 s,: right,after 1.2 s',
    );
  });

  it("does not count its own thinking as the student's time", async () => {
    const script = `
      import { runProcess } from '${pathToFileURL('examples/grading/run-process.mjs')}';
      const think = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200);
      const command = ['sh', '-c', 'echo R; sleep 2.3'];
      console.log((await runProcess({ command, channel: 1, input: '', limit: 2 }, think)).timedOut);`;
    expect((await node('--input-type=module', '--eval', script)).stdout).toBe('false\n');
  });

  it('leaves no process behind after Control-C', async () => {
    write({ 'waits.sh': 'sleep 300 & echo $! > pid; mv pid waits.pid; wait' });
    const run = grader('--run', 'sh', 'waits.sh');
    await vi.waitUntil(() => existsSync(join(folder, 'waits.pid')), { timeout: 60_000 });
    run.child.kill('SIGINT');
    expect((await run).status).toBe(130);
    await expectGone('waits.pid');
  });

  it('saves a sheet in which names stay text, and a missing answer has no marks', async () => {
    const names = ['=1+1', '+x', '-x', '@x', 'Zoë "Z", B'];
    write(Object.fromEntries(names.map((name) => [name, '#!/bin/sh\necho RR'])));
    const flags = ['--run', '{}', '--levels', 'level.txt', '--csv', 'new/marks.csv'];
    const { status, stdout } = await grader(...flags, '--', 'absent', ...names);
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/\nLevels: 5 right, 0 wrong, .*\n$/),
    ]);
    expect(read('new/marks.csv').split('\r\n')).toEqual([
      '\ufeffstudent,right,wrong,not judged,level.txt,first fault',
      'absent,,,,,Not graded: no such file or folder',
      ...["'=1+1", "'+x", "'-x", "'@x", '"Zoë ""Z"", B"'].map((name) => `${name},1,0,0,right,`),
      '',
    ]);
  });

  it('gives full marks to the starter once it is filled in, as a module and as a program', async () => {
    const answer = pathToFileURL('examples/exercise/extra-credit-answer.mjs');
    const starter = readFileSync('examples/exercise/starter.mjs', 'utf8');
    const filledIn = starter.replace(
      /\/\/ Your search.*/,
      'return choose({ grid, desc: desc.toArray() });',
    );
    write({ 'starter.mjs': starter, 'done.mjs': `import choose from '${answer}';\n${filledIn}` });
    const flags = ['--extra-credit', '--levels', resolve('examples/exercise/levels/4-tangle.txt')];
    for (const run of [[], ['--run', process.execPath]]) {
      expect((await grader(...run, ...flags, 'done.mjs')).stdout).toMatch(/Levels: 1 right/);
    }
    const alone = node('starter.mjs');
    alone.child.stdin.end();
    expect(await alone).toEqual({ status: 0, stdout: 'RR\n', stderr: '1 spam left\n' });
  });

  // Never change these: the verdicts are those of 0.3.0. Two lines go on after the last right move.
  const WRITTEN_MOVES = [
    'RRRDDDLLLLUUUU',
    'llRRRRR',
    'RuRRR',
    'RRRRddllllluu',
    'RDDU',
    'll',
    'RRDRDRUURRDRDRDDRRUURRUURRDDDDDDDDDLLdllddddddrrruruuLUUuur',
  ].join();
  it.each([
    [
      [],
      [
        '1-corners.txt: right. After move 10',
        '2-back-first.txt: right. After move 7',
        '3-change-of-head.txt: right. After move 5',
        '4-detour.txt: right. After move 13',
        '5-walled-off.txt: right. After move 3',
        '6-stuck.txt: right. After move 2',
        '7-crowded.txt: right. After move 59',
      ],
    ],
    [
      ['--extra-credit'],
      [
        '1-corners.txt: right. After move 10',
        '2-back-first.txt: right. After move 7',
        '3-change-of-head.txt: right. After move 5',
        '4-detour.txt: right. After move 13',
        '5-walled-off.txt: right. After move 3',
        '6-stuck.txt: wrong. At move 3',
        '7-crowded.txt: wrong. At move 60',
      ],
    ],
  ])(
    'keeps the verdicts of moves that were written for its first levels %j',
    async (flags, verdicts) => {
      const { stdout } = await grader(WRITTEN_MOVES, ...flags);
      expect(stdout.match(/^\S+ (right|wrong)\. \w+ move \d+/gm)).toEqual(verdicts);
    },
  );

  it('warns of a level that breaks the promise of the handout', async () => {
    write({ 'inset.txt': '.>@.$\n', 'inset.sh': 'echo RR' });
    const { stdout, stderr } = await grader('--levels', 'inset.txt', '--run', 'sh', 'inset.sh');
    expect(stderr).toMatch(/^inset.txt does not start the snake as the handout says/);
    expect(stdout).toMatch(/1 right/);
  });

  it.each([
    [['--run', 'no-such-command', 'a/desc', 'b/desc'], /no-such-command: no such command/],
    [['--run', 'sh'], /Give a command and then the answers/],
    [['--run', 'a/desc', 'b/desc'], /a\/desc looks like an answer/],
    [['b/desc.py'], /--run python3/],
    [['--run', 'java', '-Xmx512m', 'a/desc'], /Quote a command of several words/],
    [['--seconds', '0'], /--seconds must be a number above 0/],
    [['--seconds', 'abc'], /--seconds must be a number above 0/],
    [['--csv', 'a/desc', 'b/desc'], /will not replace/],
    [['--csv', './a/moves.csv', 'a/moves.csv'], /will not replace/],
  ])('refuses %j in one line', async (args, message) => {
    const { status, stderr } = await grader(...args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  });
});
