// Runs the grader as a teacher does, in a temporary folder.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect } from 'vitest';

export function teachersFolder() {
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
    const options = { cwd: folder, env: { PATH: process.env.PATH, FOLDER: folder } };
    const run = promisify(execFile)(process.execPath, args, options);
    const ended = run
      .catch((error) => error)
      .then(({ code = 0, stdout, stderr }) => ({ status: code, stdout, stderr }));
    return Object.assign(ended, { child: run.child });
  }
  const grader = (...args) => node(resolve('examples/grade-moves.mjs'), ...args);

  /** Grades `{ name: [text or files, what its row must say] }` as a class, on level.txt. */
  async function gradeClass(name, students, ...args) {
    for (const [student, [work]] of Object.entries(students)) {
      const files = typeof work === 'string' ? { '': work } : work;
      if (typeof work !== 'string') mkdirSync(join(folder, name, student), { recursive: true });
      for (const [file, text] of Object.entries(files))
        write({ [join(name, student, file)]: text });
    }
    const { stdout, ...ending } = await grader('--levels', 'level.txt', '--class', name, ...args);
    const rows = stdout.split('\n').slice(1, -3);
    return { ...ending, rows: Object.fromEntries(rows.map((row) => [row.split('  ')[0], row])) };
  }

  async function expectRows(name, students, ...args) {
    const rows = Object.entries(students).map(([key, [, row]]) => [
      key,
      expect.stringMatching(row),
    ]);
    expect(await gradeClass(name, students, ...args)).toEqual({
      status: 0,
      stderr: '',
      rows: Object.fromEntries(rows),
    });
  }

  // The right moves are RR, and then the last spam is out of reach.
  write({ 'level.txt': '>@.$#$\n' });
  return { folder, write, read, node, grader, gradeClass, expectRows };
}

export const RIGHT = / 1 +0 +0 +1$/;
