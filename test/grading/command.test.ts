// The grader as a teacher runs it. Most programs are shell scripts here, because those start at once.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { RIGHT, teachersFolder } from './grader.js';

const { folder, write, read, node, grader, gradeClass, expectRows } = teachersFolder();
write({ 'a/desc': '', 'b/desc': '', 'old-moves.txt': 'RRRDDDLLLL\nllRRRRR\nRR\nd\nRR\nll\nR\n' });
write({ 'pair/ada/desc.js': '', 'pair/bob/desc.js': '1' });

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
    const failing = (text) => `cat >&2 <<'END'\n${text}\nEND\nexit 1`;
    await expectRows(
      'shell',
      {
        'reads.sh': ['[ "$(cat /dev/stdin)" = \'>@.$#$\' ] && echo RR', RIGHT],
        'reopens.sh': [
          'set -e; for n in 1 2; do echo R >/dev/stdout; echo >/dev/stderr; done',
          RIGHT,
        ],
        'bom and crlf.sh': [String.raw`printf '\357\273\277R\r\n R\r\n'`, RIGHT],
        'noisy.sh': ['yes Error | head -c 1000000 >&2; echo RR', RIGHT],
        'parent.sh': ['sleep 300 & echo $! > "$FOLDER/parent.pid"; echo RR', RIGHT],
        beside: [{ 'go.sh': 'cat moves.txt; rm moves.txt', 'moves.txt': 'RR' }, RIGHT],
        two: [{ 'a.sh': '', 'b.sh': '' }, /Not graded: .* no clear entry point among a.sh, b.sh/],
        'wanders.sh': ['echo RR; yes lR', /it wanders, and does not stop/],
        'early.sh': ['echo R', /move 2, it stops too early/],
        'debug.sh': ['echo Debug: RR', /move 1, it printed "Debug: RR"/],
        'escapes.sh': [String.raw`printf '\033[2J'`, /it printed "\\u001b\[2J"/],
        'flood.sh': ["yes R | tr -d '\\n'", /move 3, R \(front right\) is blocked by a wall/],
        'wrong-and-hangs.sh': ['echo U; sleep 300', /U \(front up\) is blocked/],
        'status.sh': ['echo RR; echo "$0" >&2; exit 3', /status 3, after printing "status.sh"/],
        'crash.sh': ['kill -KILL $$', /SIGKILL.* did not flush/],
        'a.py': [
          failing('Traceback:\n  File "/a.py", line 9\n  File "/a.py", line 4, in f\nKeyError: 1'),
          /it failed: KeyError: 1 \(a\.py:4\)\.$/,
        ],
      },
      ...['--run', 'sh -u'],
    );
    expect(read('shell/beside/moves.txt')).toBe('RR');
    await expectGone('parent.pid');
  });

  it("finds each student's program, or says why there is none", async () => {
    const right = "require('fs').readFileSync('/dev/stdin'); console.log('RR')";
    const starter = readFileSync('examples/exercise/starter.mjs', 'utf8');
    write({ 'class/.DS_Store': '', 'class/__MACOSX/._a': '', 'class/submission_metadata.yml': '' });
    await expectRows('class', {
      'Zoë "Z" O\'B_12_assignsubmission_file': [
        {
          'hw/src/run.js': "console.log(require('./search')())",
          'hw/src/search.js': "module.exports = () => process.stdin && 'RR'",
          'hw/src/._run.js': '\0',
          'hw/test/run.js': "require('../src/search')",
          'hw/.git/hook.js': right,
          'hw/node_modules/a/main.js': right,
          'hw/starter.mjs': starter,
        },
        RIGHT,
      ],
      '-r.js': [right, RIGHT],
      'moves.txt': ['\ufeffR R\r\n', RIGHT],
      'on and on.txt': ['RRR', /wrong\. At move 3, R .* is blocked by a wall/],
      'typo.mjs': ['\nmvoe', /mvoe is not defined \(typo\.mjs:2\)\.$/],
      empty: [{ '.DS_Store': '' }, /- +Not graded: no work was handed in$/],
      essay: [{ 'notes.txt': 'I ran out of time' }, /Not graded: there is no .* in notes.txt/],
      unclear: [{ 'a.js': right, 'b.js': right }, /no clear entry point among a.js, b.js/],
      twice: [{ 'main.js': right, 'main (1).js': right }, /no clear entry point among main/],
      'module.mjs': ['export default () => {}', /Not graded: .* is a module.*starter\.mjs$/],
      'library.mjs': ["import 'desc-sim'", /Not graded: .* imports desc-sim.*starter\.mjs$/],
    });
  });

  it("puts a student's files from Canvas together, under their own names", async () => {
    const { rows } = await gradeClass('canvas', {
      'ada_123_4567_desc-1.js': ["console.log(require('./moves.js'))"],
      'ada_LATE_123_4568_moves.js': ["module.exports = 'RR'"],
    });
    expect(rows).toEqual({ ada_123: expect.stringMatching(RIGHT) });
  });

  it('gives each level the full limit, and judges no more after two time-outs in a row', async () => {
    write({ 'set/1': '>@$', 'set/2': '>@.$', 'set/3': '>@$', 'set/4': '>@$', 'set/5': '>@.$' });
    const hang = `trap '' TERM; sleep 300 & echo $! > "$FOLDER/stubborn.pid"; wait`;
    write({ 'hangs/a.sh': `grep -qF . && echo RR || { ${hang}; }` });
    const { stdout } = await grader('--run', 'sh hangs/a.sh', '--levels', 'set', '--seconds', '.3');
    expect(stdout.match(/after [\d.]+ s|: (right|not judged)/g).join()).toBe(
      'after 0.3 s,: right,after 0.3 s,after 0.3 s,: not judged',
    );
    await expectGone('stubborn.pid');
  });

  it('forgives a time-out that does not happen again', async () => {
    const slowOnce = '[ -e tried ] || { touch tried; sleep 300; }; echo RR';
    await expectRows('once', { 'a.sh': [slowOnce, RIGHT] }, '--run', 'sh', '--seconds', '1');
  });

  it("does not count its own thinking as the student's time", async () => {
    const script = `
      import { runProcess } from '${pathToFileURL('examples/grading/run-process.mjs')}';
      const think = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
      const command = ['sh', '-c', 'echo R; sleep 1.3'];
      console.log((await runProcess({ command, temporary: '.', limit: 1 }, think)).timedOut);`;
    expect((await node('--input-type=module', '--eval', script)).stdout).toBe('false\n');
  });

  it('keeps the marks so far after Control-C, and leaves no process or copy behind', async () => {
    const waits =
      'pwd > "$FOLDER/waits.cwd"; sleep 300 & echo $! > pid; mv pid "$FOLDER/waits.pid"';
    write({ 'cut/a.sh': 'echo RR', 'cut/b.sh': `${waits}; wait` });
    const run = grader(
      '--run',
      'sh',
      '--class',
      'cut',
      '--levels',
      'level.txt',
      '--csv',
      'cut.csv',
    );
    const isUnderWay = () =>
      existsSync(join(folder, 'waits.pid')) && /a.sh,1/.test(read('cut.csv'));
    await vi.waitUntil(isUnderWay, { timeout: 60_000 });
    run.child.kill('SIGINT');
    expect((await run).status).toBe(130);
    expect(read('cut.csv')).toMatch(/\na.sh,1,0,0,1,.*\r\nb.sh,,,,,Not graded yet,/);
    expect(existsSync(read('waits.cwd').trim())).toBe(false);
    await expectGone('waits.pid');
  });

  it('marks the model answers, and a starter that logs and compares points, with feedback', async () => {
    const search = `
      console.log('thinking');
      const { get } = grid;
      const queue = [desc.front, desc.back].map((at) => ({ at, root: at }));
      const seen = new Set(desc.toArray().map(JSON.stringify));
      for (const { at, root, first } of queue) {
        for (const direction of Object.keys(STEPS)) {
          const next = beside(at, direction);
          if (!grid.contains(next) || get(next) === WALL || seen.has(JSON.stringify(next))) continue;
          seen.add(JSON.stringify(next));
          const move = first ?? { head: root === desc.front ? 'front' : 'back', direction };
          if (get(next) === SPAM) return move;
          queue.push({ at: next, root, first: move });
        }
      }
      return undefined;`;
    const source = (name) => readFileSync(`examples/${name}.mjs`, 'utf8');
    write({
      'models/basic.mjs': source('model-answer'),
      'models/extra.mjs': source('exercise/extra-credit-answer'),
      'models/filled.mjs': source('exercise/starter').replace(/\/\/ Your search.*/, search),
    });
    const knot = readdirSync('examples/exercise/levels').find((name) => name.includes('knot'));
    const flags = ['--extra-credit', '--levels', resolve('examples/exercise/levels', knot)];
    const { stdout } = await grader('--class', 'models', '--feedback', 'back', ...flags);
    expect(stdout.split('\n').map((row) => row.split(/ {2,}/).slice(0, 5).join())).toEqual([
      'student,basic,out of,extra,extra out of',
      'basic.mjs,1,1,0,1',
      'extra.mjs,1,1,1,1',
      'filled.mjs,1,1,0,1',
      '',
      'Levels: 1 right, 2 wrong, 0 not judged.',
      '',
    ]);
    expect(read('back/basic.mjs.txt')).toMatch(
      /^Report on basic.mjs\n.*basic only.*does not reposition.*Right: .*Extra mark: 0 of 1/s,
    );
  });

  it('takes levels of both kinds from several paths, in order, with no backups', async () => {
    write({ 'order/level-2.txt': '>@.$', 'order/level-10.txt': 'S#F', 'order/level-2.txt~': '?' });
    write({ 'order/Thumbs.db': '?', 'order/README.md': '?', 'order/old/level-1.txt': '?' });
    write({ 'inset.txt': '$>@.', 'lines/moves.txt': 'RR\nno path\nl\n' });
    const flags = ['--levels', 'order', '--levels', 'inset.txt'];
    const { stdout, stderr } = await grader('lines/moves.txt', ...flags);
    expect(stdout).toMatch(/\nLevels: 3 right, 0 wrong, 0 not judged.\n$/);
    expect(stderr).toMatch(/^inset.txt does not start the snake as the handout says/);
  });

  it("names the mazes when no answer fits the DESC's levels", async () => {
    write({ 'maze/answer.sh': 'echo no path' });
    const { stderr } = await grader('--run', 'sh', 'maze/answer.sh');
    expect(stderr).toContain(`--levels "${resolve('examples/exercise/mazes')}"`);
  });

  it.each([
    [['--run', 'no-such-command', 'a/desc', 'b/desc'], /no-such-command: no such command/],
    [['missing.mjs', '--levels', 'level.txt'], /^missing\.mjs: .*no such file/],
    [['--run', 'a/desc', 'b/desc'], /a\/desc looks like a student/],
    [['--run', 'java', '-Xmx512m', 'a/desc'], /Quote a command of several words/],
    [['--seconds', 'abc'], /--seconds must be a number above 0/],
    [['pair', '--levels', 'level.txt'], /no clear entry point.* use --class/],
    [['RRR,lld'], /Put them in a \.txt file/],
    [['old-moves.txt'], /Copy examples\/grading\/levels from desc-sim 0\.4\.0/],
    [['a/desc', '--levels', 'examples/grading/levels'], /Copy .* from desc-sim 0\.4\.0/],
    [['--class', 'a', '--feedback', 'a/', '--levels', 'level.txt'], /a folder of its own/],
  ])('refuses %j in one line', async (args, message) => {
    const { status, stderr } = await grader(...args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  });
});
