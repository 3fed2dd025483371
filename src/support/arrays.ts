/**
 * The array itself if it holds `length` numbers, or else a copy four times as long. Memory that is
 * never touched costs nothing, so growing in large steps only saves copying.
 */
export function withCapacity(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(4 * array.length);
  larger.set(array);
  return larger;
}
