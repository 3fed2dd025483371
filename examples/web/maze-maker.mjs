import { formatLevel, MazeMaker, Square } from 'desc-sim';
import { arrowOf, byId, moveCursor, onLevelFile } from './input.mjs';
import { blob, drawCursor, Surface } from './surface.mjs';

const SQUARE_SIZE = 10;
const WALL = [36, 80, 200];
const PATH = [224, 45, 33];
const GROUND = [
  [255, 255, 255],
  [245, 247, 251],
];
const INK = '#1b2433';

const field = byId('field');
const surface = new Surface(field, render);
let maze;
let cursor;

function render() {
  const { grid, start, finish, path = [] } = maze;
  const squares = grid.toBytes();
  const red = new Set(path.map(({ x, y }) => y * grid.width + x));
  const colorAt = (x, y) => {
    const at = y * grid.width + x;
    if (squares[at] === Square.Wall) return WALL;
    return red.has(at) ? PATH : GROUND[(x + y) % 2];
  };
  surface.show(colorAt, (pen) => {
    blob(pen, start, { radius: 0.5, fill: '#2ecc71', stroke: INK, lineWidth: 0.12 });
    blob(pen, finish, { radius: 0.5, corner: 0, fill: '#fff', stroke: INK, lineWidth: 0.12 });
    pen.fillStyle = INK;
    pen.fillRect(finish.x - 0.5, finish.y - 0.5, 0.5, 0.5);
    pen.fillRect(finish.x, finish.y, 0.5, 0.5);
    drawCursor(pen, cursor);
  });
}

function sayLength({ path }) {
  byId('length').textContent = path
    ? `The shortest path takes ${path.length - 1} steps.`
    : 'There is no path.';
}

function invite() {
  byId('length').textContent = 'Draw a wall to see the path.';
}

function use(newMaze) {
  maze = newMaze;
  cursor = undefined;
  maze.on('path', sayLength);
  surface.fit(maze.grid, Math.min(SQUARE_SIZE, 2000 / maze.grid.height));
  render();
}

function endStroke() {
  if (maze.mode) maze.release();
  render();
}

field.addEventListener('pointerdown', (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  // The capture brings us the release, even outside the field.
  field.setPointerCapture(event.pointerId);
  cursor = undefined;
  maze.press(surface.squareAt(event));
  render();
});
field.addEventListener('pointermove', (event) => {
  if (!field.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
  const moves = event.getCoalescedEvents?.() ?? [];
  for (const move of [...moves, event]) maze.drag(surface.squareAt(move));
  render();
});
field.addEventListener('lostpointercapture', (event) => event.isPrimary && endStroke());

field.addEventListener('keydown', (event) => {
  const direction = arrowOf(event);
  if (!direction && event.key !== ' ') return;
  event.preventDefault();
  cursor ??= maze.start;
  if (direction) {
    cursor = moveCursor(cursor, direction, maze.grid);
    maze.drag(cursor);
  } else if (!event.repeat) {
    if (maze.mode) maze.release();
    else maze.press(cursor);
  }
  render();
});
field.addEventListener('blur', () => {
  cursor = undefined;
  endStroke();
});

byId('clear').addEventListener('click', () => {
  maze.clear();
  invite();
  render();
});
byId('save').addEventListener('click', () => {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${formatLevel(maze)}\n`)}`;
  Object.assign(document.createElement('a'), { href, download: 'maze.txt' }).click();
});
onLevelFile((level) => {
  use(MazeMaker.fromLevel(level));
  sayLength(maze);
});

use(new MazeMaker());
invite();
