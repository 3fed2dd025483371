/** Node and browsers both have it, but the language's own library does not declare it. */
declare const TextDecoder: new (
  encoding: string,
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Bytes that are not valid in the encoding become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: Encoding): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** Decodes one piece after another. A character may span two. */
export function streamDecoder(encoding: Encoding): (piece: Uint8Array) => string {
  const decoder = new TextDecoder(encoding);
  return (piece) => decoder.decode(piece, { stream: true });
}
