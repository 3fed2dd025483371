import type { PaddedGrid } from '../board/padded-grid.js';
import { DescError } from '../support/errors.js';
import type { PictureOptions } from './options.js';

/** Writing a picture to a file copies its text. Two texts of this size still fit in a 1 GB heap. */
const MAX_BYTES = 350_000_000;
/** Small strings take many times their length in memory, so they are joined this many at a time. */
const PIECES_PER_JOIN = 4096;

/**
 * Collects the text of one picture. In its coordinates a square is one unit wide, and the center of
 * the square (3, 2) is at 3, 2.
 */
export class SvgWriter {
  readonly #pieces: string[] = [];
  #maxLength = MAX_BYTES;
  #text = '';
  #length = 0;

  /** `rowsBelow` leaves room under the grid, for a caption. */
  constructor({ width, height }: PaddedGrid, { squareSize, title }: PictureOptions, rowsBelow = 0) {
    const size =
      squareSize ?? Math.max(1, Math.min(24, Math.floor(1024 / Math.max(width, height))));
    const rows = height + rowsBelow;
    this.add(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width * size}" height="${rows * size}"` +
        ` viewBox="-.5 -.5 ${width} ${rows}" role="img"` +
        ' fill="none" stroke-linecap="round" stroke-linejoin="round">',
    );
    if (title) this.text('title', '', title);
  }

  /** Writes an element that holds text. The text is escaped, so it cannot become markup. */
  text(name: string, attributes: string, text: string): void {
    // If any character is outside Latin-1, JavaScript stores the whole string at two bytes a
    // character.
    if (/[^\t\n\r -\xff]/.test(text)) this.#maxLength = MAX_BYTES / 2;
    this.#write(attributes ? `<${name} ${attributes}>` : `<${name}>`);
    for (const part of text.match(/.{1,4096}/gsu) ?? []) this.#write(escapeText(part));
    this.add(`</${name}>`);
  }

  /** Writes a line of markup. */
  add(markup: string): void {
    this.#write(`${markup}\n`);
  }

  /** Writes a `<path>`, unless it has no data. */
  path(data: Iterable<string>, attributes: string): void {
    let isEmpty = true;
    for (const piece of data) {
      this.#write(isEmpty ? `<path d="${piece}` : piece);
      isEmpty = false;
    }
    if (!isEmpty) this.add(attributes ? `" ${attributes}/>` : '"/>');
  }

  /** Writes a `<g>` around whatever `draw` writes. */
  group(attributes: string, draw: () => void): void {
    this.add(attributes ? `<g ${attributes}>` : '<g>');
    draw();
    this.add('</g>');
  }

  finish(): string {
    return `${this.#text}${this.#pieces.join('')}</svg>`;
  }

  #write(piece: string): void {
    this.#length += piece.length;
    if (this.#length > this.#maxLength) throw tooLarge(this.#maxLength, 'characters');
    if (this.#pieces.push(piece) === PIECES_PER_JOIN) this.#text += this.#pieces.splice(0).join('');
  }
}

export function tooLarge(limit: number, what: string): DescError {
  const message = `a picture may have at most ${limit} ${what}, but this one has more`;
  return new DescError('too-large', message);
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** XML cannot hold most control characters or half a surrogate pair, even when escaped. */
function escapeText(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ENTITIES[character])
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}
