import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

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

it.each(samples)('$name prints what it says', ({ code, output }) => {
  const promised =
    output?.split('\n') ??
    Array.from(code.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, line]) => line);
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
  });
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split('\n').slice(-promised.length)).toEqual(promised);
});

it('has samples that type-check under --strict', () => {
  const pathOf = (name) => resolve(`${name.replace(/\W+/g, '-')}.mjs`);
  const texts = new Map(samples.map(({ name, code }) => [pathOf(name), code]));
  const options = {
    strict: true,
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
