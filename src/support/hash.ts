/** Scrambles 32 bits, one to one, so that each input bit flips about half of the output's. */
export function scramble(bits: number): number {
  // The finalizer of MurmurHash3.
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A 32-bit hash. Seeds and snapshots depend on its values, so they are fixed for good. */
export function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = scramble(hash ^ text.charCodeAt(at));
  return hash;
}
