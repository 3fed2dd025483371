// THE DOUBLE-ENDED SPAM-CRUNCHER (DESC)
//
// The DESC is a snake with a head at each end, the front and the back. Write a program that steers it
// to its food, spam, by breadth-first search. Use any language that your teacher allows.
//
// INPUT
// Your program is run once for each level. It reads the level from standard input, up to the end of
// the input. Each line is a row of squares, and all rows have the same length:
//
//     >@.$        .  empty      @  the front head
//     .#..        #  wall       >  the back head, which points at the front
//     $...        $  spam
//
// x is the column and y is the row, from (0, 0) at the top left. The snake starts two cells long, on
// the two top left squares: the back on (0, 0) and the front on (1, 0). Those squares are empty once
// it has left them.
//
// MOVES
// A move takes either head one square up (y - 1), right (x + 1), down (y + 1) or left (x - 1).
// - It is blocked by the grid's edge, by a wall, and by any cell of the snake. That includes the
//   other head, even though that head is about to move away.
// - If the head moves to an empty square, the body follows and frees the square at the other end.
// - If it moves to spam, the spam is gone and the snake grows: the other end stays where it is.
// The front stays the front, whichever head moves. No new spam appears.
//
// THE TASK
// A direct path leads from a head to spam, and crosses no wall and no square that the snake covers
// now. Find a shortest direct path, from either head to any spam, and make only its first move. Then
// search again, since the body has moved. Where paths tie, any of them is right.
//
// WHEN TO STOP
// Stop when there is no direct path. All the spam may be eaten, or some may be out of reach. To stop,
// end your program normally, with exit status 0. A crash or an endless loop is wrong, even after the
// last move. You have 10 seconds for a level, unless your teacher says otherwise.
//
// OUTPUT
// Print a letter for each move, on standard output: U R D L for the front head, and u r d l for the
// back head. Spaces and line breaks are ignored. Print nothing else there: debug on standard error.
// Flush after each move, or the grader cannot tell how far a program got before it hung.
// One right output for the level above is RRldd.
//
// EXTRA CREDIT
// The snake's own body may be all that keeps it from spam. Then do not stop, but reposition: find the
// fewest moves, of either head or both, after which there is a direct path. Use iterative deepening:
// try every sequence of one move, then of two, and so on. Make the first move of a shortest sequence,
// and go back to the task. Stop, with no further move, when no sequence helps. None helps if walls
// shut off all the spam, or if searching one move deeper finds no new position of the snake.
//
// HANDING IN, AND CHECKING AT HOME
// Hand in one file or one folder of source. If it holds several programs, name the one to run main.
// Java and JavaScript get a heap of 512 MB. To run your teacher's check yourself, install Node.js.
// Then, in the folder of your program, here desc.py:
//     npm install desc-sim
//     node node_modules/desc-sim/examples/grade-moves.mjs desc.py
// Add --extra-credit to check that too. Your program may not use desc-sim itself.
//
// IN JAVASCRIPT
// Fill in nextMove. The code below it reads the level and moves the snake. Hand in this file, with
// a name that still ends in .mjs.
//     node starter.mjs                plays the level above
//     node starter.mjs < level.txt    plays a level of your own

// Standard output is for moves, so this sends console.log to standard error. Debug with it freely.
globalThis.console = new console.Console(process.stderr);

const [EMPTY, WALL, SPAM] = [0, 1, 2];
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** The point next to a point, such as beside({ x: 1, y: 0 }, 'down'). */
function beside({ x, y }, direction) {
  return { x: x + STEPS[direction][0], y: y + STEPS[direction][1] };
}

/**
 * Returns the next move, such as { head: 'back', direction: 'down' }, or undefined to stop.
 *
 * grid.width, grid.height   The size of the level
 * grid.contains(point)      Whether a point { x, y } is on the grid
 * grid.get(point)           EMPTY, WALL or SPAM. A square under the snake is EMPTY.
 * desc.front, desc.back     The points of the two heads
 * desc.toArray()            The points of the whole snake, from the front to the back
 */
export default function nextMove({ grid, desc }) {
  // Your search goes here. This goes only right, and only until something is in the way.
  const next = beside(desc.front, 'right');
  if (!grid.contains(next) || grid.get(next) === WALL) return undefined;
  return { head: 'front', direction: 'right' };
}

// ---- You need not change anything below this line. ----

import { fstatSync, readFileSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ARROWS = { up: 'v', right: '<', down: '^', left: '>' };

/** The snake's cells, front first. Each arrow points at the cell before it. */
function findSnake(rows) {
  const y = rows.findIndex((row) => row.includes('@'));
  if (y < 0) throw new Error('The level has no snake. Begin its first row with >@');
  const cells = [{ x: rows[y].indexOf('@'), y }];
  for (const cell of cells) {
    for (const direction of Object.keys(STEPS)) {
      const next = beside(cell, direction);
      if (rows[next.y]?.[next.x] === ARROWS[direction]) cells.push(next);
    }
  }
  return cells;
}

function playLevel(text) {
  const rows = text.trim().split(/\s+/);
  const squares = rows.map((row) => [...row].map((s) => ({ '#': WALL, $: SPAM })[s] ?? EMPTY));
  const cells = findSnake(rows);
  const grid = {
    width: squares[0].length,
    height: squares.length,
    contains: ({ x, y }) => squares[y]?.[x] !== undefined,
    get({ x, y }) {
      if (!grid.contains({ x, y })) throw new Error(`(${x}, ${y}) is off the grid`);
      return squares[y][x];
    },
  };
  for (;;) {
    const desc = { front: cells[0], back: cells.at(-1), toArray: () => [...cells] };
    const move = nextMove({ grid, desc });
    if (!move) break;
    const { head, direction } = move;
    if (!['front', 'back'].includes(head) || !STEPS[direction]) {
      throw new Error(`${JSON.stringify(move)} is not a move`);
    }
    process.stdout.write(head === 'front' ? direction[0].toUpperCase() : direction[0]);

    const next = beside(desc[head], direction);
    const isCovered = cells.some(({ x, y }) => x === next.x && y === next.y);
    if (!grid.contains(next) || grid.get(next) === WALL || isCovered) {
      throw new Error(`The move ${head} ${direction} is blocked`);
    }
    if (head === 'front') cells.unshift(next);
    else cells.push(next);
    if (grid.get(next) === SPAM) squares[next.y][next.x] = EMPTY;
    else if (head === 'front') cells.pop();
    else cells.shift();
  }
  process.stdout.write('\n');
  console.error(`${squares.flat().filter((square) => square === SPAM).length} spam left`);
}

// Play, unless this file was imported.
if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const input = fstatSync(0).isCharacterDevice() ? '' : readFileSync(0, 'utf8');
  playLevel(input || '>@.$\n.#..\n$...');
}
