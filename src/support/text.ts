/** Node and browsers both have it, but the language's own library does not declare it. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Bytes that are not valid in the encoding become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: Encoding): string {
  return new TextDecoder(encoding).decode(bytes);
}
