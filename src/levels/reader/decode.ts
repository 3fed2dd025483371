import { gridHint } from '../../board/grid.js';
import { badArgument, isTypedArray } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';

/** Node and browsers both have it, but the language's own library does not declare it. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const MAX_CHARACTERS = 67_108_864;
const UTF16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** CR CR LF is what comes of writing CRLF in Windows's text mode. */
const CARRIAGE_RETURN = /\r\r\n|\r\n?/;
const NO_BREAK_SPACES = ['\u00a0', '\u2007', '\u202f'];
/** Byte-order mark, zero-width space, DOS's end of file, and the variation selectors of emoji. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: files do hold it
const INVISIBLE = /\ufeff|\u200b|\x1a|\ufe0e|\ufe0f/;

/** The text of a file, in which every line ends with a plain `\n`. */
export function decode(source: string | Uint8Array): string {
  if (typeof source === 'string') return checkText(source);
  // No character takes more than three bytes; an emoji takes four, but counts as two.
  if (source.length >= 3 * MAX_CHARACTERS) tooLong();
  const encoding = UTF16_MARKS[`${source[0]},${source[1]}`] ?? 'utf-8';
  // A copy, as browsers decode no shared or resizable buffer.
  return checkText(new TextDecoder(encoding).decode(new Uint8Array(source)));
}

export function checkText(text: string): string {
  return text.length > MAX_CHARACTERS ? tooLong() : normalize(text);
}

export function checkSource(source: unknown): string | Uint8Array {
  if (typeof source === 'string') return source;
  // A detached buffer has no bytes, and throws if it is asked for them.
  if (isTypedArray(source, 'Uint8Array')) return source.length > 0 ? source : '';
  // Unlike `instanceof`, this knows the buffers of another realm.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) {
    const buffer = source as ArrayBuffer;
    return buffer.byteLength > 0 ? new Uint8Array(buffer) : '';
  }
  const hint = ArrayBuffer.isView(source)
    ? "For a file's bytes, pass its buffer. For squares, use Grid.fromBytes."
    : gridHint(source);
  throw badArgument('source', 'a string, a Uint8Array or an ArrayBuffer', source, hint);
}

function tooLong(): never {
  throw new DescError('too-large', `level text may have at most ${MAX_CHARACTERS} characters`);
}

/** Removes the differences that an editor does not show. */
export function normalize(text: string): string {
  const spaces = NO_BREAK_SPACES.filter((space) => text.includes(space));
  if (!text.includes('\r') && spaces.length === 0 && !INVISIBLE.test(text)) return text;
  // A chunk at a time, as millions of matches at once would take many times the text's memory.
  return text.replace(/.{1,65536}\r*\n?/gs, (chunk) => {
    const lines = chunk.split(CARRIAGE_RETURN).join('\n').split(INVISIBLE).join('');
    return spaces.reduce((plain, space) => plain.split(space).join(' '), lines);
  });
}
