// Finds the students, and copies their work.
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { withFile } from '../common/files.mjs';
import { filesUnder, namesIn, unlessUnreadable } from './folders.mjs';

/** Canvas puts all files in one folder: Ada's second upload of desc.py is ada_123_4567_desc-1.py. */
const CANVAS_FILE = /^([^_]+)_(?:LATE_|late_)?(\d{3,})_\d{3,}_(.+?)(?:-\d+)?(\.\w+)?$/;

/** A named file may stand in a home folder, so only this much of what is beside it is copied. */
const MOST_NEIGHBORS = 1000;
const MOST_NEIGHBOR_BYTES = 2 ** 20;

/**
 * Each student has a `name`, and the path of the `work`, which tells one student from another.
 * Work from Canvas is several files, which are listed in `parts`.
 */
export function findStudents({ paths, class: classes = [], csv, feedback }) {
  const ours = [csv, feedback].filter(Boolean).map((path) => resolve(path));
  const entries = classes.flatMap((folder) =>
    withFile(folder, entriesOf).filter((path) => !ours.includes(resolve(path))),
  );
  const students = [
    ...entries.map((path) => studentAt(path, true)),
    ...paths.map((path) => studentAt(path, false)),
  ];
  const distinct = [...new Map(students.map((each) => [resolve(each.work), each])).values()];
  const hasTwin = (student) => distinct.some((s) => s !== student && s.name === student.name);
  return distinct.map((each) => (hasTwin(each) ? { ...each, name: each.work } : each));
}

function entriesOf(folder) {
  if (!statSync(folder).isDirectory()) {
    throw new Error('--class needs a folder. If this is an archive, unpack it first');
  }
  const names = namesIn(folder);
  if (names.length === 0) throw new Error('the folder has no students');
  return names.map((name) => join(folder, name));
}

function studentAt(path, isInClass) {
  const work = join(path, '.');
  const isFile = unlessUnreadable(() => statSync(work).isFile());
  const name = isFile && canvasStudentOf(basename(work));
  if (name) {
    const folder = dirname(work);
    const parts = namesIn(folder).filter((part) => canvasStudentOf(part) === name);
    return { name, work: join(folder, name), parts: parts.map((part) => join(folder, part)) };
  }
  if (isInClass || isFile === false) return { name: basename(resolve(work)), work };
  // Many students may have a file of the same name, so the name includes its folder.
  return { name: work, work, hasNeighbors: true };
}

function canvasStudentOf(file) {
  return CANVAS_FILE.exec(file)?.slice(1, 3).join('_');
}

/** Copies the work into the folder `home`. If the work is one file, it returns that file's name. */
export function copyWork({ work, parts, hasNeighbors }, home) {
  const copy = (from, to) => {
    mkdirSync(dirname(join(home, to)), { recursive: true });
    copyFileSync(from, join(home, to));
  };
  mkdirSync(home);
  if (parts) {
    for (const part of parts) copy(part, basename(part).replace(CANVAS_FILE, '$3$4'));
    return undefined;
  }
  if (statSync(work).isDirectory()) {
    // This throws if the folder is locked, which must not pass for an empty one.
    readdirSync(work);
    for (const file of [...filesUnder(work)]) copy(join(work, file), file);
    return undefined;
  }
  copy(work, basename(work));
  let count = 0;
  for (const file of hasNeighbors ? filesUnder(dirname(work)) : []) {
    if (++count > MOST_NEIGHBORS) break;
    const from = join(dirname(work), file);
    if (existsSync(join(home, file))) continue;
    unlessUnreadable(() => statSync(from).size <= MOST_NEIGHBOR_BYTES && copy(from, file));
  }
  return basename(work);
}
