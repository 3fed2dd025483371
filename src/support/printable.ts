/**
 * Makes Node's `console.log` show the result of `toString`. It is a base class because bundlers
 * never drop a class that has a computed method name, and this one is small.
 */
export abstract class Printable {
  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}
