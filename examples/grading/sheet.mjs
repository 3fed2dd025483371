// The sheet of marks. Only our own cells in our own students' rows ever change, so the teacher may
// sort it and add to it. A file that could lose by an update is refused.
import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { withFile } from '../common/files.mjs';
import { asText, formatCsv, fromText, parseCsv } from './csv.mjs';
import { markColumns, marksOf, noteOf, plain, verdictOf } from './report.mjs';

const cellOf = (text) => asText(plain(text));

/**
 * Checks the sheet, and gives the `students` under the names that their rows have. `addRows` makes
 * a row for each new student, and `save` fills in one student's.
 */
export function openSheet(path, task, found) {
  const levels = task.levels.map(({ name }) => cellOf(name));
  const graded = [...Object.keys(markColumns(task)), 'first fault', ...levels];
  const read = () => readSheet(path, ['student', ...graded, 'work'], levels.length);
  const students = placeStudents(withFile(path, read), found, dirname(resolve(path)));

  // The sheet is read again each time, as the teacher may have saved it meanwhile.
  const update = (change) =>
    withFile(path, () => {
      const sheet = read();
      change(sheet);
      replaceFile(path, formatCsv(sheet));
    });
  const rowOf = ({ rows, get, set }, { name, workCell }) => {
    const row = rows.slice(1).find((each) => get(each, 'work') === workCell);
    if (row) return row;
    rows.push(rows[0].map(() => ''));
    set(
      rows.at(-1),
      ['student', 'first fault', 'work'],
      [cellOf(name), 'Not graded yet', workCell],
    );
    return rows.at(-1);
  };

  return {
    students,
    addRows: () => update((sheet) => students.map((student) => rowOf(sheet, student))),
    save: (marks) =>
      update((sheet) => {
        const row = rowOf(sheet, marks.student);
        if (marks.isUnseen && sheet.get(row, 'out of')) return;
        const cells = [...marksOf(marks, task), asText(noteOf(marks))];
        sheet.set(row, graded, [...cells, ...marks.results.map(verdictOf)]);
      }),
  };
}

/** A student's row is the one with the same work. Names alone would mix up two classes' Anns. */
function placeStudents({ rows, get }, students, folder) {
  const keyOf = (...parts) => plain(resolve(...parts)).normalize();
  const keys = students.map(({ work }) => keyOf(work));
  const known = rows.slice(1).flatMap((row) => {
    const [name, workCell] = [fromText(get(row, 'student')), get(row, 'work')];
    // We write a path from the sheet's folder, but the sheet may have been moved since.
    const [key, keyFromHere] = [folder, '.'].map((from) => keyOf(from, fromText(workCell)));
    const hasMoved = !existsSync(key) && keys.includes(keyFromHere);
    return workCell ? [{ name, workCell, key: hasMoved ? keyFromHere : key }] : [];
  });
  const isWithin = (key, outer) => key.startsWith(outer + sep);
  const allKeys = [...keys, ...known.map(({ key }) => key)];
  // So class/ada/desc.py regrades class/ada, and the other way round, if no one else is in there.
  const isOnlyOneIn = (key, outer) =>
    isWithin(key, outer) &&
    !(keys.includes(key) && keys.includes(outer)) &&
    allKeys.every((other) => other === key || !isWithin(other, outer));

  return students.map((student, at) => {
    const key = keys[at];
    const row =
      known.find((each) => each.key === key) ??
      known.find((each) => isOnlyOneIn(key, each.key) || isOnlyOneIn(each.key, key));
    if (row) return { ...student, name: row.name, workCell: row.workCell };
    const isTaken = known.some(({ name }) => name === plain(student.name));
    if (isTaken) {
      const remedy = 'To regrade that row instead, put this work in the place of the old.';
      console.error(
        plain(`${student.name} has a row from another path, so a new one is added. ${remedy}`),
      );
    }
    const work = resolve(student.work);
    const workCell = cellOf(isWithin(work, folder) ? relative(folder, work) : work);
    return { ...student, name: isTaken ? student.work : student.name, workCell };
  });
}

function readSheet(path, titles, outOf) {
  const isNew = !existsSync(path) || (/\.csv$/i.test(path) && statSync(path).size === 0);
  const { rows, separator } = isNew ? { rows: [[...titles]], separator: ',' } : readCsv(path);
  const header = rows[0];
  const get = (row, title) => row[header.indexOf(title)] ?? '';
  const set = (row, names, cells) => {
    for (const [at, name] of names.entries()) row[header.indexOf(name)] = cells[at] ?? '';
  };
  const has = (...names) => names.every((name) => header.includes(name));

  if (!has('student', 'not judged', 'first fault')) refuse('it is no sheet of this grader');
  if (!has('work') && has('right', 'wrong')) migrate(rows, titles);
  const isOtherTotal = (row) =>
    get(row, 'work') && ![0, outOf].includes(Number(get(row, 'out of')));
  if (!has(...titles) || rows.slice(1).some(isOtherTotal)) {
    refuse('its columns are not those of this run. Give the same --levels and --extra-credit');
  }
  if (titles.some((title) => header.indexOf(title) !== header.lastIndexOf(title))) {
    refuse('two of its columns have the same title. Rename your own');
  }
  return { rows, separator, get, set };
}

function readCsv(path) {
  const bytes = statSync(path).isFile() ? readFileSync(path) : Buffer.alloc(0);
  const text = new TextDecoder().decode(bytes);
  const sheet = parseCsv(text) ?? refuse('it is no sheet of this grader');
  if (!isUtf8(bytes) && text.includes('first fault'))
    refuse('it is not UTF-8. Save it as "CSV UTF-8"');
  return sheet;
}

function refuse(reason) {
  throw new Error(`--csv will not change this, as ${reason}, or name a new file.`);
}

/** The marks of 0.4.0 are out of other levels, so they keep columns of their own. */
function migrate(rows, titles) {
  const [header, ...body] = rows;
  const [student, first, last] = ['student', 'right', 'first fault'].map((t) => header.indexOf(t));
  const width = Math.max(...rows.map((row) => row.length));
  for (const [at, title] of header.entries()) {
    const isOld = titles.includes(title) || (at >= first && at <= last);
    if (isOld && at !== student) header[at] = `${title} (0.4.0)`;
  }
  for (const row of rows) row.length = width;
  header.push(...titles.slice(1));
  for (const row of body) row[header.indexOf('work')] = row[student];
}

/** Writes a new file and renames it, so that an interrupted run leaves a whole sheet. */
function replaceFile(path, text) {
  const isNew = !existsSync(path);
  if (isNew) mkdirSync(dirname(path), { recursive: true });
  else accessSync(path, constants.W_OK);
  const target = isNew ? path : realpathSync(path);
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}`);
  writeFileSync(draft, text, isNew ? {} : { mode: statSync(target).mode });
  renameSync(draft, target);
}
