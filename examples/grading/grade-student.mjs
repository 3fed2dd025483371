// Grades one student's work on every level.
import { causeOf, fail } from '../common/files.mjs';
import { faultOfEnding } from './faults.mjs';
import { makeTemporary, removeTemporary } from './folders.mjs';
import { OLD_LEVELS_STEP } from './level-files.mjs';
import { programOf } from './program.mjs';
import { startReferee } from './referee.mjs';
import { runProcess } from './run-process.mjs';
import { runFairly } from './take-turns.mjs';

/** After this many in a row, a program is taken for an endless loop. */
const MOST_TIME_OUTS = 2;
const SKIPPED = {
  verdict: 'not judged',
  basic: 'not judged',
  reason: `it was not run, after ${MOST_TIME_OUTS} time-outs in a row`,
};

/**
 * Gives the student's marks: `results` has one for each level, and `file` is what was graded. For
 * work that cannot be graded there are no results, and `problem` says why. `isUnseen` says that
 * this is no fault of the work, as with a wrong path or a compiler that is not installed.
 */
export async function gradeStudent(student, task) {
  const temporary = makeTemporary();
  try {
    const program = await programOf(student, temporary, task.run);
    const results = program.lines
      ? gradeLines(program.lines, task)
      : await gradeProgram({ ...program, temporary, limit: task.seconds }, task);
    if (program.excuse && results.every(({ basic }) => basic !== 'right')) {
      throw new Error(program.excuse);
    }
    const named = results.map((result, at) => ({ ...result, level: task.levels[at] }));
    return { student, file: program.file, results: named };
  } catch (error) {
    const isMissing = error.code === 'ENOENT' && error.syscall.startsWith('spawn');
    const problem = isMissing ? `${error.path}: no such command` : causeOf(error);
    // A command that is no file of the student's would be missing for the whole class.
    const isOurs = error.path === task.run?.[0] && !/[/\\]/.test(error.path);
    if (isMissing && isOurs) fail(`--run ${problem}`);
    const isUnseen = error.syscall !== undefined;
    return { student, results: [], problem: problem.replaceAll(temporary, ''), isUnseen };
  } finally {
    removeTemporary(temporary);
  }
}

async function gradeProgram(job, { levels, extraCredit }) {
  const results = [];
  let timeOuts = 0;
  for (const level of levels) {
    if (timeOuts === MOST_TIME_OUTS) {
      results.push(SKIPPED);
      continue;
    }
    const { result, timedOut } = await runFairly(() => gradeLevel(job, level, extraCredit));
    results.push(result);
    timeOuts = timedOut ? timeOuts + 1 : 0;
  }
  return results;
}

async function gradeLevel(job, level, extraCredit) {
  const referee = startReferee(level, { extraCredit });
  let isSilent = true;
  const ending = await runProcess({ ...job, input: level.text }, (text) => {
    isSilent = false;
    return referee.hear(text);
  });
  const result = referee.end(faultOfEnding(ending, job));
  // The moves may have been lost in the program's own buffer.
  if (result.verdict === 'wrong' && isSilent && !ending.status) {
    result.reason += '. It printed nothing, or did not flush its output';
  }
  return { result, timedOut: ending.timedOut };
}

function gradeLines(lines, { levels, hasOwnLevels, extraCredit }) {
  if (!hasOwnLevels && lines.length <= 7) {
    throw new Error(
      `it has moves for ${lines.length} of ${levels.length} levels. ` +
        `Were they written for the levels of 0.4.0? ${OLD_LEVELS_STEP}`,
    );
  }
  return levels.map((level, at) => {
    const referee = startReferee(level, { extraCredit });
    referee.hear(lines[at] ?? '');
    return referee.end();
  });
}
