import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, it } from 'vitest';

const filesIn = (folder, ending, options) =>
  readdirSync(folder, options)
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const samples = [
  'README.md',
  ...filesIn('docs', '.md'),
  ...filesIn('src', '.ts', { recursive: true }),
].flatMap((file) => {
  const text = readFileSync(file, 'utf8').replace(
    file.endsWith('.ts') ? /^ +\*(?: |$)/gm : /^$/,
    '',
  );
  const blocks = text.matchAll(/```js\n(.*?)```(?:\n\n```text\n(.*?)\n```)?/gs);
  return Array.from(blocks, ([, code, output], index) => ({
    name: `${file}, sample ${index + 1}`,
    code,
    output,
  }));
});

// Each sample runs in a folder of its own, inside a project that has the package installed.
const project = mkdtempSync(join(tmpdir(), 'desc-sim-'));
mkdirSync(join(project, 'node_modules'));
symlinkSync(resolve('.'), join(project, 'node_modules/desc-sim'), 'junction');
afterAll(() => rmSync(project, { recursive: true }));

it.for(samples)('$name prints and draws what it says', async ({ code, output }) => {
  const promised =
    output?.split('\n') ??
    Array.from(code.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, line]) => line);
  const cwd = mkdtempSync(join(project, 'sample-'));
  const flags = ['--input-type=module', '--eval', code];
  const printed = execFileSync(process.execPath, flags, { cwd, encoding: 'utf8' });
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split('\n').slice(-promised.length)).toEqual(promised);
  for (const name of readdirSync(cwd)) {
    await expect(readFileSync(join(cwd, name), 'utf8')).toMatchFileSnapshot(
      resolve('docs/images', name),
    );
  }
});

it('has samples that type-check', () => {
  const pathOf = (name) => resolve(`${name.replace(/\W+/g, '-')}.mjs`);
  const texts = new Map(samples.map(({ name, code }) => [pathOf(name), code]));
  const fs =
    "declare module 'node:fs' { function writeFileSync(path: string, text: string): void }";
  texts.set(resolve('node-fs.d.ts'), fs);
  const options = {
    strict: true,
    // The samples have no annotations, so that a student can read them.
    noImplicitAny: false,
    allowJs: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...texts.keys()], options, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
});
