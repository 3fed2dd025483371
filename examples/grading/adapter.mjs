// Makes a program of a student's module. Its moves go to file descriptor 3, so that what the student
// prints is not taken for moves. An error is left for Node to print, since only Node knows the line
// of a syntax error.
import { readFileSync, writeSync } from 'node:fs';
import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import { DescWorld, formatMoves } from 'desc-sim';

const MOVES_CHANNEL = 3;

/** What a student may look at. The world itself would give the answer away, through `step`. */
function viewOf(world) {
  const copy = new DescWorld(world);
  return {
    grid: copy.grid,
    desc: copy.desc,
    occupies: (point) => copy.occupies(point),
    legalMoves: () => copy.legalMoves(),
    toLevel: () => copy.toLevel(),
    toString: () => copy.toString(),
  };
}

/** An error of ours has no line of the student's to point at, so it needs no stack. */
function refuse(message) {
  writeSync(2, `\nError: ${message}\n`);
  process.exit(1);
}

const world = new DescWorld(readFileSync(0, 'utf8'));
nodeModule.register?.('./resolve-library.mjs', import.meta.url);
const refuseExit = (status) => {
  if (status === 0) refuse('process.exit is no answer. To stop, return undefined');
};
process.once('exit', refuseExit);

const { default: choose } = await import(pathToFileURL(process.argv[2]));
if (typeof choose !== 'function') {
  refuse('the default export must be a function. To grade a program, add --run node');
}
for (;;) {
  const move = choose(viewOf(world));
  if (!move) break;
  if (move instanceof Promise) refuse('a Promise is not a move. Leave out "async"');
  writeSync(MOVES_CHANNEL, formatMoves([move]));
  if (!world.move(move)) break;
}
// Exit now, in case the student left a timer running.
process.off('exit', refuseExit).exit(0);
