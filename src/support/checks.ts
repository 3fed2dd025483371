import { DescError } from './errors.js';

const MAX_QUOTE_LENGTH = 40;

/** A short account of any value, for a message. It calls none of the value's methods. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    const shown = value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value;
    return JSON.stringify(shown);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (isPromise(value)) return 'a promise';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (ArrayBuffer.isView(value)) return withArticle((value as Uint8Array)[Symbol.toStringTag]);
  return isObject(value) ? 'an object' : String(value);
}

function withArticle(className: string): string {
  return `${className.startsWith('I') ? 'an' : 'a'} ${className}`;
}

/** The `hint`, for a usual slip, says what to write instead. */
export function badArgument(
  name: string,
  allowed: string,
  value: unknown,
  hint?: string,
): DescError {
  const message = `${name} must be ${allowed}, but is ${describe(value)}`;
  return new DescError('bad-argument', hint === undefined ? message : `${message}. ${hint}`);
}

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

/**
 * Unlike `instanceof`, this knows the arrays of another realm, such as a frame or a test runner.
 */
export function isTypedArray(value: unknown, kind: 'Uint8Array'): value is Uint8Array;
export function isTypedArray(value: unknown, kind: 'Int32Array'): value is Int32Array;
export function isTypedArray(value: unknown, kind: string): boolean;
export function isTypedArray(value: unknown, kind: string): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === kind;
}

export function checkObject(value: unknown, name: string): Record<string, unknown> {
  if (!isObject(value) || Array.isArray(value)) throw badArgument(name, 'an object', value);
  return value;
}

/**
 * Every call reads its options through this, so that none can ignore a misspelled one. The `hint`
 * says what to do with a key that belongs to another call.
 */
export function checkOptions<Key extends string>(
  options: unknown,
  keys: readonly Key[],
  hint?: string,
): { readonly [key in Key]?: unknown } {
  if (options === undefined) return {};
  // A list, a Map or a promise has no keys to refuse, yet all that it holds would be ignored.
  if (!isObject(options) || Symbol.iterator in options || isPromise(options)) {
    const allowed = `a plain object that names each option, as in { ${keys[0]}: … }`;
    throw badArgument('options', allowed, options, hint);
  }
  for (const key in options) {
    if (keys.includes(key as Key)) continue;
    const message = `${describe(key)} is not an option here. Remove it, or use one of: ${keys.join(', ')}.`;
    throw new DescError('bad-argument', hint ? `${message} ${hint}` : message);
  }
  return options as Record<Key, unknown>;
}

/**
 * Refuses an argument after a call's last one. The `hint` says what the caller may have meant.
 * `points.forEach(method)` adds two arguments, so such a method checks only if it got just one extra.
 */
export function checkNoExtra(extra: unknown, call: string, hint = 'Remove it.'): void {
  if (extra === undefined) return;
  const message = `${call} takes no more arguments, but was given ${describe(extra)}. ${hint}`;
  throw new DescError('bad-argument', message);
}

/** The same for a call of one argument. It may be handed to `map`, which adds an index. */
export function checkNoOptions(extra: unknown, call: string, hint?: string): void {
  if (typeof extra !== 'number') checkNoExtra(extra, call, hint);
}

/** Checks a goal test's answer. `undefined` would always count as no, and a promise as yes. */
export function checkIsGoal(answer: unknown): boolean {
  if (answer !== undefined && !isPromise(answer)) return Boolean(answer);
  const hint = 'It must return its answer, and cannot be async.';
  throw badArgument('the result of the goal test', 'true or false', answer, hint);
}

function isPromise(value: unknown): boolean {
  return isObject(value) && typeof value.then === 'function';
}

/** Checks a value that may be left out. */
export function optional<T>(
  value: unknown,
  name: string,
  check: (value: unknown, name: string) => T,
): T | undefined {
  return value === undefined ? undefined : check(value, name);
}

export function checkBoolean(value: unknown, name: string): boolean {
  if (typeof value !== 'boolean') throw badArgument(name, 'true or false', value);
  return value;
}

export function checkString(value: unknown, name: string): string {
  if (typeof value !== 'string') throw badArgument(name, 'a string', value);
  return value;
}

export function checkWholeNumber(value: unknown, name: string, least = 0): number {
  if (!Number.isInteger(value) || (value as number) < least) {
    throw badArgument(name, `a whole number, ${least} or more`, value);
  }
  return value as number;
}

/**
 * A count at which to stop. `Infinity` becomes a number that JSON can hold and no count reaches.
 */
export function checkLimit(value: unknown, name: string): number {
  const limit = value === Infinity ? value : checkWholeNumber(value, name);
  return Math.min(limit, Number.MAX_SAFE_INTEGER);
}

export function checkChoice<T>(value: unknown, name: string, choices: readonly T[]): T {
  if (!choices.includes(value as T)) {
    throw badArgument(name, `one of ${choices.map(describe).join(', ')}`, value);
  }
  return value as T;
}

export function checkIterable(value: unknown, name: string): Iterable<unknown> {
  const iterate = (value as Partial<Iterable<unknown>> | null | undefined)?.[Symbol.iterator];
  if (typeof iterate !== 'function') throw badArgument(name, 'an array or other iterable', value);
  return value as Iterable<unknown>;
}

export function checkArrayLike(value: unknown, name: string): ArrayLike<unknown> {
  if (!isObject(value) || !Number.isInteger(value.length) || (value.length as number) < 0) {
    throw badArgument(name, 'an array or a typed array', value);
  }
  return value as unknown as ArrayLike<unknown>;
}

/** The caller's `into` buffer, which must be of this kind and length, or a new one if none is given. */
export function bufferFor<Buffer extends Uint8Array | Int32Array>(
  into: unknown,
  Kind: new (length: number) => Buffer,
  length: number,
): Buffer {
  if (into === undefined) return new Kind(length);
  const buffer = into as Buffer;
  if (!(into instanceof Kind || isTypedArray(into, Kind.name))) {
    const hint = `Make one with new ${Kind.name}(${length}).`;
    throw badArgument('into', `${withArticle(Kind.name)} of length ${length}`, into, hint);
  }
  if (buffer.length !== length) throw badArgument('into.length', String(length), buffer.length);
  return buffer;
}

export function checkArray(value: unknown, name: string): readonly unknown[] {
  if (!Array.isArray(value)) throw badArgument(name, 'an array', value);
  return value;
}

/** A caller's function, whose result has yet to be checked. */
export type Callback = (...values: unknown[]) => unknown;

export function checkFunction(value: unknown, name: string): Callback {
  if (typeof value !== 'function') throw badArgument(name, 'a function', value);
  return value as Callback;
}
