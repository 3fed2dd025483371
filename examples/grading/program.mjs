// Turns a copy of a student's work into something to grade. What stands in the way is thrown.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { entryAmong, entryByName, isTest, listOf, readSources } from './entry-point.mjs';
import { faultOfTool } from './faults.mjs';
import { filesUnder, isSystemFile } from './folders.mjs';
import { LANGUAGES } from './languages.mjs';
import { runProcess } from './run-process.mjs';
import { copyWork } from './students.mjs';
import { runFairly } from './take-turns.mjs';

const TOOL_SECONDS = 60;

/**
 * Works in the empty folder `temporary`. It gives the `file` that is graded, and either the `lines`
 * of a file of moves, or a `command` with its `cwd`. `run` is the words of --run, if any.
 */
export async function programOf(student, temporary, run) {
  const [home, folder] = ['work', 'build'].map((name) => join(temporary, name));
  const useTool = async (command, failure) => {
    const job = { command, cwd: temporary, temporary, limit: TOOL_SECONDS };
    const ending = await runFairly(() => runProcess(job));
    if (ending.status !== 0) throw new Error(`${failure}: ${faultOfTool(ending, temporary)}`);
  };

  // Else Node would look for one above the temporary folder, and might take its "type".
  writeFileSync(join(temporary, 'package.json'), '{}');
  let named = copyWork(student, home);
  let files = ownFilesIn(home);
  const handedIn = named ? [named] : files;
  const zips = handedIn.filter((file) => /\.zip$/i.test(file));
  const isOnlyZips = zips.length > 0 && readSources(home, handedIn).length === 0;
  for (const zip of zips) {
    const into = join(home, `${zip}.files`);
    const unzip = useTool(['unzip', '-qq', '-n', '-P', '', join(home, zip), '-d', into], 'bad zip');
    // Beside a program, a zip may hold a rival to it. If it cannot be opened, it does no harm.
    await (isOnlyZips ? unzip : unzip.catch(() => {}));
  }
  if (zips.length > 0) {
    const isUnzipped = (file) => zips.some((zip) => file.startsWith(`${zip}.files`));
    files = ownFilesIn(home).filter((file) => !isOnlyZips || isUnzipped(file));
    named = undefined;
  }
  if (!named && files.length === 0) throw new Error('no work was handed in');
  if (run) return commandOfRun(run, home, named, files);

  const sources = withoutCopies(readSources(home, files));
  const own = named ? readSources(home, [named]) : sources;
  if (own.length === 0) return movesAmong(home, named ? [named] : files);

  const entry = entryAmong(own);
  const kin = sources.filter(({ language }) => language === entry.language);
  mkdirSync(folder);
  const command = await entry.language.build(entry, {
    sources: kin,
    helpers: kin.filter((source) => !source.hasMain && !isTest(source)),
    paths: files.map((file) => join(home, file)),
    folder,
    compile: (compiler) => useTool(compiler, 'it does not compile'),
  });
  const cwd = join(home, dataFolderOf(entry.file, files));
  return { file: entry.file, command, cwd, excuse: excuseOf(entry) };
}

/** A student may hand in the same file twice, as in a folder and in its zip. */
function withoutCopies(sources) {
  const isCopy = (a, b) => a.stem === b.stem && a.text === b.text;
  return sources.filter((source) => sources.find((other) => isCopy(source, other)) === source);
}

function ownFilesIn(home) {
  const isOwn = (file) => !isSystemFile(basename(file)) && !file.includes('node_modules');
  return [...filesUnder(home)].filter(isOwn);
}

/** A program runs in its own folder, unless that holds only source, as src/main/java does. */
function dataFolderOf(entry, files) {
  const data = files.filter((file) => !LANGUAGES.some(({ files }) => files.test(file)));
  for (let folder = dirname(entry); ; folder = dirname(folder)) {
    if (data.some((file) => dirname(file) === folder)) return folder;
    if (folder === '.') return dirname(entry);
  }
}

/** What to say in place of a mark of 0, for JavaScript that counts on the grader of 0.4.0. */
function excuseOf({ file, code, readsInput }) {
  if (/(from|import|require)\W+desc-sim['"]/.test(code)) {
    return `${file} imports desc-sim, which students are no longer given. Build on examples/exercise/starter.mjs`;
  }
  if (/export default|as default\b|default \}|module\.exports\s*=/.test(code)) {
    if (readsInput) return undefined;
    return `${file} is a module, and only programs are graded now. Put its function in examples/exercise/starter.mjs`;
  }
  return undefined;
}

/** The work takes the place of {}. Else it comes last, unless the command names one of its files. */
function commandOfRun(run, home, named, files) {
  const isOurs = (word) => /[./\\]/.test(word) && existsSync(word) && !existsSync(join(home, word));
  // The program runs in another folder, where the teacher's own paths would lead nowhere.
  const words = run.map((word) => (isOurs(word) ? resolve(word) : word));
  if (words.some((word) => word.includes('{}'))) {
    const path = join(home, named ?? '');
    return { file: named, command: words.map((word) => word.split('{}').join(path)), cwd: home };
  }
  const file = !named && files.find((each) => words.includes(each) || words.includes(`./${each}`));
  if (file) return { file, command: words, cwd: home };
  const entry = named ?? entryByName(files);
  return { file: entry, command: [...words, join(home, entry)], cwd: join(home, dirname(entry)) };
}

function movesAmong(home, files) {
  const answers = files
    .filter((file) => /^\.txt$/i.test(parse(file).ext))
    .map((file) => ({ file, lines: linesOf(join(home, file)) }))
    .filter(({ lines }) => lines.filter(isMoves).length * 2 >= lines.filter(Boolean).length)
    .filter(({ lines }) => lines.some(isMoves));
  if (answers.length === 1) return answers[0];
  if (answers.length > 1) throw new Error(`there are several files of moves: ${listOf(answers)}`);
  throw new Error(
    `there is no Python, JavaScript, Java, C, C++ or .txt of moves in ${listOf(files.map((file) => ({ file })))}. ` +
      'For another language, use --run',
  );
}

const isMoves = (line) => /^([URDL\s]+|no path)$/i.test(line);

function linesOf(path) {
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0')) throw new Error(`${basename(path)} is not UTF-8 text. Save it as UTF-8`);
  return text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
}
