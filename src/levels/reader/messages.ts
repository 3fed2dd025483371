import { MAX_SQUARES } from '../../board/padded-grid.js';
import { DescError } from '../../support/errors.js';

export const SPACES_HINT = 'If spaces are squares, use the option legend: { " ": "empty" }';
export const CELL_WALLS_HINT =
  'Walls that are coded for each cell are not read: draw each as a square, such as "#"';

/** Says where the fault is, what it is, and what to do about it. Only the hint names an option. */
export function parseError(text: string, offset: number, reason: string, hint: string): DescError {
  // As an editor counts: from 1, and by characters rather than code units.
  let [line, column] = [1, 1];
  for (let at = 0; at < offset && at < text.length; at++, column++) {
    const code = text.codePointAt(at) as number;
    if (code > 0xffff) at++;
    if (code !== 10) continue;
    line++;
    column = 0;
  }
  const error = new DescError('bad-level', `line ${line}, column ${column}: ${reason}. ${hint}.`);
  return Object.assign(error, { line, column, reason });
}

/** Some of the text, in quotes and short enough for a message. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.slice(0, 32));
  return quoted.length > 32 ? `${quoted.slice(0, 30)}…"` : quoted;
}

/** A symbol in quotes, with its number too if it is a character that may be hard to see. */
export function nameOf(symbol: string): string {
  const number = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return quote(symbol) + (/^[^\0-~]$/u.test(symbol) ? ` (U+${number})` : '');
}

export function tooManySquares(): DescError {
  const message = `a grid may have at most ${MAX_SQUARES} squares, but this text has more`;
  return new DescError('too-large', message);
}
