// The grader's command line.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../common/files.mjs';
import { plain } from './report.mjs';

const HELP = `Usage: node examples/grade-moves.mjs [options] [student ...]

A student is a file or a folder that holds a program in Python, JavaScript, Java, C or C++,
or a .txt file with a line of moves for each level. One gets a report. Several get a table.

  --class DIR     Take each file or folder in DIR as a student
  --csv FILE      Save the marks in a sheet. Other students' rows are kept
  --feedback DIR  Save each student's report
  --extra-credit  Mark repositioning too, apart from the basic exercise
  --levels PATH   A level file, or a folder of them. May be repeated. The default is
                  examples/exercise/levels. For Maze Maker: examples/exercise/mazes
  --seconds N     The time limit for a level. Default 10
  --run COMMAND   What runs another language, such as ruby or "go run {}/main.go". The path
                  of the student's work takes the place of {}. For compiled programs: "{}"

The handouts are the comments in examples/exercise/starter.mjs and maze-starter.mjs.`;

const FLAGS = {
  class: { type: 'string', multiple: true },
  csv: { type: 'string' },
  feedback: { type: 'string' },
  'extra-credit': { type: 'boolean' },
  levels: { type: 'string', multiple: true },
  seconds: { type: 'string', default: '10' },
  run: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
};

export function readCommand() {
  const { values, positionals: paths } = parse();
  if (values.help || process.argv.length === 2) {
    console.log(HELP);
    process.exit();
  }
  for (const [flag, value] of Object.entries(values)) {
    if ([value].flat().includes('')) fail(`--${flag} needs a value. See --help.`);
  }
  const seconds = Number(values.seconds);
  if (!Number.isFinite(seconds) || seconds <= 0) {
    fail(`--seconds must be a number above 0, not "${values.seconds}".`);
  }
  const run = values.run && wordsOf(values.run);
  if (paths.length === 0 && !values.class) {
    if (!existsSync(run?.at(-1) ?? '')) fail("Name a student's file or folder, or --class DIR.");
    // In --run ./a.out or --run "ruby a.rb", the student is the command's last word.
    paths.push(...run.splice(-1, 1, '{}'));
  }
  if (run) checkRun(run, paths);
  if (paths.some((path) => /^[URDL\s,]*$/i.test(path) && !existsSync(path))) {
    fail(
      'Moves are no longer taken on the command line. ' +
        'Put them in a .txt file, a line for each level, and name that file.',
    );
  }
  // In a class, missing work gets a row. Alone, it is a slip of typing.
  if (paths.length === 1 && !values.class && !existsSync(paths[0])) {
    fail(plain(`${paths[0]}: no such file or folder.`));
  }
  return { ...values, paths, run, seconds, extraCredit: values['extra-credit'] };
}

function parse() {
  try {
    return parseArgs({ options: FLAGS, allowPositionals: true });
  } catch (error) {
    const hint = process.argv.includes('--run') ? 'Quote a command of several words. ' : '';
    const dash = 'Put ./ before a name that starts with -. ';
    return fail(plain(`${error.message.split(/\.\s/)[0]}. ${hint}${dash}See --help.`));
  }
}

/** Splits at spaces, except inside quotes. The path of a file is one word, even with spaces. */
function wordsOf(command) {
  if (existsSync(command)) return [command];
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

function checkRun([program, ...options], paths) {
  if (!program) fail('--run needs a command, as in --run ruby or --run "{}".');
  // With --run class/*/desc, the first student's program would earn the marks of all the others.
  const isLikeProgram = (path) =>
    isExecutable(path) &&
    extname(path) === extname(program) &&
    (basename(path) === basename(program) || dirname(path) === dirname(program));
  if (options.length > 0 || paths.length === 0) return;
  if (isExecutable(program) && paths.every(isLikeProgram)) {
    fail(plain(`${program} looks like a student. Put --run "{}" before compiled programs.`));
  }
}

function isExecutable(path) {
  return existsSync(path) && statSync(path).isFile() && (statSync(path).mode & 0o111) !== 0;
}
