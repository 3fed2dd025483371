// A report for each student, to hand back.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail, withFile } from '../common/files.mjs';
import { plain, reportOf, totalsOf } from './report.mjs';

/** Refuses a folder where a report would replace other work. It returns a function that saves one. */
export function openFeedback(folder, task, students) {
  if (task.class?.some((each) => resolve(each) === resolve(folder))) {
    fail('--feedback needs a folder of its own, or the reports would pass for students.');
  }
  const pathOf = ({ name }) => join(folder, `${fileNameOf(name)}.txt`);
  const titleOf = ({ name }) => plain(`Report on ${name}`);
  const check = (student) => {
    const path = pathOf(student);
    const title = existsSync(path) && withFile(path, readFileSync).toString().split(/\r?\n/)[0];
    if (title === false || title === titleOf(student)) return;
    fail(`${path}: --feedback will not replace this, as it is not this student's report.`);
  };
  students.forEach(check);
  withFile(folder, () => mkdirSync(folder, { recursive: true }));

  return (marks) => {
    const path = pathOf(marks.student);
    check(marks.student);
    if (marks.isUnseen && existsSync(path)) return;
    const totals = marks.problem ? [] : [totalsOf(marks.results)];
    const parts = [titleOf(marks.student), reportOf(marks, task), ...totals];
    withFile(path, () => writeFileSync(path, `${parts.join('\n\n')}\n`));
  };
}

/** A name that every system allows, and does not hide. */
function fileNameOf(name) {
  const spell = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return plain(name)
    .replace(/[/\\]/g, '_')
    .replace(/^\.|[:*?"<>|]/g, spell);
}
