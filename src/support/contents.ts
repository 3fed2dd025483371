/** An object whose state is #private, and that can give it as plain data. */
interface HasContents {
  toContents(): unknown;
}

/**
 * `structuredClone` and `postMessage` cannot see #private state either, and would make an empty
 * copy. They refuse a symbol, and their error quotes its name.
 */
const UNCLONABLE = Symbol.for('send JSON.stringify(it) instead');

/** All objects share this getter. With one each, V8 would treat them as different, slower types. */
const CONTENTS = {
  enumerable: true,
  get(this: HasContents): unknown {
    return [this.toContents(), UNCLONABLE];
  },
};

/**
 * Lets test libraries compare the object by what it holds. They look only at an object's own
 * enumerable properties, so they would find any two with #private state equal. This adds one such
 * property: a getter, which makes a fresh copy when it is read. Adding it has a price: making a
 * deque takes about seven times as long. Pushing and popping are no slower.
 */
export function exposeContents(object: HasContents): void {
  Object.defineProperty(object, 'contents', CONTENTS);
}
