import { toNativeText } from '../board/native-text.js';
import { checkLevel } from './check-level.js';
import type { LevelSource } from './level.js';

/**
 * A level as native text, which {@link parseLevel} reads back in this and every later release.
 *
 * `#` is a wall, `.` empty, `$` spam, `S` the start and `F` the finish. `@` is the front head, and
 * each other cell is one of `^ > v <`, pointing at the cell next nearer the front. The text cannot
 * hold `dominant`, nor a marker that shares its square with anything else.
 *
 * @example
 * ```js
 * import { formatLevel } from 'desc-sim';
 *
 * console.log(formatLevel('A,0,1,2')); // S.#$
 * ```
 *
 * @returns The rows, joined by `\n`, with none at the end.
 * @throws {@link DescError} `'bad-level'` for text that cannot be read, or a broken body.
 * @category Levels
 */
export function formatLevel(level: LevelSource): string {
  return toNativeText(checkLevel(level));
}
