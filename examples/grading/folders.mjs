// Lists folders without what systems and tools leave in them, and makes temporary ones.
import { mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The last of these is Gradescope's list of students. */
const SYSTEM_FILE =
  /^(\.|~\$)|^(__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|submission_metadata\.yml)$/i;
const TOOLS_FOLDER = /^(\.|(__MACOSX|__pycache__|venv|site-packages|CMakeFiles)$)/;

/** So that level-2 comes before level-10. */
const byName = new Intl.Collator('en', { numeric: true }).compare;

export const isSystemFile = (name) => SYSTEM_FILE.test(name);

export function namesIn(folder) {
  return readdirSync(folder)
    .filter((name) => !isSystemFile(name))
    .sort(byName);
}

/** Yields the path from `root` of each file under it, nearest first. It enters no linked folder. */
export function* filesUnder(root) {
  const folders = [''];
  for (const folder of folders) {
    const entries = unlessUnreadable(() =>
      readdirSync(join(root, folder), { withFileTypes: true }),
    );
    for (const entry of entries?.sort((a, b) => byName(a.name, b.name)) ?? []) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && !TOOLS_FOLDER.test(entry.name)) folders.push(path);
      else if (unlessUnreadable(() => statSync(join(root, path)).isFile())) yield path;
    }
  }
}

/** A broken link or a locked file that the program does not use must not cost its marks. */
export function unlessUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'EACCES', 'EPERM', 'ELOOP'].includes(error.code)) return undefined;
    throw error;
  }
}

const temporary = new Set();
process.on('exit', () => temporary.forEach(removeTemporary));

export function makeTemporary() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'desc-sim-')));
  temporary.add(folder);
  return folder;
}

export function removeTemporary(folder) {
  temporary.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program may have locked a folder of its own. That is no reason to stop grading.
  }
}
