/**
 * Makes Node's `console.log` show the result of `toString`. It is a base class because bundlers
 * never drop a class that has a computed method name, and this one is small.
 */
export abstract class Printable {
  /**
   * @internal Tells Vue not to wrap the object in a proxy, which could not reach #private fields.
   * A `Symbol.toStringTag` would do that too, but Vitest would then show a failed `toEqual` of two
   * worlds as their packed JSON, and not as boards.
   */
  get __v_skip(): boolean {
    return true;
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}
