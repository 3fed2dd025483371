// Says in one line what went wrong with a student's process.
import { basename } from 'node:path';

const MOST_CHARACTERS = 200;

/** Why the process did not end well, or undefined if it did. `file` is the student's. */
export function faultOfEnding(ending, { file, temporary }) {
  if (ending.timedOut) return `it ran out of time, after ${ending.limit} s`;
  if (ending.status === 0) return undefined;
  if (/heap out of memory|MemoryError|bad_alloc/.test(ending.errors)) return 'it ran out of memory';
  const lines = linesOf(ending, temporary);
  const place = file ? placeIn(lines, basename(file)) : '';
  const message = messageIn(lines);
  if (message) return `it failed: ${shorten(message)}${place}`;
  const lastWords = lines.length > 0 ? `, after printing "${shorten(lines.at(-1))}"` : '';
  return `it ended with ${ending.signal ?? `exit status ${ending.status}`}${lastWords}${place}`;
}

/** A compiler's first error, or else a tool's first words. */
export function faultOfTool(ending, temporary) {
  if (ending.timedOut) return `it took more than ${ending.limit} s`;
  const lines = linesOf(ending, temporary);
  const [unlinked] = /(undefined reference|multiple definition)[^;\n]*/.exec(ending.errors) ?? [];
  return shorten(
    unlinked ?? lines.find((line) => / error: /.test(line)) ?? lines[0] ?? 'it failed',
  );
}

/** The temporary folder's name differs on every run, and so must not reach the sheet. */
function linesOf({ errors }, temporary) {
  return errors
    .replaceAll(temporary, '\0')
    .replace(/(file:\/\/)?\0([/\\](work|build([/\\]\d+)?))?[/\\]?/g, '')
    .split('\n')
    .filter((line) => /\S/.test(line) && !/^Node\.js v|^\(Use `node/.test(line));
}

const shorten = (text) => text.trim().slice(0, MOST_CHARACTERS);

/**
 * Finds the message among the stack and the student's debug prints. It is a compiler's first
 * "Desc.java:7: error: ...", or else the last line like "NameError: ...".
 */
function messageIn(lines) {
  const compilerLine = lines.find((line) => /:\d+: error: /.test(line));
  if (compilerLine) return compilerLine.split(': error: ')[1];
  return lines
    .map((line) => line.replace(/^Exception in thread ".*?" /, ''))
    .findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line))
    ?.replace(/^Error: /, '');
}

/** The innermost line of the student's file in a stack. Python lists it last, and the others first. */
function placeIn(lines, name) {
  const numbersAfter = (text) =>
    lines.map((line) => Number.parseInt(line.split(text)[1], 10)).filter((number) => number > 0);
  const number =
    numbersAfter(`${name}", line `).at(-1) ??
    numbersAfter(`${name}:`)[0] ??
    numbersAfter(`${encodeURI(name)}:`)[0];
  return number ? ` (${name}:${number})` : '';
}
