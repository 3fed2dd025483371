// Says in one line what went wrong with a student's process.
import { basename } from 'node:path';

const MOST_CHARACTERS = 200;

/** Why the process did not end well, or undefined if it did. `file` is the student's. */
export function faultOfEnding({ status, signal, errors, timedOut, seconds }, file) {
  if (timedOut) return `it ran out of time, after ${Number(seconds.toFixed(1))} s`;
  if (status === 0) return undefined;
  if (/heap out of memory|MemoryError/.test(errors)) return 'it ran out of memory';
  const lines = errors.split('\n').filter((line) => /\S/.test(line) && !isNoise(line));
  const place = placeIn(lines, basename(file));
  const message = messageIn(lines);
  if (message) return `it failed: ${tidy(message)}${place}`;
  const lastWords = lines.length > 0 ? `, after printing "${tidy(lines.at(-1))}"` : '';
  return `it ended with ${signal ?? `exit status ${status}`}${lastWords}${place}`;
}

/** Quotes the line around a character that is no move. */
export function faultOfOutput(line, at) {
  const quoted = JSON.stringify(line.slice(Math.max(0, at - 30), at + 30).trim());
  return `it printed ${quoted}, which is not a move. Print only URDL and urdl; debug on standard error`;
}

/** Node's closing remarks, and lines of a stack that are inside this library. */
const isNoise = (line) => /^Node\.js v|^\(Use `node|[/\\]dist[/\\]index\.c?js:/.test(line);

/** Control characters could redraw the teacher's terminal. */
const tidy = (text) =>
  text
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MOST_CHARACTERS);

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
