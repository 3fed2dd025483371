// The grader's command line.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { parseArgs } from 'node:util';
import { fail } from '../common/files.mjs';

const HELP = `Usage: node examples/grade-moves.mjs [options] [answer ...]

One answer gets a report on each level. Several get a table. An answer is one of:
  desc.py         With --run, a program that reads a level and prints its moves
  student.mjs     A module whose default export takes a world, and returns a move
  moves.txt       A line of moves for each level: URDL for the front head, urdl for the back
  RRR,lld         The same, with a comma between levels
By default, written moves are graded on examples/grading/levels, and the others on
examples/exercise/levels.

  --run COMMAND   What runs each answer, such as python3 or "java -Xmx512m". The answer's
                  path takes the place of {}, or else comes last. For compiled programs: "{}"
  --levels PATH   A level file, or a folder of them, taken in order of name
  --extra-credit  Where there is no direct path, expect a shortest repositioning
  --seconds N     The time limit for a level, start-up included. Default 10
  --csv FILE      Save the marks for a gradebook, in place of any older sheet of that name

The handout is the comment in examples/exercise/starter.mjs.`;

const SAMPLE_ANSWER = 'RRRDDDLLLL,llRRRRR,RR,d,RR,ll,R';
const FLAGS = {
  run: { type: 'string' },
  levels: { type: 'string' },
  'extra-credit': { type: 'boolean' },
  seconds: { type: 'string', default: '10' },
  csv: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
};

export function readCommand() {
  const { values, positionals: answers } = parse();
  if (values.help) {
    console.log(HELP);
    process.exit();
  }
  const seconds = Number(values.seconds);
  if (!Number.isFinite(seconds) || seconds <= 0) {
    fail(`--seconds must be a number above 0, not "${values.seconds}".`);
  }
  if (values.csv === '') fail('--csv needs a file name, such as marks.csv.');
  const run = values.run === undefined ? undefined : wordsOf(values.run);
  // In --run ./a.out or --run "python3 a.py", the answer is the command's last word.
  if (run && answers.length === 0 && existsSync(run.at(-1) ?? '')) {
    answers.push(...run.splice(-1, 1, '{}'));
  }
  if (run) checkRun(run, answers);
  return {
    answers: answers.length > 0 ? answers : [SAMPLE_ANSWER],
    run,
    seconds,
    levels: values.levels,
    extraCredit: values['extra-credit'],
    csv: values.csv,
  };
}

function parse() {
  try {
    return parseArgs({ options: FLAGS, allowPositionals: true });
  } catch (error) {
    const hint = process.argv.includes('--run') ? 'Quote a command of several words. ' : '';
    return fail(`${error.message.split(/\.\s/)[0]}. ${hint}See --help.`);
  }
}

/** Splits at spaces, except inside quotes. The path of a file is one word, even with spaces. */
function wordsOf(command) {
  if (existsSync(command)) return [command];
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

function checkRun([program, ...options], answers) {
  if (!program || answers.length === 0) {
    fail('Give a command and then the answers, as in --run python3 a.py or --run "{}" a.out.');
  }
  // With --run class/*/desc, the first student's program would earn the marks of all the others.
  const isLikeProgram = (answer) =>
    isExecutable(answer) &&
    extname(answer) === extname(program) &&
    (basename(answer) === basename(program) || dirname(answer) === dirname(program));
  if (options.length === 0 && isExecutable(program) && answers.every(isLikeProgram)) {
    fail(`${program} looks like an answer. To run compiled programs, put --run "{}" before them.`);
  }
}

function isExecutable(path) {
  return existsSync(path) && statSync(path).isFile() && (statSync(path).mode & 0o111) !== 0;
}
