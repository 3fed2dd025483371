import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';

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
  Object.assign(tarball, { path, files, project: projectWith('from-tarball', path) });
});
afterAll(() => rmSync(folder, { recursive: true }));

it('holds the build, the README, the CHANGELOG and the licenses, and nothing else', () => {
  const build = ['THIRD-PARTY-LICENSES', 'index.cjs', 'index.d.cts', 'index.d.ts', 'index.js'].map(
    (name) => `dist/${name}`,
  );
  expect(tarball.files.map(({ path }) => path).sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    ...build,
    'package.json',
  ]);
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
  ['Deque', /spam|wall|front/, 1 / 15],
  ['findPath', /planner|checksum|legend|<svg/, 1 / 8],
])('leaves the rest out of a bundle that imports only %s', (name, others, share) => {
  const bundle = (names) =>
    buildSync({
      stdin: { contents: `export ${names} from 'desc-sim'`, resolveDir: tarball.project },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    }).outputFiles[0].text;
  const [part, all] = [bundle(`{ ${name} }`), bundle('*')];
  console.log(`Minified: ${part.length} bytes for ${name} alone, ${all.length} for everything.`);
  expect(part).not.toMatch(others);
  expect(part.length).toBeLessThan(all.length * share);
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
