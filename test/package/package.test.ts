import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { inspect } from 'loupe';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bundle, bundleCode } from '../support/bundle.mjs';
import { leadsSomewhere, linksOf } from './links.js';

const folder = mkdtempSync(join(tmpdir(), 'desc-sim-'));
const tarball = {};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const tool = (name) => resolve('node_modules/.bin', name);

function projectWith(name, dependency) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run(project, 'npm', 'install', '--prefer-offline', dependency);
  return project;
}

function expectPlays(project) {
  const play = "console.log(new DescWorld('>@.$').run().status)";
  expect(
    run(
      project,
      'node',
      '--input-type=module',
      '-e',
      `import { DescWorld } from 'desc-sim'; ${play}`,
    ),
  ).toBe('cleared\n');
  expect(run(project, 'node', '-e', `const { DescWorld } = require('desc-sim'); ${play}`)).toBe(
    'cleared\n',
  );
}

beforeAll(() => {
  const [{ filename, files }] = JSON.parse(
    run('.', 'npm', 'pack', '--json', '--pack-destination', folder),
  );
  const path = join(folder, filename);
  const project = projectWith('from-tarball', path);
  Object.assign(tarball, {
    path,
    files,
    project,
    installed: join(project, 'node_modules/desc-sim'),
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

it('holds the build, the manual, the examples, the source and the licenses, and nothing else', () => {
  const build = ['THIRD-PARTY-LICENSES', 'index.cjs', 'index.d.cts', 'index.d.ts', 'index.js'];
  const tracked = run(
    '.',
    'git',
    ...'ls-files -co --exclude-standard docs :!docs/site examples src'.split(' '),
  );
  expect(tarball.files.map(({ path }) => path).sort()).toEqual(
    [
      ...['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'],
      ...build.map((name) => `dist/${name}`),
      ...tracked.trim().split('\n'),
    ].sort(),
  );
});

it('has a manual whose links, pictures and named files are all in the tarball', () => {
  const pages = tarball.files.map(({ path }) => path).filter((path) => path.endsWith('.md'));
  const links = pages.flatMap((page) => linksOf(tarball.installed, page));
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((link) => !leadsSomewhere(tarball.installed, link))).toEqual([]);
});

it.each(readdirSync('examples').filter((name) => name.endsWith('.mjs')))(
  'runs the example %s where it is installed',
  (name) => {
    const args = name === 'tournament.mjs' ? ['2'] : [];
    const example = join(tarball.installed, 'examples', name);
    expect(run(tarball.project, 'node', example, ...args)).not.toBe('');
  },
);

it('works under Jest with jsdom', () => {
  copyFileSync('test/package/in-jest.cjs', join(tarball.project, 'desc-sim.test.js'));
  const jsdom = createRequire(import.meta.url).resolve('jest-environment-jsdom');
  const report = JSON.parse(run(tarball.project, tool('jest'), '--json', `--env=${jsdom}`));
  expect(report).toMatchObject({ success: true, numPendingTests: 0 });
  expect(report.numPassedTests).toBeGreaterThan(10);
});

it.each(["await import('desc-sim')", "require('desc-sim')"])('keeps names in %s', (load) => {
  const script = `(async () => {
    const library = ${load};
    const { grid, desc } = new library.DescWorld('>@');
    const all = { ...library, GridView: grid.constructor, DescView: desc.constructor };
    const functions = Object.entries(all).filter(([, value]) => typeof value === 'function');
    console.log(JSON.stringify(functions.map(([key, { name }]) => [key, name])));
  })()`;
  const names = JSON.parse(run(tarball.project, 'node', '-e', script));
  expect(names).toContainEqual(['DescWorld', 'DescWorld']);
  expect(names.filter(([exported, name]) => exported !== name)).toEqual([]);
});

// Vitest 3 and Chai print with loupe 3.1, which calls a custom inspect with only two arguments.
it('prints under Vitest 3', async () => {
  const library = await import(pathToFileURL(join(tarball.installed, 'dist/index.js')));
  const { Deque, Desc, DescWorld, DLDeque, MazeMaker } = library;
  const world = new DescWorld('>@$');
  const cells = '[ { x: 1, y: +0 }, { x: +0, y: +0 } ]';
  const objects = [new Deque([7]), new DLDeque([7]), new Desc(world.desc), world.desc];
  expect(objects.map((each) => inspect(each))).toEqual(['[ 7 ]', '[ 7 ]', cells, cells]);
  const boards = [world, world.grid, MazeMaker.fromLevel('S.F')];
  expect(boards.map((each) => inspect(each))).toEqual(['>@$', '..$', 'S.F']);
});

it('passes publint and attw', () => {
  expect(run('.', tool('publint'), '--strict', tarball.path)).toContain('All good');
  expect(run('.', tool('attw'), tarball.path)).toContain('No problems found');
});

it('plays by import and by require, and installs nothing else', () => {
  expectPlays(tarball.project);
  const { packages } = JSON.parse(readFileSync(join(tarball.project, 'package-lock.json')));
  expect(Object.keys(packages)).toEqual(['', 'node_modules/desc-sim']);
});

it('lets the two builds use each other’s grids, bodies and worlds', () => {
  const script = `
    const cjs = require('desc-sim');
    import('desc-sim').then((esm) => {
      const world = new cjs.DescWorld('>@.$');
      console.log(esm.findSpamPath(world.grid, world.desc).length, new esm.DescWorld(world).run().steps);
    });`;
  expect(run(tarball.project, 'node', '-e', script)).toBe('2 2\n');
});

it('type-checks in a strict consumer of either kind', () => {
  const names = ['consumer.mts', 'consumer.cts'];
  for (const name of names)
    writeFileSync(join(tarball.project, name), readFileSync('test/fixtures/consumer.ts'));
  const flags =
    '--noEmit --strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --module nodenext --lib es2022';
  expect(run(tarball.project, tool('tsc'), ...flags.split(' '), ...names)).toBe('');
});

it('installs from a git URL, at the last commit', { timeout: 600_000 }, () => {
  expectPlays(projectWith('from-git', `git+${pathToFileURL(resolve('.'))}`));
});

it('exports its package.json', () => {
  const script = "console.log(require('desc-sim/package.json').name)";
  expect(run(tarball.project, 'node', '-e', script)).toBe('desc-sim\n');
});

it.each([
  ['Deque', /spam|wall|front/],
  ['findPath', /planner|checksum|legend|<svg/],
])('leaves the rest out of a bundle that imports only %s', (name, others) => {
  expect(bundle(`{ ${name} }`, tarball.project)).not.toMatch(others);
});

it.each([
  ['Deque', 1500],
  ['findPath', 5500],
  ['renderSvg', 10_000],
  ['MazeMaker', 11_500],
  ['DescWorld', 31_000],
])('bundles %s, minified and gzipped, in %i bytes', (name, most) => {
  expect(gzipSync(bundle(`{ ${name} }`, tarball.project)).length).toBeLessThanOrEqual(most);
});

it("bundles the manual's light game, minified and gzipped, in 6,000 bytes", () => {
  const [code] = readFileSync('docs/building.md', 'utf8').match(
    /^import { Desc, Grid.*?(?=^```)/ms,
  );
  expect(gzipSync(bundleCode(code, tarball.project)).length).toBeLessThanOrEqual(6000);
});

it('exports what the record says', async () => {
  const source = ts.createSourceFile(
    'index.d.ts',
    readFileSync('dist/index.d.ts', 'utf8'),
    ts.ScriptTarget.Latest,
  );
  const declarations = ts.createPrinter({ removeComments: true }).printFile(source);
  const oneExportALine = declarations.replace(
    /^export \{ (.*) \};/m,
    (_, names) => `export {\n    ${names.replaceAll(', ', ',\n    ')}\n};`,
  );
  await expect(oneExportALine).toMatchFileSnapshot('../fixtures/api.d.ts');
});
