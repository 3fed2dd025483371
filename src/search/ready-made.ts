// What the searches know about the library's own problems. A caller may change such a problem by
// spreading it, as in `{ ...problem, cost }`. So each fact is kept under the member that it is about,
// and holds only while that member is in use.

/** For a problem's `starts`: how to copy one, so that no result shares a state with the problem. */
export const startCopiers = new WeakMap<object, (start: never) => unknown>();

/** For a problem's `estimate`: what a step must cost at least, if it is never to be too high. */
export const leastStepCosts = new WeakMap<object, (from: never, to: never) => number>();

/** For a problem's `successors`: steps from all over its grid, each as `[from, to]`. */
export const sampleSteps = new WeakMap<object, () => Iterable<readonly [unknown, unknown]>>();
