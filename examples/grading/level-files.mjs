import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DescWorld, parseLevel } from 'desc-sim';
import { withFile } from '../common/files.mjs';

/** The `{ file, name, world }` of a level file, or of each level in a folder. */
export function readLevels(path) {
  return withFile(path, levelFilesAt).map((file) => ({
    file,
    name: basename(file),
    world: withFile(file, readLevel),
  }));
}

function levelFilesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  if (names.length === 0) throw new Error('the folder has no levels');
  // So that level-2 comes before level-10.
  return names.sort(new Intl.Collator('en', { numeric: true }).compare).map((n) => join(path, n));
}

function readLevel(file) {
  const world = new DescWorld(parseLevel(readFileSync(file)));
  if (world.status === 'cleared') throw new Error('it has no spam, so there is nothing to grade');
  return world;
}
