import type { IndexedLevel } from '../../board/indexed-level.js';
import { DescError } from '../../support/errors.js';
import type { SizeLine } from './preamble.js';
import { refusal } from './source.js';

/**
 * Two integers above a grid must be either its size or its first row, and not both.
 * `readWithLine` takes them for a row, and is left out where they could not be cells.
 */
export function settleSizeLine(
  text: string,
  { offset, numbers: [first, second], looksLikeRow }: SizeLine,
  readWithoutLine: () => IndexedLevel,
  readWithLine: (() => IndexedLevel) | undefined,
): IndexedLevel {
  const without = attempt(readWithoutLine);
  const withLine = readWithLine && attempt(readWithLine);
  const refuse = (fault: string, mend: string): DescError =>
    refusal(text, offset, `${first} and ${second} ${fault}`, mend);

  if (without instanceof DescError) {
    if (withLine instanceof DescError) throw looksLikeRow ? withLine : without;
    if (withLine === undefined) throw without;
    return withLine;
  }

  const { width, height } = without.grid;
  const isSize = (first === height && second === width) || (first === width && second === height);
  if (isSize) {
    if (withLine === undefined || withLine instanceof DescError) return without;
    throw refuse(
      "may be the grid's size or its first row",
      'Write each row without separators, and no size',
    );
  }
  if (withLine === undefined) {
    const size = `the size of the grid, which is ${width} wide and ${height} high`;
    throw refuse(`are neither a row nor ${size}`, 'Mend or remove the line');
  }
  if (withLine instanceof DescError) throw withLine;
  return withLine;
}

function attempt(read: () => IndexedLevel): IndexedLevel | DescError {
  try {
    return read();
  } catch (error) {
    if (error instanceof DescError && error.code === 'bad-level') return error;
    throw error;
  }
}
