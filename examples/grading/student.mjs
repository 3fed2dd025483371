// Turns an answer on the command line into a student: a process to run, or moves already written.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseMoves } from 'desc-sim';

const ADAPTER = fileURLToPath(new URL('adapter.mjs', import.meta.url));
/** So that a search with no end runs out of its own memory, and not of the machine's. */
const MEMORY_FLAG = '--max-old-space-size=512';

/**
 * Gives `{ command, channel, file }` for a process, or `{ lines }` of written moves. `run` is the
 * words of --run, if any. It throws if the answer cannot be read.
 */
export function studentOf(answer, run) {
  if (!run && /^[URDL\s,]*$/i.test(answer)) return { lines: answer.split(',') };
  const file = resolve(answer);
  accessSync(file, constants.R_OK);
  if (run) return { command: commandFor(file, run), channel: 1, file };

  if (statSync(file).isDirectory()) throw new Error("it is a folder. Name each student's file");
  if (/\.[cm]?js$/.test(file)) {
    return { command: [process.execPath, MEMORY_FLAG, ADAPTER, file], channel: 3, file };
  }
  if (/\.(py|java|jar|class|c|cpp|ts)$/.test(file)) {
    throw new Error('it is a program. Say what runs it, as in --run python3 or --run java');
  }
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes('\0')) throw new Error('this is not UTF-8 text. Save it as UTF-8.');
  return { lines: text.split(/\r\n?|\n/) };
}

/** The file takes the place of {}, or else comes last. */
function commandFor(file, run) {
  if (!run.some((word) => word.includes('{}'))) return [...run, file];
  return run.map((word) => word.split('{}').join(file));
}

/** Plays a line of written moves a letter at a time, so that a stray one spoils only its own move. */
export function replay(line = '') {
  const letters = [...line.replace(/\s/g, '')].values();
  return () => {
    const letter = letters.next().value ?? '';
    if (/[^URDL]/i.test(letter)) throw new Error(`"${letter}" is not one of URDL and urdl`);
    return parseMoves(letter)[0];
  };
}
