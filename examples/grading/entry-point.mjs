// Finds the file to run among a student's files. It refuses to guess between two programs.
import { readFileSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { LANGUAGES } from './languages.mjs';

const TEST = /(?<![A-Za-z])(tests?|spec|TESTS?)(?![a-z])|Test(s|er)?(?![a-z])/;
const MAIN = /^(__)?main(__)?$/i;
/** A browser saves a second download of main.py as main (1).py, which may be the newer work. */
const MAIN_AGAIN = /^main( ?\(\d+\)|-\d+)$/i;

const squeezed = (text) => text.replace(/\s/g, '');
const STARTERS = ['starter.mjs', 'maze-starter.mjs'].map((name) =>
  squeezed(readFileSync(new URL(`../exercise/${name}`, import.meta.url), 'utf8')),
);

/** Reads those of the files that are in a language that we know. */
export function readSources(home, files) {
  return files.flatMap((file) => {
    const language = LANGUAGES.find(({ files }) => files.test(file));
    if (!language) return [];
    const path = join(home, file);
    const text = new TextDecoder().decode(readFileSync(path));
    const code = text.replace(language.ignored, ' ');
    const imports = language.imports ? (code.match(language.imports) ?? []).join() : code;
    const mentions = new Set(imports.split(/[^\p{L}\d_-]+/u));
    const hasMain = language.main.test(code);
    const stem = parse(file).name;
    const names = language.names?.(code) ?? [stem];
    return [{ file, path, stem, names, language, text, code, mentions, hasMain }];
  });
}

const depthOf = ({ file }) => file.split(sep).length;

export const isTest = ({ file }) => TEST.test(file);

export function entryAmong(sources) {
  const uses = (a, b) =>
    a !== b && a.language === b.language && b.names.some((name) => a.mentions.has(name));
  const readsInput = (source) => {
    const reached = new Set([source]);
    for (const a of reached) {
      if (a.language.input.test(a.code) || a.text.includes('/dev/stdin')) return true;
      for (const b of sources) if (uses(a, b)) reached.add(b);
    }
    return false;
  };
  const programs = sources.filter(({ language, hasMain }) => language.isScript || hasMain);
  if (programs.length === 0) throw new Error(`there is no main in ${listOf(sources)}`);
  const entry = theOne(programs, [
    ({ text }) => !STARTERS.includes(squeezed(text)),
    readsInput,
    (source) => !isTest(source),
    (source, rivals) => source.hasMain || !rivals.some((rival) => uses(rival, source)),
    // old/main.py is no clearer than desc.py.
    (source, rivals) =>
      MAIN.test(source.stem) &&
      rivals.every((rival) => depthOf(rival) >= depthOf(source) && !MAIN_AGAIN.test(rival.stem)),
  ]);
  return { ...entry, readsInput: readsInput(entry) };
}

/** For a language that we do not know, only the names can tell. */
export function entryByName(files) {
  const isDocument = (file) => /\.(md|txt|pdf|docx?|html)$/i.test(file);
  return theOne(
    files.map((file) => ({ file })),
    [
      ({ file }) => !isDocument(file),
      (source) => !isTest(source),
      ({ file }) => MAIN.test(parse(file).name),
    ],
    'Name it main, or put it in --run, as in "ruby {}/desc.rb"',
  ).file;
}

/** Each test narrows the choice, unless it would leave nothing. */
function theOne(candidates, tests, advice = 'Name it main, or remove the others') {
  let left = candidates;
  for (const test of tests) {
    const passed = left.filter((candidate) => test(candidate, left));
    if (passed.length > 0) left = passed;
  }
  if (left.length === 1) return left[0];
  throw new Error(`there is no clear entry point among ${listOf(left)}. ${advice}`);
}

export function listOf(sources) {
  const names = sources.slice(0, 5).map(({ file }) => file);
  return `${names.join(', ')}${sources.length > 5 ? ' and others' : ''}`;
}
