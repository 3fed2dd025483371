import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Says what is wrong in one line, with no stack trace, and ends the program. */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

const CAUSES = { ENOENT: 'no such file or folder', EACCES: 'permission denied' };

/** Why a file could not be used, in plain words. */
export function causeOf(error) {
  return CAUSES[error.code] ?? error.message;
}

/** Does something with a file. If that goes wrong, it fails with the file's name and the cause. */
export function withFile(path, use) {
  try {
    return use(path);
  } catch (error) {
    return fail(`${path}: ${causeOf(error)}`);
  }
}

/** Writes a file, and makes its folder if need be. */
export function save(path, text) {
  withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
}
