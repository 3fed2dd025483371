/**
 * Why a call was refused.
 *
 * | Code | For |
 * | --- | --- |
 * | `'bad-argument'` | An argument that is missing, of the wrong type, or not an allowed value |
 * | `'out-of-bounds'` | A whole-number point off the grid |
 * | `'too-large'` | Anything past a size limit |
 * | `'bad-level'` | Text that cannot be read; a level with a broken body or no place for the DESC |
 * | `'bad-snapshot'` | Anything wrong with a snapshot |
 * | `'illegal-move'` | A policy's blocked move; a change that would part or fold a {@link Desc} |
 * | `'reentrant'` | `step` or `run` from a listener; a change to a world from its own policy |
 *
 * @category Errors
 */
export type ErrorCode =
  | 'bad-argument'
  | 'out-of-bounds'
  | 'too-large'
  | 'bad-level'
  | 'bad-snapshot'
  | 'illegal-move'
  | 'reentrant';

/**
 * The only error that the library throws. Its message says what was given and what is allowed, and
 * the call that threw it has changed nothing.
 *
 * Test `code` rather than `instanceof` if a program may load both the ESM and the CommonJS build:
 * each has a class of its own.
 *
 * @example
 * ```js
 * import { DescError, Grid } from 'desc-sim';
 *
 * try {
 *   new Grid(3, 3).get({ x: 5, y: 0 });
 * } catch (error) {
 *   if (error instanceof DescError) console.log(error.code); // out-of-bounds
 * }
 * ```
 *
 * @category Errors
 */
export class DescError extends Error {
  /** The kind of fault. Codes stay the same between releases; the words of a message may not. */
  readonly code: ErrorCode;
  /**
   * Where a level is refused for symbols with no meaning: all of them, in order of first
   * appearance. One may have several characters, such as `'-1'`. Give them to {@link parseLevel} in
   * a legend. Other errors lack this property.
   */
  declare readonly unknownCharacters?: readonly string[];
  /** Where the message names a place in a text: its line, from 1. Other errors lack this property. */
  declare readonly line?: number;
  /** The column of that place, from 1, in characters. */
  declare readonly column?: number;
  /**
   * What is wrong at that place, in words for someone who is no programmer. It is the part of
   * `message` between the place and the remedy, and names no option.
   */
  declare readonly reason?: string;

  /** Makes an error of the given kind. */
  constructor(code: ErrorCode, message: string) {
    super(typeof message === 'string' ? message : undefined);
    this.name = 'DescError';
    this.code = code;
    if (arguments[2] !== undefined) throw extraArgument();
  }
}

/** It stands apart, since the bundler renames a class that mentions itself. */
function extraArgument(): DescError {
  return new DescError('bad-argument', 'new DescError takes only a code and a message.');
}

/** Runs `read`, and reports whatever it refuses under `code`, after the words of `context`. */
export function refusingAs<T>(code: ErrorCode, context: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof DescError ? new DescError(code, `${context}: ${error.message}`) : error;
  }
}
