// What the grader knows of each language.
//   files     The names of its source files
//   ignored   Comments and the like, which are left out before any other pattern is tried
//   imports   The parts of the code that may name another file. Without it, all of the code may
//   names     What other files call this one. Without it, they use the file's name
//   main      What marks a file as one to run. A script can run without it
//   input     What reads standard input
//   build     Compiles the entry point, if need be, and returns the command that runs it
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const C_COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?\*\/|(?<!include\s*)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const C = {
  ignored: C_COMMENTS_AND_STRINGS,
  main: /\bmain\s*\([^;{]*\{/,
  // A file that has a header of its own may read through it.
  input: /\b(cin|stdin|scanf|getchar|gets|STDIN_FILENO)\b|read\(0|include\s*"/,
};

/** So that a search with no end runs out of its own memory, and not of the machine's. */
const HEAP_MEGABYTES = 512;

export const LANGUAGES = [
  {
    files: /\.py$/i,
    isScript: true,
    ignored: /#.*/g,
    imports: /\b(from|import)\b.*/g,
    main: /__main__/,
    input: /stdin|fileinput|\binput\b|\b(open|read)\(0/,
    build: ({ path }) => [process.platform === 'win32' ? 'python' : 'python3', path],
  },
  {
    files: /\.[cm]?js$/,
    isScript: true,
    ignored: /^\s*\/\/.*/gm,
    imports: /\b(from|import|require)\b.*/g,
    main: /require\.main|import\.meta\.main|process\.argv\[1\]/,
    input: /stdin|\b(readFile|readFileSync|readSync)\(\s*0/,
    build: ({ path }) => [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`, path],
  },
  {
    files: /\.java$/,
    ignored: C_COMMENTS_AND_STRINGS,
    names: (code) => typesIn(code).map(({ name }) => name),
    main: /\bvoid\s+main\s*\(/,
    input: /System\s*\.\s*in\b|FileDescriptor\.in\b/,
    build: buildJava,
  },
  { ...C, files: /\.c$/, build: buildWith('gcc') },
  { ...C, files: /\.(cpp|cc|cxx|c\+\+|C|CPP)$/, build: buildWith('g++', '-std=gnu++20') },
];

/** There is no -O, since code that works at home may count on what an optimizer would change. */
function buildWith(...compiler) {
  return async (entry, { helpers, paths, folder, compile }) => {
    const program = join(folder, 'program');
    const headers = new Set(paths.filter((path) => /\.(h|hh|hpp)$/.test(path)).map(dirname));
    const flags = ['-o', program, '-lm', ...[...headers].flatMap((each) => ['-idirafter', each])];
    try {
      await compile([...compiler, entry.path, ...flags]);
    } catch (error) {
      // Other files are compiled only if they are needed, so a stray one can do no harm.
      const others = helpers.filter(({ path }) => !entry.text.includes(`${basename(path)}"`));
      if (others.length === 0) throw error;
      await compile([...compiler, entry.path, ...others.map(({ path }) => path), ...flags]);
    }
    return [program];
  };
}

/** Compiles the entry point and the files that it uses, whatever they are named. */
async function buildJava(entry, { sources, folder, compile }) {
  const used = [entry];
  // Where two files declare a class, the one that is named after it comes first.
  const isMisnamed = (source) => Number(!source.names.includes(source.stem));
  for (const { code } of used) {
    const words = new Set(code.match(/[\p{L}\d_$]+/gu));
    for (const source of sources.toSorted((a, b) => isMisnamed(a) - isMisnamed(b))) {
      const known = used.flatMap(({ names }) => names);
      const isNeeded = (name) => words.has(name) && !known.includes(name);
      if (source.names.some(isNeeded)) used.push(source);
    }
  }
  // javac wants a file named after its public class, but course systems rename files.
  const files = used.map((source, at) => {
    const name = typesIn(source.code).find(({ isPublic }) => isPublic)?.name ?? source.stem;
    const file = join(folder, `${at}`, `${name}.java`);
    mkdirSync(dirname(file));
    writeFileSync(file, source.text);
    return file;
  });
  await compile(['javac', '-encoding', 'UTF-8', '-cp', folder, '-d', folder, ...files]);

  const mainAt = entry.code.search(entry.language.main);
  const mainClass = typesIn(entry.code).findLast(({ at }) => at < mainAt)?.name ?? entry.stem;
  const [, itsPackage] = /\bpackage\s+([^\s;]+)/.exec(entry.code) ?? [];
  // Without the last flag, Java may print a warning of its own among the moves.
  const flags = [`-Xmx${HEAP_MEGABYTES}m`, '-XX:+UseSerialGC', '-XX:-UsePerfData'];
  return ['java', ...flags, '-cp', folder, itsPackage ? `${itsPackage}.${mainClass}` : mainClass];
}

/** The classes and the like that a Java file declares outside all braces. */
function typesIn(code) {
  const types = [];
  let depth = 0;
  const tokens = /[{}]|(public\s[\w\s]*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
  for (const { 0: token, 1: isPublic, 2: name, index: at } of code.matchAll(tokens)) {
    if (!name) depth += token === '{' ? 1 : -1;
    else if (depth === 0) types.push({ name, isPublic, at });
  }
  return types;
}
