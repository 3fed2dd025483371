import { GridView, type ReadonlyGrid } from '../board/grid.js';
import { toNativeText } from '../board/native-text.js';
import { checkPoint, type Point } from '../board/point.js';
import { EMPTY, type SquareEvent, WALL } from '../board/square.js';
import { type Emitter, EventQueue } from '../events/emitter.js';
import { checkLevel } from '../levels/check-level.js';
import { type Level, type LevelSource, toPublicLevel } from '../levels/level.js';
import { findPath } from '../pathfinding/find-path.js';
import { checkNoExtra, checkNoOptions } from '../support/checks.js';
import { exposeContents } from '../support/contents.js';
import { Printable } from '../support/printable.js';
import { dragLine } from './drag-line.js';
import { emptyMazeGrid, MazeGrid } from './maze-grid.js';

/**
 * The events of a {@link MazeMaker}.
 *
 * @category Events
 */
export interface MazeEvents {
  /** A wall was drawn or erased. */
  square: SquareEvent;
  /** From each `release` and `clear`. */
  path: {
    /** The path now shown, if there is one. */
    readonly path: readonly Point[] | undefined;
  };
}

/**
 * The size of a new {@link MazeMaker}.
 *
 * @category Maze Maker
 */
export interface MazeSize {
  /** The number of columns, outer walls included. Default 50. */
  readonly width?: number | undefined;
  /** The number of rows, outer walls included. Default 30. */
  readonly height?: number | undefined;
}

/**
 * A field on which to draw walls, which shows the shortest way from its start to its finish. Feed
 * it a pointer's presses, drags and releases, in squares. No stroke changes the start, the finish
 * or the outermost ring.
 *
 * @example
 * ```js
 * import { MazeMaker } from 'desc-sim';
 *
 * const maze = new MazeMaker({ width: 7, height: 5 });
 * maze.press({ x: 3, y: 1 });
 * maze.drag({ x: 3, y: 2 });
 * console.log(maze.release()?.length); // 7
 * ```
 *
 * @category Maze Maker
 */
export class MazeMaker extends Printable implements Emitter<MazeEvents> {
  readonly #maze: MazeGrid;
  readonly #grid: ReadonlyGrid;
  readonly #events = new EventQueue<MazeEvents>(['square', 'path']);
  /** The red squares, in the order of the path. */
  #path: Set<number> | undefined;
  #stroke: { readonly mode: 'draw' | 'erase'; last: Point } | undefined;

  /**
   * Makes an open field inside a ring of walls. It has no path until the first release.
   *
   * @throws {@link DescError} `'bad-argument'` for a side under 3; `'too-large'` past 2²⁴ squares.
   */
  constructor(size?: MazeSize | undefined);
  /** @internal */
  constructor(maze: MazeGrid);
  constructor(size?: unknown) {
    super();
    checkNoExtra(arguments[1], 'new MazeMaker', 'Give the size as { width, height }.');
    this.#maze = size instanceof MazeGrid ? size : emptyMazeGrid(size);
    this.#grid = Object.freeze(new GridView(this.#maze.grid));
    exposeContents(this);
  }

  /**
   * A drawn maze to go on with, solved at once. It has the level's walls and markers, without spam
   * or a body. A missing marker takes its usual square, or else the first or last open one.
   *
   * @throws {@link DescError} `'bad-level'` for text that cannot be read, a marker on a wall, or no
   * open square for a marker.
   */
  static fromLevel(level: LevelSource): MazeMaker {
    checkNoOptions(arguments[1], 'MazeMaker.fromLevel', 'Read a file with parseLevel first.');
    return solvedMaze(level);
  }

  /** A live view of the walls. */
  get grid(): ReadonlyGrid {
    return this.#grid;
  }

  /** Where the path begins: in a new field, the inner top-left square. */
  get start(): Point {
    return this.#maze.grid.pointAt(this.#maze.start);
  }

  /** Where the path ends: in a new field, the inner bottom-right square. */
  get finish(): Point {
    return this.#maze.grid.pointAt(this.#maze.finish);
  }

  /** The red squares, start and finish included. During a stroke, those drawn over are missing. */
  get path(): readonly Point[] | undefined {
    return this.#path && Array.from(this.#path, (square) => this.#maze.grid.pointAt(square));
  }

  /** What the stroke under way does; `undefined` between strokes. */
  get mode(): 'draw' | 'erase' | undefined {
    return this.#stroke?.mode;
  }

  /** Starts a stroke: on a wall it erases, and elsewhere it draws. Off the grid, does nothing. */
  press(point: Point): void {
    checkNoOptions(arguments[1], 'press');
    const { grid } = this.#maze;
    const square = grid.find(point, 'point');
    if (square < 0) return;
    const last = grid.pointAt(square);
    this.#stroke = { mode: grid.squares[square] === WALL ? 'erase' : 'draw', last };
    this.drag(last);
  }

  /** Continues the stroke along an unbroken line, clipped to the grid. With none, does nothing. */
  drag(point: Point): void {
    const to = checkPoint(point, 'point');
    const stroke = this.#stroke;
    if (stroke === undefined) return;
    const { grid } = this.#maze;
    for (const { x, y } of dragLine(stroke.last, to, grid.width, grid.height)) {
      this.#paint(grid.indexOf(x, y), stroke.mode === 'draw' ? WALL : EMPTY);
    }
    stroke.last = to;
    this.#events.deliver();
  }

  /** Ends the stroke, if any, solves the maze and returns {@link path}. */
  release(): readonly Point[] | undefined {
    checkNoExtra(arguments[0], 'release', 'To draw up to a point, drag there first.');
    const { grid } = this.#maze;
    const path = findPath(this.#grid, this.start, this.finish);
    this.#show(path && new Set(path.map(({ x, y }) => grid.indexOf(x, y))));
    return this.path;
  }

  /** Removes every wall inside the outermost ring, and the path. Ends the stroke, if any. */
  clear(): void {
    for (const square of this.#maze.grid.indexesOf(WALL)) this.#paint(square, EMPTY);
    this.#show(undefined);
  }

  /** A copy of the grid, with the start and the finish. */
  toLevel(): Level {
    return toPublicLevel({ ...this.#maze, grid: this.#maze.grid.copy() });
  }

  /** The same as {@link toLevel}, so that {@link fromLevel} opens `JSON.stringify(maze)`. */
  toJSON(): Level {
    return this.toLevel();
  }

  /** Native level text, which `console.log` shows too. */
  override toString(): string {
    return toNativeText(this.#maze);
  }

  /** @internal */
  toContents(): unknown {
    const { start, finish, path, mode } = this;
    return { grid: toNativeText({ grid: this.#maze.grid }), start, finish, path, mode };
  }

  on<K extends keyof MazeEvents>(name: K, listener: (event: MazeEvents[K]) => void): () => void {
    checkNoExtra(arguments[2], 'on', 'To listen less, use once or off.');
    return this.#events.subscribe(name, listener, false);
  }

  once<K extends keyof MazeEvents>(name: K, listener: (event: MazeEvents[K]) => void): () => void {
    return this.#events.subscribe(name, listener, true);
  }

  off<K extends keyof MazeEvents>(name: K, listener: (event: MazeEvents[K]) => void): void {
    this.#events.unsubscribe(name, listener);
  }

  #paint(index: number, square: typeof WALL | typeof EMPTY): void {
    const { grid } = this.#maze;
    if (grid.squares[index] === square || !this.#maze.isEditable(index)) return;
    grid.set(index, square);
    this.#path?.delete(index);
    this.#events.enqueue('square', () => ({ at: grid.pointAt(index), square }));
  }

  #show(path: Set<number> | undefined): void {
    this.#stroke = undefined;
    this.#path = path;
    this.#events.enqueue('path', () => ({ path: this.path }));
    this.#events.deliver();
  }
}

function solvedMaze(source: LevelSource): MazeMaker {
  const level = checkLevel(source);
  const maze = new MazeMaker(new MazeGrid({ ...level, grid: level.grid.copy() }));
  maze.release();
  return maze;
}
