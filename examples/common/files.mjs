import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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

/** Writes a picture, and makes its folder if need be. It replaces no file but an older picture. */
export function save(path, svg) {
  withFile(path, () => {
    const holdsData = statSync(path, { throwIfNoEntry: false })?.size > 0;
    if (holdsData && !(/\.svg$/i.test(path) && readFileSync(path, 'utf8').includes('<svg'))) {
      throw new Error('this is no SVG picture, so it is left as it is. Name another file.');
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, svg);
  });
}
