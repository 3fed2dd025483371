import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DescWorld, parseMoves } from 'desc-sim';
import { afterAll, describe, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'desc-sim-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (name, ...args) =>
  spawnSync(process.execPath, [resolve('examples', name), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

const OUTPUTS = {
  'compare-searches.mjs': /Breadth-first +│ 26 +│ 65 .*34 +│ 53 .*26 +│ 1294 .*A\* +│ 26 +│ 41 /s,
  'homework.mjs': /Level 1, par \d+.*Level 5, par \d+.*Answers/s,
  'model-answer.mjs': /^back down: 1,0 0,0 0,1\n.*\n0 spam left\n$/s,
  'own-policy.mjs': /greedy eats [\d.]+ of 45.*careful eats [\d.]+ of 45/s,
  'pictures.mjs': /run\.svg.*reposition\.svg/s,
  'play.mjs': /@.*\ncleared: \d+ steps, 45 eaten, length 47, 0 spam left\n$/s,
  'reposition.mjs': /Stuck after 59 steps.*The plan.*Freed/s,
  'save-and-resume.mjs': /The same board: true/,
  'solve-maze.mjs': /takes 62 steps\. Wrote maze\.svg/,
  'tournament.mjs': /planner +│ 6 +│ 6 /,
};

// The grader has its own tests, in test/grading.
const EXAMPLES = readdirSync('examples').filter((name) => /(?<!^grade-moves)\.mjs$/.test(name));

it.each(EXAMPLES)('%s runs', (name) => {
  const { status, stdout, stderr } = run(name, ...(name === 'tournament.mjs' ? ['6'] : []));
  expect({ status, stdout, stderr }).toEqual({
    status: 0,
    stdout: expect.stringMatching(OUTPUTS[name]),
    stderr: '',
  });
});

it('writes the pictures that the manual shows, into a folder that it makes', async () => {
  run('solve-maze.mjs', resolve('examples/maze.txt'), 'new/images/maze.svg');
  for (const example of ['pictures.mjs', 'compare-searches.mjs']) run(example, 'new/images');
  const names = readdirSync(join(folder, 'new/images'));
  expect(names).toHaveLength(8);
  for (const name of names) {
    const svg = readFileSync(join(folder, 'new/images', name), 'utf8');
    await expect(svg).toMatchFileSnapshot(resolve('docs/images', name));
  }
});

it.each([
  ['another maze', 'b.txt', 'S.F'],
  ['a page with a picture in it', 'page.html', '<svg></svg>'],
  ['a file that is only named as a picture', 'notes.svg', 'S.F'],
])('does not replace %s with a picture', (_, name, text) => {
  writeFileSync(join(folder, name), text);
  const { status, stderr } = run('solve-maze.mjs', resolve('examples/maze.txt'), name);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no SVG picture/)]);
  expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
});

it('sets homework whose answers clear its levels in par', () => {
  const { stdout } = run('homework.mjs', '100');
  const levels = [...stdout.matchAll(/Level (\d), par (\d+)\n(.*?)\n\n/gs)];
  expect(levels).toHaveLength(5);
  for (const [, number, par, level] of levels) {
    const world = new DescWorld(level);
    const answer = stdout.split('\n').find((line) => line.startsWith(`${number}. `));
    for (const move of parseMoves(answer.slice(3))) world.move(move);
    expect([world.status, world.steps]).toEqual(['cleared', Number(par)]);
  }
});

it('holds the same tournament on any number of workers', () => {
  expect(run('tournament.mjs', '6', '3').stdout).toBe(run('tournament.mjs', '6', '1').stdout);
});

it.each([
  ['solve-maze.mjs', ['missing.txt'], /^missing\.txt: no such file/],
  ['homework.mjs', ['first'], /seed/],
  ['homework.mjs', ['1', '2'], /^Usage: node homework.mjs \[first seed]$/],
  ['pictures.mjs', ['--help'], /^Usage/],
])('%s refuses %j in one line', (name, args, message) => {
  const { status, stderr } = run(name, ...args);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});

describe('the terminal player', () => {
  it("scatters spam in the DESC's room, and takes a policy and respawn", () => {
    writeFileSync(join(folder, 'room.txt'), '...#.\n...#.');
    expect(run('play.mjs', 'room.txt', '--spam', '2').stdout).toMatch(/^cleared: .* 2 eaten/m);
    writeFileSync(join(folder, 'open.txt'), '....\n....');
    expect(run('play.mjs', 'open.txt', '--policy', 'planner', '--respawn').stdout).toMatch(
      /length 8/,
    );
    expect(run('play.mjs', '--help').stdout).toMatch(/deadEnd.*--spam N/s);
  });

  it.each([
    [['bad.txt'], /^bad\.txt: line 2, column 1/],
    [['missing.txt'], /no such sample or file/],
    [['maze', '--spam', '9999'], /more than the \d+ free squares/],
    [['--speed', 'fast'], /--speed must be a whole number/],
    [['--policy', 'clever'], /"planner"/],
    [['--colour'], /--help/],
  ])('refuses %j in one line', (args, message) => {
    writeFileSync(join(folder, 'bad.txt'), '..\n?.');
    const { status, stderr } = run('play.mjs', ...args);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
  });
});
