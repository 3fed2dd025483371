import { describe } from '../support/checks.js';
import { DescError } from '../support/errors.js';

const MAX_CHARACTERS = 67_108_864;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Says where a fault is, what it is, and what to do about it. Only the hint names an option. */
export function textError(text: string, offset: number, reason: string, hint: string): DescError {
  // As an editor counts: from 1, and by characters rather than code units.
  let [line, column] = [1, 1];
  const lineBreak = text.includes('\n') ? LINE_FEED : CARRIAGE_RETURN;
  for (let at = text.startsWith('\ufeff') ? 1 : 0; at < offset; at++, column++) {
    const code = text.codePointAt(at) as number;
    if (code > 0xffff) at++;
    if (code !== lineBreak) continue;
    line++;
    column = 0;
  }
  const error = new DescError('bad-level', `line ${line}, column ${column}: ${reason}. ${hint}.`);
  return Object.assign(error, { line, column, reason });
}

export function checkTextLength(length: number): void {
  if (length <= MAX_CHARACTERS) return;
  throw new DescError('too-large', `level text may have at most ${MAX_CHARACTERS} characters`);
}

/** Some of the text in quotes, with its number too if it is a character that may be hard to see. */
export function quote(text: string): string {
  const number = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  return describe(text) + (/^[^\0-~]$/u.test(text) ? ` (U+${number})` : '');
}
