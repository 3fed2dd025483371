import type { ReadonlyDesc } from '../board/desc.js';
import { DescView } from '../board/desc-view.js';
import { GridView, type ReadonlyGrid } from '../board/grid.js';
import {
  checkMove,
  type Move,
  type MoveIndex,
  moveIndex,
  otherHead,
  toMove,
} from '../board/move.js';
import { toNativeText } from '../board/native-text.js';
import { checkDirection, type Direction, type Point } from '../board/point.js';
import { COVERED, EMPTY, SPAM, type Square, WALL } from '../board/square.js';
import { wasMeal } from '../board/undo-record.js';
import { checkLevel } from '../levels/check-level.js';
import { type Level, type LevelSource, toPublicLevel } from '../levels/level.js';
import type { StopReason } from '../solvers/next-segment.js';
import { checkBuffer, checkLimit, checkOptions, optional } from '../support/checks.js';
import type { Emitter } from '../support/emitter.js';
import { DescError } from '../support/errors.js';
import { Printable } from '../support/printable.js';
import { Announcer } from './announcer.js';
import { askPolicy } from './ask-policy.js';
import type { MoveEvent, RunResult, WorldEvents, WorldStatus } from './events.js';
import { Game } from './game.js';
import { writeObservation } from './observe.js';
import { checkWorldOptions, type RunOptions, type WorldOptions } from './options.js';
import { type Plan, planOf } from './plan.js';
import type { ReadonlyWorld } from './readonly-world.js';
import type { Snapshot } from './snapshot/format.js';
import { readSnapshot } from './snapshot/read.js';
import { writeSnapshot } from './snapshot/write.js';
import { type GameState, startingState, withOptions } from './state.js';

/**
 * A DESC on a grid, and the policy that plays it. Nothing that you pass in or get back can change
 * the world afterwards.
 *
 * @example
 * ```js
 * import { DescWorld } from 'desc-sim';
 *
 * const world = new DescWorld(`
 *   >@..$
 *   $##..
 * `);
 * world.on('eat', ({ head }) => console.log(`the ${head} head eats`));
 * console.log(world.run()); // { status: 'cleared', steps: 4, eaten: 2 }
 * ```
 *
 * @category World
 */
export class DescWorld extends Printable implements ReadonlyWorld, Emitter<WorldEvents> {
  readonly #game: Game;
  readonly #events: Announcer;
  #gridView: ReadonlyGrid | undefined;
  #descView: ReadonlyDesc | undefined;
  #choosing = false;

  /**
   * Starts a game on a copy of the level, in O(area).
   *
   * The DESC takes the level's `body`; or else its front goes on `start`; or else it covers the
   * first two open squares that are side by side.
   *
   * @throws {@link DescError} `'bad-level'` for text that cannot be read, a broken body, or no
   * place for the DESC; `'bad-argument'` for a wrong option.
   */
  constructor(level: LevelSource, options?: WorldOptions | undefined);
  /** @internal */
  constructor(game: Game);
  constructor(level: LevelSource | Game, options?: WorldOptions | undefined) {
    super();
    this.#game =
      level instanceof Game
        ? level
        : new Game(startingState(checkLevel(level), checkWorldOptions(options)));
    this.#events = new Announcer(this.#game);
  }

  /**
   * Opens a {@link DescWorld.snapshot | snapshot}, which goes on exactly as the saved world would.
   *
   * @param snapshot - The data, as saved or through JSON.
   * @param options - As for {@link DescWorld.clone | clone}. `policy` is needed where the saved
   * world had a function for one; as in a clone, it lets a stuck world try again.
   * @throws {@link DescError} `'bad-snapshot'` for a damaged, foreign or newer one.
   */
  static fromSnapshot(snapshot: unknown, options?: WorldOptions | undefined): DescWorld {
    return worldIn(readSnapshot(snapshot, checkWorldOptions(options)));
  }

  get grid(): ReadonlyGrid {
    this.#gridView ??= Object.freeze(new GridView(this.#game.board.grid));
    return this.#gridView;
  }

  get desc(): ReadonlyDesc {
    this.#descView ??= Object.freeze(new DescView(this.#game.board.desc));
    return this.#descView;
  }

  get status(): WorldStatus {
    return this.#game.status;
  }

  get steps(): number {
    return this.#game.steps;
  }

  get eaten(): number {
    return this.#game.eaten;
  }

  /**
   * One cycle: the policy picks a move, and it is made. A built-in policy searches about once a
   * meal, and the steps between cost O(1).
   *
   * @returns The move; `undefined` once the world has ended.
   * @throws {@link DescError} `'illegal-move'` if your own policy picks a blocked move;
   * `'reentrant'` from a listener or a policy.
   */
  step(): MoveEvent | undefined {
    this.#checkCanCycle('step');
    return this.#game.status === 'running' ? this.#cycle(true) : undefined;
  }

  /** Steps until the world ends, or for `maxSteps` more moves. Throws as {@link step} does. */
  run(options?: RunOptions | undefined): RunResult {
    this.#checkCanCycle('run');
    const game = this.#game;
    const last =
      game.steps + (optional(checkOptions(options).maxSteps, 'maxSteps', checkLimit) ?? Infinity);
    while (game.steps < last && game.status === 'running') this.#cycle(false);
    return { status: game.status, steps: game.steps, eaten: game.eaten };
  }

  /**
   * What a built-in policy means to do, starting with the move that {@link step} would make. Asking
   * changes nothing, and its search is not repeated by the step.
   *
   * @returns `undefined` where there is no such move, and for your own policy.
   */
  plan(): Plan | undefined {
    const segment = this.#game.upcomingSegment();
    return segment && planOf(this.#game.board, segment);
  }

  /**
   * Makes a move of your choice, in O(1). With respawn, the first meal takes one pass over the
   * room, and so does the first after a wall that may have parted it.
   *
   * @returns The move; `undefined`, with nothing changed, where it is blocked.
   */
  move(move: Move): MoveEvent | undefined {
    return this.#tryMove(checkMove(move, 'move'));
  }

  /**
   * Moves the dominant head that way, or the other head if that one is blocked.
   *
   * @returns The move; `undefined`, with nothing changed, where both are blocked.
   */
  nudge(direction: Direction): MoveEvent | undefined {
    const way = checkDirection(direction, 'direction');
    const { dominant } = this.#game.board.desc;
    return (
      this.#tryMove(moveIndex(dominant, way)) ?? this.#tryMove(moveIndex(otherHead(dominant), way))
    );
  }

  /** Puts spam on an empty square that the DESC does not cover. Says whether the square changed. */
  addSpam(point: Point): boolean {
    return this.#edit(point, SPAM);
  }

  /**
   * Puts a wall on an empty or spam square that the DESC does not cover. Says whether it changed.
   */
  addWall(point: Point): boolean {
    return this.#edit(point, WALL);
  }

  /** Removes a wall or spam. Says whether the square changed. */
  clearSquare(point: Point): boolean {
    return this.#edit(point, EMPTY);
  }

  /**
   * An independent world with the same future and no listeners, in O(area).
   *
   * @param options - Those given replace the world's own. A `seed` changes the draws to come. A
   * `policy` or `budget` drops the plan, and lets a world that is stuck or gave up try again. The
   * planner also plans afresh when `respawn` changes.
   */
  clone(options?: WorldOptions | undefined): DescWorld {
    const changes = checkWorldOptions(options);
    return worldIn(withOptions(this.#game.state, changes));
  }

  /**
   * All that the future depends on, as plain JSON data, in O(area).
   *
   * @example
   * ```js
   * import { DescWorld } from 'desc-sim';
   *
   * const saved = JSON.stringify(new DescWorld('>@..$').snapshot());
   * console.log(DescWorld.fromSnapshot(JSON.parse(saved))); // >@..$
   * ```
   */
  snapshot(): Snapshot {
    return writeSnapshot(this.#game);
  }

  occupies(point: Point): boolean {
    const { grid } = this.#game.board;
    const index = grid.find(point, 'point');
    return index >= 0 && grid.squares[index] === COVERED;
  }

  legalMoves(): Move[] {
    return this.#game.board.legalMoves().map(toMove);
  }

  actionMask(into?: Uint8Array | undefined): Uint8Array {
    const mask = into === undefined ? new Uint8Array(8) : checkBuffer(into, 'into', Uint8Array, 8);
    return this.#game.board.writeMask(mask);
  }

  observe(into?: Uint8Array | undefined): Uint8Array {
    const { board } = this.#game;
    const { area } = board.grid;
    return writeObservation(
      board,
      into === undefined ? new Uint8Array(area) : checkBuffer(into, 'into', Uint8Array, area),
    );
  }

  toLevel(): Level {
    const level = this.#game.board.toLevel();
    return toPublicLevel({ ...level, grid: level.grid.copy() });
  }

  override toString(): string {
    return toNativeText(this.#game.board.toLevel());
  }

  on<K extends keyof WorldEvents>(name: K, listener: (event: WorldEvents[K]) => void): () => void {
    return this.#events.subscribe(name, listener, false);
  }

  once<K extends keyof WorldEvents>(
    name: K,
    listener: (event: WorldEvents[K]) => void,
  ): () => void {
    return this.#events.subscribe(name, listener, true);
  }

  off<K extends keyof WorldEvents>(name: K, listener: (event: WorldEvents[K]) => void): void {
    this.#events.unsubscribe(name, listener);
  }

  #cycle(needsEvent: boolean): MoveEvent | undefined {
    const choice = this.#choose();
    if (typeof choice === 'number') return this.#make(choice, needsEvent);
    this.#game.stopReason = choice;
    this.#events.announce();
    return undefined;
  }

  #choose(): MoveIndex | StopReason {
    const { policy, board } = this.#game;
    if (typeof policy === 'string') return this.#game.takePlannedMove(policy);
    this.#choosing = true;
    try {
      return askPolicy(policy, this, board);
    } finally {
      this.#choosing = false;
    }
  }

  #tryMove(move: MoveIndex): MoveEvent | undefined {
    this.#checkCanChange();
    if (!this.#game.board.isLegal(move)) return undefined;
    this.#game.dropPlan();
    return this.#make(move, true);
  }

  /** A `run` that nobody listens to needs no events, and is faster without. */
  #make(move: MoveIndex, needsEvent: boolean): MoveEvent | undefined {
    const isHeard = this.#events.hasListeners;
    const record = this.#game.make(move);
    const event = needsEvent || isHeard ? this.#game.eventOf(record) : undefined;
    if (event && isHeard) this.#events.noteMove(event);
    if (wasMeal(record)) this.#respawn();
    this.#events.announce();
    return event;
  }

  #edit(point: Point, square: Square): boolean {
    this.#checkCanChange();
    const { grid } = this.#game.board;
    const index = grid.find(point, 'point');
    if (index < 0 || !this.#game.edit(index, square)) return false;
    this.#events.noteSquare(index);
    if (grid.spam === 0) this.#respawn();
    this.#events.announce();
    return true;
  }

  #respawn(): void {
    const index = this.#game.respawn();
    if (index >= 0) this.#events.noteSquare(index);
  }

  #checkCanChange(): void {
    if (this.#choosing) {
      const allowed = 'return a move, or try things out on new DescWorld(world)';
      throw new DescError('reentrant', `a policy may not change its own world: ${allowed}`);
    }
  }

  #checkCanCycle(name: string): void {
    this.#checkCanChange();
    if (this.#events.delivering) {
      throw new DescError(
        'reentrant',
        `a listener may edit, move and nudge, but may not call ${name}`,
      );
    }
  }
}

function worldIn(state: GameState): DescWorld {
  return new DescWorld(new Game(state));
}
