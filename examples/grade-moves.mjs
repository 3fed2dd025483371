// Grades one student, or a class, over a set of levels. --help says how.
import { availableParallelism } from 'node:os';
import { fail } from './common/files.mjs';
import { readCommand } from './grading/command.mjs';
import { openFeedback } from './grading/feedback.mjs';
import { gradeStudent } from './grading/grade-student.mjs';
import { MAZES, readLevels } from './grading/level-files.mjs';
import { plain, reportOf, startTable, totalsOf } from './grading/report.mjs';
import { openSheet } from './grading/sheet.mjs';
import { findStudents } from './grading/students.mjs';

const options = readCommand();
const levels = readLevels(options);
const task = { ...options, levels, hasOwnLevels: options.levels !== undefined };
const found = findStudents(options);

// Whatever can be refused is refused here, before any time is spent.
const sheet = options.csv && openSheet(options.csv, task, found);
const students = sheet?.students ?? found;
const saveFeedback = options.feedback && openFeedback(options.feedback, task, students);
sheet?.addRows();

// If our reader goes away, as `head` does, still finish and save the marks.
process.stdout.on('error', () => {});

const isClass = options.class !== undefined || students.length > 1;
const printRow = isClass ? startTable(students, task) : printReport;

function printReport(marks) {
  const hint = /no clear entry/.test(marks.problem) ? '. For a whole class, use --class' : '';
  if (marks.problem) fail(plain(`${marks.student.name}: ${marks.problem}${hint}`));
  console.log(reportOf(marks, task));
}

// A student is graded on each core. Marks are saved as they come, but printed in order.
const allMarks = [];
const waiting = students.entries();
let printed = 0;
async function work() {
  for (const [at, student] of waiting) {
    allMarks[at] = await gradeStudent(student, task);
    sheet?.save(allMarks[at]);
    saveFeedback?.(allMarks[at]);
    while (allMarks[printed]) printRow(allMarks[printed++]);
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
const results = allMarks.flatMap((marks) => marks.results);
if (!task.hasOwnLevels && results.length > 0 && results.every(({ basic }) => basic !== 'right')) {
  console.error(
    `\nThese are the DESC's levels. For Maze Maker's exercise, add --levels "${MAZES}"`,
  );
}
console.log(`\n${totalsOf(results)}`);
