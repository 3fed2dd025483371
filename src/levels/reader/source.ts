import { badArgument, describe, isTypedArray } from '../../support/checks.js';
import { DescError } from '../../support/errors.js';
import { decodeText, type Encoding, streamDecoder } from '../../support/text.js';

const MAX_CHARACTERS = 67_108_864;
const CR = 13;
const LF = 10;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/;
const CHUNK = 65_536;
/** Stands for bytes that are not valid in their encoding. */
export const UNDECODABLE = 0xfffd;

/** The text of a file, with its byte-order mark gone and its no-break spaces made plain. */
export function decode(source: unknown): string {
  if (typeof source !== 'string' && !isTypedArray(source, 'Uint8Array')) {
    throw badArgument('source', 'a string or a Uint8Array', source);
  }
  if (isTooLong(source)) {
    throw new DescError('too-large', `level text may have at most ${MAX_CHARACTERS} characters`);
  }
  const text = typeof source === 'string' ? source : decodeText(source, encodingOf(source));
  const plain = withPlainSpaces(text.slice(text.startsWith('\ufeff') ? 1 : 0));
  const nul = plain.indexOf('\0');
  if (nul >= 0) {
    throw refusal(plain, nul, 'found a NUL, so this is not plain text', 'Save it as UTF-8 text');
  }
  return plain;
}

/**
 * A chunk at a time, because one `replace` of millions of matches takes many times the text's size.
 */
export function withPlainSpaces(text: string): string {
  if (!NO_BREAK_SPACE.test(text)) return text;
  const chunks: string[] = [];
  for (let start = 0; start < text.length; start += CHUNK) {
    chunks.push(
      text
        .slice(start, start + CHUNK)
        .split(NO_BREAK_SPACE)
        .join(' '),
    );
  }
  return chunks.join('');
}

function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function isTooLong(source: string | Uint8Array): boolean {
  if (source.length <= MAX_CHARACTERS) return false;
  if (typeof source === 'string' || source.length > 3 * MAX_CHARACTERS + 3) return true;
  // Decoding piece by piece counts the characters without holding them.
  const decoder = streamDecoder(encodingOf(source));
  let characters = 0;
  for (let start = 0; start < source.length && characters <= MAX_CHARACTERS; start += CHUNK) {
    characters += decoder(source.subarray(start, start + CHUNK)).length;
  }
  return characters > MAX_CHARACTERS;
}

export function isLineBreak(code: number): boolean {
  return code === LF || code === CR;
}

/** Where the line that holds `from` ends, before its line break. */
export function lineEnd(text: string, from: number): number {
  let end = from;
  while (end < text.length && !isLineBreak(text.charCodeAt(end))) end++;
  return end;
}

/** Where the line after the one that ends at `end` starts. */
export function nextLine(text: string, end: number): number {
  if (text.charCodeAt(end) !== CR) return end + 1;
  // CR CR LF is what comes of writing CRLF in Windows's text mode.
  if (text.startsWith('\r\n', end + 1)) return end + 3;
  return text.charCodeAt(end + 1) === LF ? end + 2 : end + 1;
}

/** Visits each line that starts in the range, without holding them all at once. */
export function forEachLine(
  text: string,
  { start, end }: Range,
  visit: (line: string, offset: number) => void,
): void {
  for (let offset = start; offset < end; ) {
    const last = lineEnd(text, offset);
    visit(text.slice(offset, last), offset);
    offset = nextLine(text, last);
  }
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Where an offset is, as an editor counts: from 1, and by characters rather than code units. */
export function placeOf(text: string, offset: number): string {
  let line = 1;
  let start = 0;
  for (let end = lineEnd(text, 0); end < offset; end = lineEnd(text, start)) {
    start = nextLine(text, end);
    line++;
  }
  let column = 1;
  for (const _character of text.slice(start, offset)) column++;
  return `line ${line}, column ${column}`;
}

/** Says where the fault is, what it is, and how to mend it. */
export function refusal(text: string, offset: number, fault: string, mend: string): DescError {
  return new DescError('bad-level', `${placeOf(text, offset)}: ${fault}. ${mend}.`);
}

/** A character in quotes, with its number too if it may be hard to see. */
export function quote(symbol: number): string {
  const quoted = describe(String.fromCodePoint(symbol));
  if (symbol < 127) return quoted;
  return `${quoted} (U+${symbol.toString(16).toUpperCase().padStart(4, '0')})`;
}

export function symbolOf(character: string): number {
  return character.codePointAt(0) as number;
}
