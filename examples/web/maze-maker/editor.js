import { Grid, MazeMaker, Square } from 'desc-sim';
import { isSame } from '../common/squares.js';

const MAX_UNDOS = 100;

/** The maze on the page, with undo. */
export class Editor {
  maze;
  /** A new or cleared field shows no path until the first stroke. */
  isSolved = false;
  /** Earlier states, oldest first. */
  #past = [];
  /** The state before the change under way, until that change has touched a square. */
  #before;
  #onEdit;

  /** Calls `onEdit` after each stroke or move of a marker. There is no maze until `open`. */
  constructor(onEdit) {
    this.#onEdit = onEdit;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  press(point) {
    this.#before = this.#state();
    this.maze.press(point);
  }

  release() {
    if (!this.maze.mode) return;
    this.maze.release();
    this.isSolved = true;
    this.#onEdit();
  }

  /** Moves `'start'` or `'finish'` to an open square. If the other marker is there, the two swap. */
  place(marker, point) {
    const level = this.maze.toLevel();
    const other = marker === 'start' ? 'finish' : 'start';
    if (isSame(point, level[marker])) return;
    const otherPoint = isSame(point, level[other]) ? level[marker] : level[other];
    this.open({ grid: level.grid, [marker]: point, [other]: otherPoint });
    this.#onEdit();
  }

  /** A maze keeps its outermost squares, so walls there that make no ring take a new one. */
  clear() {
    const { grid, start, finish } = this.maze;
    if (hasBrokenRing(this.maze))
      this.open({ grid: new Grid(grid.width, grid.height), start, finish });
    this.#before = this.#state();
    this.maze.clear();
    this.isSolved = false;
  }

  /** Goes on with this level, or else with a new field. */
  open(level) {
    const maze = level ? MazeMaker.fromLevel(level) : new MazeMaker();
    if (this.maze) this.#remember(this.#state());
    this.#use(maze, level !== undefined);
  }

  undo() {
    const { level, isSolved } = this.#past.pop();
    this.#use(MazeMaker.fromLevel(level), isSolved);
    // Such a field has no inner walls, so this removes only the path.
    if (!isSolved) this.maze.clear();
  }

  #state() {
    return { level: this.maze.toLevel(), isSolved: this.isSolved };
  }

  #remember(state) {
    this.#past = [...this.#past, state].slice(-MAX_UNDOS);
  }

  #use(maze, isSolved) {
    this.maze = maze;
    this.isSolved = isSolved;
    this.#before = undefined;
    maze.on('square', () => {
      if (this.#before) this.#remember(this.#before);
      this.#before = undefined;
    });
  }
}

/** Whether the edge has both walls and open squares. A marker on the edge is a door, not a gap. */
function hasBrokenRing({ grid, start, finish }) {
  const { width, height } = grid;
  const isOnEdge = ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const edge = width * height - Math.max(0, width - 2) * Math.max(0, height - 2);
  const walls = grid.pointsOf(Square.Wall).filter(isOnEdge).length;
  return walls > 0 && walls + [start, finish].filter(isOnEdge).length < edge;
}
