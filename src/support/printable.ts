/**
 * Makes Node's `console.log` show the result of `toString`. It is a base class because bundlers
 * never drop a class that has a computed method name, and this one is small.
 */
export abstract class Printable {
  /** @internal Vue would wrap an object with no tag in a proxy, which cannot reach #private fields. */
  get [Symbol.toStringTag](): string {
    return this.constructor.name;
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}
