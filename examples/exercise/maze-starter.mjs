// MAZE MAKER
//
// Write a program that finds a shortest path through a maze. Use any language that your teacher allows.
//
// INPUT
// Your program is run once for each maze. It reads the maze from standard input, up to the end of the
// input. Each line is a row of squares, and all rows have the same length:
//
//     S.#.        .  empty      S  the start
//     .#.F        #  wall       F  the finish
//     ....
//
// x is the column and y is the row, from (0, 0) at the top left. The start and the finish may be
// anywhere, and there may be no wall around the edge.
//
// THE TASK
// A move goes one square up (y - 1), right (x + 1), down (y + 1) or left (x - 1). It may not enter a
// wall or leave the grid. Find the fewest moves from the start to the finish. Where paths tie, any of
// them is right.
//
// OUTPUT
// Print a letter for each move, on standard output: U R D L. If the finish cannot be reached, print
// the words no path. Spaces, line breaks and capitals do not matter. Print nothing else there: debug
// on standard error. One right output for the maze above is DDRRUR.
// End your program normally, with exit status 0. You have 10 seconds for a maze, unless your teacher
// says otherwise.
//
// HANDING IN, AND CHECKING AT HOME
// Hand in one file or one folder of source. If it holds several programs, name the one to run main.
// Java and JavaScript get a heap of 512 MB. To run your teacher's check yourself, install Node.js.
// Then, in the folder of your program, here maze.py:
//     npm install desc-sim
//     node node_modules/desc-sim/examples/grade-moves.mjs maze.py --levels node_modules/desc-sim/examples/exercise/mazes
// Your program may not use desc-sim itself.
//
// IN JAVASCRIPT
// Fill in shortestPath. Hand in this file, with a name that still ends in .mjs.
//     node maze-starter.mjs               solves the maze above
//     node maze-starter.mjs < maze.txt    solves a maze of your own

// Standard output is for moves, so this sends console.log to standard error. Debug with it freely.
globalThis.console = new console.Console(process.stderr);

/**
 * Returns the letters of a shortest path, such as 'DDRRUR', or undefined if there is none.
 *
 * rows[y][x]      The square at (x, y): '.', '#', 'S' or 'F'
 * start, finish   Points { x, y }
 */
function shortestPath(rows, start, finish) {
  // Your search goes here. This finds a path only if it is one step to the right.
  return finish.y === start.y && rows[start.y][start.x + 1] === 'F' ? 'R' : undefined;
}

// ---- You need not change anything below this line. ----

import { fstatSync, readFileSync } from 'node:fs';

const input = fstatSync(0).isCharacterDevice() ? '' : readFileSync(0, 'utf8');
const maze = (input.trim() || 'S.#.\n.#.F\n....').split(/\s+/);
const [mazeStart, mazeFinish] = ['S', 'F'].map((marker) => {
  const y = maze.findIndex((row) => row.includes(marker));
  if (y < 0) throw new Error(`The maze has no ${marker}`);
  return { x: maze[y].indexOf(marker), y };
});
process.stdout.write(`${shortestPath(maze, mazeStart, mazeFinish) ?? 'no path'}\n`);
