import type { IndexedLevel } from '../board/indexed-level.js';
import { toNativeText } from '../board/native-text.js';
import { formatPoint } from '../board/point.js';
import { EMPTY } from '../board/square.js';
import { checkNoOptions } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import { checkLevel } from './check-level.js';
import type { LevelSource } from './level.js';

/**
 * A level as native text, which this and every later release reads back.
 *
 * `#` is a wall, `.` empty, `$` spam, `S` the start and `F` the finish. `@` is the front head, and
 * each other cell is one of `^ > v <`, pointing at the cell next nearer the front. A game from the
 * text starts with the front dominant. To keep `dominant` too, use `JSON.stringify`.
 *
 * @example
 * ```js
 * import { formatLevel, parseLevel } from 'desc-sim';
 *
 * console.log(formatLevel(parseLevel('S,.,#,$'))); // S.#$
 * ```
 *
 * @returns The rows, joined by `\n`, with none at the end.
 * @throws {@link DescError} `'bad-level'` for text that cannot be read, a broken body, or a start or
 * finish that shares its square with anything else.
 * @category Levels
 */
export function formatLevel(level: LevelSource): string {
  checkNoOptions(arguments[1], 'formatLevel');
  const checked = checkLevel(level);
  checkAlone(checked, 'start');
  checkAlone(checked, 'finish');
  return toNativeText(checked);
}

/** Text has one character for a square, so it would lose a marker that shares one. */
function checkAlone(level: IndexedLevel, marker: 'start' | 'finish'): void {
  const { grid, body, start, finish, [marker]: square } = level;
  if (square === undefined) return;
  if (start !== finish && grid.squareAt(square) === EMPTY && !body?.includes(square)) return;
  const place = formatPoint(grid.pointAt(square));
  throw new DescError(
    'bad-level',
    `text cannot hold the ${marker}, which shares ${place} with something else. Save the level with JSON.stringify.`,
  );
}
