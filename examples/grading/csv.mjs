// The sheet of marks, for a spreadsheet or a gradebook.
import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { countsOf, noteOf, VERDICTS } from './report.mjs';

/** Throws if the sheet could not be saved at `path`, or would replace somebody's work. */
export function checkCsvPath(path, inputs) {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  if (!existsSync(path)) return;
  const isInput = inputs.filter(existsSync).some((i) => realpathSync(i) === realpathSync(path));
  // In --csv class/*.py, the sheet's name was forgotten, and the first answer has taken its place.
  if (isInput || !/\.csv$/i.test(path) || statSync(path).isDirectory()) {
    throw new Error(
      '--csv will not replace this, as it is no sheet of marks. Give a name such as marks.csv',
    );
  }
}

/** A row for each student. An answer that could not be read has blanks, which are not zeros. */
export function csvOf(allMarks) {
  const levels = [...new Set(allMarks.flatMap(({ results }) => results.map(({ name }) => name)))];
  const rows = allMarks.map((marks) => [
    marks.answer,
    ...countsOf(marks.results).map((count) => (marks.problem ? '' : count)),
    ...levels.map((level) => marks.results.find(({ name }) => name === level)?.verdict ?? ''),
    noteOf(marks),
  ]);
  const lines = [['student', ...VERDICTS, ...levels, 'first fault'], ...rows];
  // Without the byte-order mark, Excel garbles a name such as Zoë.
  return `\ufeff${lines.map((cells) => `${cells.map(fieldOf).join(',')}\r\n`).join('')}`;
}

/** A spreadsheet would run =1+1 as a formula, but takes '=1+1 as text. */
function fieldOf(cell) {
  const text = `${cell}`.replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
