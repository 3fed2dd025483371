import { Grid, MazeMaker, Square } from 'desc-sim';
import { isSame } from '../common/squares.js';

/** The maze on the page. Each change to it goes to the shelf at once. */
export class Editor {
  maze;
  /** A new or cleared field shows no path until the first stroke. */
  isSolved = false;
  #shelf;
  /** Whether the maze has a change that the shelf lacks. */
  #isAhead = false;

  /** There is no maze until `load`. */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** Goes on with the shelf's open level. */
  load() {
    const { current, samples } = this.#shelf;
    this.#use(current.level);
    if (current === samples[0]) this.#wipe();
  }

  press(point) {
    this.maze.press(point);
    this.#store();
  }

  drag(points) {
    for (const point of points) this.maze.drag(point);
    this.#store();
  }

  release() {
    if (!this.maze.mode) return;
    this.maze.release();
    this.isSolved = true;
    this.#shelf.finish();
  }

  /** Moves `'start'` or `'finish'` to an open square. If the other marker is there, the two swap. */
  place(marker, point) {
    const level = this.maze.toLevel();
    const other = marker === 'start' ? 'finish' : 'start';
    if (isSame(point, level[marker])) return;
    const otherPoint = isSame(point, level[other]) ? level[marker] : level[other];
    this.#use({ grid: level.grid, [marker]: point, [other]: otherPoint });
    this.#shelf.edit(this.maze.toLevel());
    this.#shelf.finish();
  }

  /** A maze keeps its outermost squares, so stray walls there take a new one. */
  clear() {
    const { grid, start, finish } = this.maze;
    if (hasStrayEdgeWalls(grid)) {
      this.#use({ grid: new Grid(grid.width, grid.height), start, finish });
      this.#isAhead = true;
    }
    this.#wipe();
    this.#store();
    this.#shelf.finish();
  }

  #wipe() {
    this.maze.clear();
    this.isSolved = false;
  }

  #store() {
    if (this.#isAhead) this.#shelf.edit(this.maze.toLevel());
    this.#isAhead = false;
  }

  #use(level) {
    this.maze = MazeMaker.fromLevel(level);
    this.isSolved = true;
    this.maze.on('square', () => {
      this.#isAhead = true;
    });
  }
}

/** Walls on half of the edge or more are an outer wall, however many doors it has. */
function hasStrayEdgeWalls(grid) {
  const { width, height } = grid;
  const isOnEdge = ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const edge = width * height - Math.max(0, width - 2) * Math.max(0, height - 2);
  const walls = grid.pointsOf(Square.Wall).filter(isOnEdge).length;
  return walls > 0 && walls < edge / 2;
}
