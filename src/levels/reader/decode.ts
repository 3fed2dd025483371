import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { gridHint } from '../../board/grid.js';
import { badArgument } from '../../support/checks.js';
import { checkTextLength } from '../text-error.js';

/** CR CR LF is what comes of writing CRLF in Windows's text mode. */
const CARRIAGE_RETURN = /\r\r\n|\r\n?/;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/;
/** Byte-order mark, zero-width space, DOS's end of file, and the variation selectors of emoji. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: files do hold it
const INVISIBLE = /\ufeff|\u200b|\x1a|\ufe0e|\ufe0f/;

export function decode(source: unknown): string {
  const text = typeof source === 'string' ? source : legacyHookDecode(bytesOf(source));
  checkTextLength(text.length);
  return text;
}

function bytesOf(source: unknown): Uint8Array {
  // Unlike `instanceof`, this knows the buffers of another realm.
  if (/ (?:Uint8Array|\w*ArrayBuffer)]$/.test(Object.prototype.toString.call(source))) {
    const buffer = source as ArrayBuffer;
    // No character takes more than three bytes; an emoji takes four, but counts as two.
    checkTextLength(buffer.byteLength / 3);
    // A copy, as browsers decode no shared or resizable buffer. A detached one has no bytes.
    return buffer.byteLength > 0 ? new Uint8Array(buffer).slice() : new Uint8Array();
  }
  throw badArgument('source', 'a string, a Uint8Array or an ArrayBuffer', source, gridHint(source));
}

/** The text to read. Of `maze = """…"""` only the string's lines are left, where they were. */
export function plainText(text: string): string {
  const assignment = /^[\w :]{1,80}= ?r?("""|'''|`)\\?([^"'`\n]*\n[^"'`]*)\1.*/m;
  return normalize(text).replace(assignment, '$2');
}

/** Removes the differences that an editor does not show. Every line then ends with `\n`. */
export function normalize(text: string): string {
  if (!text.includes('\r') && !NO_BREAK_SPACE.test(text) && !INVISIBLE.test(text)) return text;
  // A chunk at a time, as millions of matches at once would take many times the text's memory.
  return text.replace(/.{1,65536}\r{0,2}\n?/gs, (chunk) => {
    const lines = chunk.split(CARRIAGE_RETURN).join('\n');
    return lines.split(INVISIBLE).join('').split(NO_BREAK_SPACE).join(' ');
  });
}
