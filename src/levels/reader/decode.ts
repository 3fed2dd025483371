import { gridHint } from '../../board/grid.js';
import { badArgument, isTypedArray } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';
import { decodeText, type Encoding, streamDecoder } from '../../support/text.js';

const MAX_CHARACTERS = 67_108_864;
const CHUNK = 65_536;
const UTF16_MARKS: Record<string, Encoding> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
/** CR CR LF is what comes of writing CRLF in Windows's text mode. */
const CARRIAGE_RETURN = /\r\r\n|\r\n?/;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/;
/** Byte-order mark, zero-width space, DOS's end of file, and the variation selectors of emoji. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: files do hold it
const INVISIBLE = /\ufeff|\u200b|\x1a|\ufe0e|\ufe0f/;
/** How Netpbm, PNG, JPEG, GIF, BMP, WebP, TIFF, SVG, XPM and XBM files begin. */
const PICTURE =
  /^(?:P[1-7]\s+(?:#[^\n]*\n\s*)*(?:[1-9]\d*\s+[1-9]|WIDTH)|.PNG\n|[\ufffdÿ].{2,5}(?:JFIF|Exif)|GIF8[79]a|BM.{0,4}\0|RIFF.{1,4}WEBP|II\*\0|MM\0\*|(?:<[?!][^>]*>\s*)*<svg\b|\/\* XPM|#define \w+_width)/s;

/** Stage 1: the text of a file, in which every line ends with a plain `\n`. */
export function decode(source: unknown): string {
  const text = normalize(textOf(source));
  if (PICTURE.test(text.slice(0, 1000))) {
    const hint = 'Turn its pixels into rows of 0 for empty and 1 for a wall, with no header';
    throw parseError(text, 0, 'this file is a picture, not a level', hint);
  }
  if (/^\s*<(?:\?xml|!doctype|html)/i.test(text)) {
    throw parseError(text, 0, 'this file is XML or HTML', 'Export the grid as CSV or text');
  }
  const nul = text.indexOf('\0');
  if (nul < 0) return text;
  throw parseError(text, nul, 'found a NUL, so this is not plain text', 'Save it as UTF-8 text');
}

function textOf(source: unknown): string {
  if (typeof source === 'string') return source.length > MAX_CHARACTERS ? tooLong() : source;
  const bytes = bytesOf(source);
  const encoding = UTF16_MARKS[`${bytes[0]},${bytes[1]}`] ?? 'utf-8';
  if (bytes.length > MAX_CHARACTERS) {
    // Decoding piece by piece counts the characters without holding them.
    const decoder = streamDecoder(encoding);
    for (let start = 0, count = 0; start < bytes.length; start += CHUNK) {
      count += decoder(bytes.subarray(start, start + CHUNK)).length;
      if (count > MAX_CHARACTERS) tooLong();
    }
  }
  return decodeText(bytes, encoding);
}

function bytesOf(source: unknown): Uint8Array {
  if (isTypedArray(source, 'Uint8Array')) return source;
  // Unlike `instanceof`, this knows the buffers of another realm. A detached one has no bytes.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) {
    const buffer = source as ArrayBuffer;
    return buffer.byteLength > 0 ? new Uint8Array(buffer) : new Uint8Array();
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
  if (!text.includes('\r') && !NO_BREAK_SPACE.test(text) && !INVISIBLE.test(text)) return text;
  // A chunk at a time, as millions of matches at once would take many times the text's memory.
  return text.replace(/.{1,65536}\r*\n?/gs, (chunk) => {
    const lines = chunk.split(CARRIAGE_RETURN).join('\n');
    return lines.split(NO_BREAK_SPACE).join(' ').split(INVISIBLE).join('');
  });
}

/** Says where the fault is, what it is, and what to do about it. */
export function parseError(text: string, offset: number, fault: string, hint: string): DescError {
  return new DescError('bad-level', `${placeOf(text, offset)}: ${fault}. ${hint}.`);
}

/** Where an offset is, as an editor counts: from 1, and by characters rather than code units. */
export function placeOf(text: string, offset: number): string {
  let [line, column] = [1, 1];
  for (const character of text.slice(0, offset)) {
    if (character === '\n') [line, column] = [line + 1, 0];
    column++;
  }
  return `line ${line}, column ${column}`;
}

/** Some of the text, in quotes and short enough for a message. */
export function quote(text: string): string {
  const quoted = JSON.stringify(text.slice(0, 32));
  return quoted.length > 32 ? `${quoted.slice(0, 30)}…"` : quoted;
}
