// Reads the levels to grade on.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DescWorld, formatLevel, parseLevel, Square } from 'desc-sim';
import { fail, withFile } from '../common/files.mjs';
import { namesIn } from './folders.mjs';
import { needsRepositioning } from './grade.mjs';

const DEFAULT_LEVELS = fileURLToPath(new URL('../exercise/levels', import.meta.url));
export const MAZES = fileURLToPath(new URL('../exercise/mazes', import.meta.url));
const BACKUP_OR_NOTE = /~$|^#.*#$|\.(bak|backup|old|orig|swp|tmp|md)$|^readme/i;

export const OLD_LEVELS_STEP =
  'Copy examples/grading/levels from desc-sim 0.4.0, and name the copy with --levels';

/**
 * Each level has a `name`, the `text` that a program reads, and either a `maze` or a `world`.
 * `isExtra` says that it counts for the extra mark.
 */
export function readLevels({ levels: paths = [DEFAULT_LEVELS], extraCredit }) {
  const named = paths.flatMap((path) => withFile(path, levelFilesAt));
  const files = [...new Map(named.map((file) => [resolve(file), file])).values()];
  return files.map((file) => {
    const hasTwin = files.some((other) => other !== file && basename(other) === basename(file));
    const level = withFile(file, readLevel);
    const isExtra = extraCredit && level.world && needsRepositioning(level.world);
    return { ...level, name: hasTwin ? join(file) : basename(file), isExtra };
  });
}

function levelFilesAt(path) {
  if (!existsSync(path) && resolve(path).endsWith(join('examples/grading/levels'))) {
    fail(`${path}: these levels are no longer in the package. ${OLD_LEVELS_STEP}.`);
  }
  if (!statSync(path).isDirectory()) return [path];
  const files = namesIn(path)
    .filter((name) => !BACKUP_OR_NOTE.test(name))
    .map((name) => join(path, name))
    .filter((file) => statSync(file).isFile());
  if (files.length === 0) throw new Error('the folder has no levels');
  return files;
}

function readLevel(file) {
  const level = parseLevel(readFileSync(file));
  const { grid, start, finish } = level;
  if (start && finish && grid.count(Square.Spam) === 0) {
    const maze = { grid, start, finish };
    return { maze, text: `${formatLevel(maze)}\n` };
  }
  const world = new DescWorld(level);
  if (world.status === 'cleared') {
    throw new Error('it has no spam, nor a start and a finish, so there is nothing to grade');
  }
  // A program written from the handout need not look for the snake.
  if (!`${world}`.startsWith('>@') || world.desc.length !== 2) {
    console.error(
      `${basename(file)} does not start the snake as the handout says, so a right program may fail.`,
    );
  }
  return { world, text: `${world}\n` };
}
