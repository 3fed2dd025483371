/** The array itself if it holds `length` numbers, or else a copy with twice that room. */
export function withRoomFor(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(length * 2);
  larger.set(array);
  return larger;
}
