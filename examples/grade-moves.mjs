// Grades one student, or a class, over a set of levels. --help says how.
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { causeOf, fail, save, withFile } from './common/files.mjs';
import { readCommand } from './grading/command.mjs';
import { checkCsvPath, csvOf } from './grading/csv.mjs';
import { grade } from './grading/grade.mjs';
import { gradeProcess } from './grading/grade-process.mjs';
import { readLevels } from './grading/level-files.mjs';
import { printResult, printTotals, startTable } from './grading/report.mjs';
import { replay, studentOf } from './grading/student.mjs';

const { answers, run, levels, csv, seconds, extraCredit } = readCommand();

// Written moves fit only the levels that they were written for, so they keep a set of their own.
const ownLevels = levels === undefined ? undefined : readLevels(levels);
const levelsIn = (folder) => readLevels(fileURLToPath(new URL(folder, import.meta.url)));
const writtenLevels = ownLevels ?? levelsIn('grading/levels');
const processLevels = ownLevels ?? levelsIn('exercise/levels');

// A program written from the handout need not look for the snake.
for (const { name, world } of run ? processLevels : []) {
  if (`${world}`.startsWith('>@') && world.desc.length === 2) continue;
  console.error(
    `${name} does not start the snake as the handout says, so a right program may fail.`,
  );
}

function resultsOf(student) {
  if (student.command) return gradeProcess(student, processLevels, { seconds, extraCredit });
  return writtenLevels.map(({ name, world }, at) => ({
    name,
    ...grade(world, replay(student.lines[at]), { extraCredit }),
  }));
}

/** One answer that cannot be read or started must not cost the others their marks. */
async function marksOf(answer, onResult) {
  try {
    const results = [];
    for await (const result of resultsOf(studentOf(answer, run))) {
      results.push(result);
      onResult?.(result);
    }
    return { answer, results };
  } catch (error) {
    if (run && error.syscall === `spawn ${run[0]}`) {
      fail(`--run ${run[0]}: ${error.code === 'ENOENT' ? 'no such command' : causeOf(error)}`);
    }
    return { answer, results: [], problem: causeOf(error) };
  }
}

async function gradeOne() {
  const marks = await marksOf(answers[0], printResult);
  if (marks.problem) fail(`${marks.answer}: ${marks.problem}`);
  return [marks];
}

/** Grades a few students at a time, and prints their rows in the order of the command line. */
async function gradeClass() {
  const printRow = startTable(answers);
  const allMarks = [];
  let printed = 0;
  const waiting = answers.entries();
  const work = async () => {
    for (const [at, answer] of waiting) {
      allMarks[at] = await marksOf(answer);
      while (allMarks[printed]) printRow(allMarks[printed++]);
    }
  };
  // One more than the cores, so that the class moves on while each core is held by an endless loop.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));
  return allMarks;
}

// If our reader goes away, as `head` does, still finish and save the sheet.
process.stdout.on('error', () => {});

if (csv) {
  withFile(csv, () => checkCsvPath(csv, [...answers, ...processLevels.map(({ file }) => file)]));
}
const allMarks = answers.length === 1 ? await gradeOne() : await gradeClass();
if (csv) save(csv, csvOf(allMarks));
printTotals(allMarks.flatMap(({ results }) => results));
