import type { ReadonlyDesc } from '../board/desc.js';
import { DescView } from '../board/desc-view.js';
import { GridView, type ReadonlyGrid } from '../board/grid.js';
import {
  checkMoveOrIndex,
  type Move,
  type MoveIndex,
  moveIndex,
  otherHead,
  toMove,
} from '../board/move.js';
import { toNativeText } from '../board/native-text.js';
import { checkDirection, type Direction, type Point } from '../board/point.js';
import { COVERED, EMPTY, SPAM, type Square, WALL } from '../board/square.js';
import type { UndoRecord } from '../board/undo-record.js';
import type { Emitter } from '../events/emitter.js';
import { checkLevel } from '../levels/check-level.js';
import { type Level, type LevelSource, toPublicLevel } from '../levels/level.js';
import {
  bufferFor,
  checkLimit,
  checkNoExtra,
  checkNoOptions,
  checkOptions,
  optional,
} from '../support/checks.js';
import { exposeContents } from '../support/contents.js';
import { DescError } from '../support/errors.js';
import { hashText } from '../support/hash.js';
import { Printable } from '../support/printable.js';
import { Announcer } from './announcer.js';
import { checkAnswer } from './check-answer.js';
import {
  type MoveEvent,
  moveEvent,
  type RunResult,
  type WorldEvents,
  type WorldStatus,
} from './events.js';
import { Game } from './game.js';
import { writeBodyObservation, writeObservation } from './observe.js';
import { checkWorldOptions, type RunOptions, type WorldOptions } from './options.js';
import { type Plan, planOf } from './plan.js';
import type { ReadonlyWorld } from './readonly-world.js';
import type { Snapshot } from './snapshot/format.js';
import { readSnapshot } from './snapshot/read.js';
import { writeSnapshot } from './snapshot/write.js';
import { type GameState, startingState, withOptions } from './state.js';

const ONE_AT_A_TIME = 'Call it once for each square.';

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
  #gridView: ReadonlyGrid | undefined;
  #descView: ReadonlyDesc | undefined;
  #choosing = false;
  /** How many copies the policy has made while it chooses this move. */
  #copies = 0;

  /**
   * Starts a game on a copy of the level, in O(area).
   *
   * The DESC takes the level's `body`; or else its front goes on `start`; or else it covers the
   * first two open squares that are side by side.
   *
   * @throws {@link DescError} `'bad-level'` for text that cannot be read, a broken body, or no
   * place for the DESC; `'bad-argument'` for a wrong option; `'too-large'` past 10 million cells.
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
    exposeContents(this);
  }

  /**
   * Opens a {@link DescWorld.snapshot | snapshot}, which goes on exactly as the saved world would.
   * The exception is a snapshot taken inside a policy: its new spam appears in other places.
   *
   * @param snapshot - The data, or its JSON text.
   * @param options - As for {@link DescWorld.clone | clone}. If the saved world's policy was a
   * function, pass it again as `policy`.
   * @throws {@link DescError} `'bad-snapshot'` for a damaged, foreign or newer one.
   */
  static fromSnapshot(snapshot: unknown, options?: WorldOptions | undefined): DescWorld {
    return worldOf(readSnapshot(snapshot, checkWorldOptions(options)));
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
   * @throws {@link DescError} `'bad-argument'` if it is given an action, which is for {@link move};
   * `'illegal-move'` if your own policy picks a blocked move; `'reentrant'` from a listener or a
   * policy.
   */
  step(): MoveEvent | undefined {
    checkNoExtra(arguments[0], 'step', 'To make a move of your own, call move(action).');
    this.#checkCanCycle('step');
    return this.#game.status === 'running' ? this.#report(this.#cycle()) : undefined;
  }

  /** Steps until the world ends, or for `maxSteps` more moves. Throws as {@link step} does. */
  run(options?: RunOptions | undefined): RunResult {
    this.#checkCanCycle('run');
    const game = this.#game;
    const given = checkOptions(options, ['maxSteps'], 'Give any other to new DescWorld or clone.');
    const maxSteps = optional(given.maxSteps, 'maxSteps', checkLimit) ?? Infinity;
    const last = game.steps + maxSteps;
    // A listener that undoes each move would keep `steps` from rising, so count the cycles too.
    for (
      let cycles = 0;
      cycles < maxSteps && game.steps < last && game.status === 'running';
      cycles++
    ) {
      this.#cycle();
      game.announcer?.announce();
    }
    return { status: game.status, steps: game.steps, eaten: game.eaten };
  }

  /**
   * What a built-in policy means to do, starting with the move that {@link step} would make. The
   * step does not repeat the search. If you make that move with {@link move} or {@link nudge}, the
   * game goes on just as it would after the step.
   *
   * For moves that are sure to win, use {@link solveLevel}.
   *
   * @returns `undefined` where there is no such move, and for your own policy.
   */
  plan(): Plan | undefined {
    checkNoExtra(arguments[0], 'plan', "For another policy's plan, use clone({ policy }).plan().");
    const plan = this.#game.showPlan();
    return plan && planOf(this.#game.board, plan);
  }

  /**
   * Makes a move of your choice, in O(1). With respawn, the first meal takes one pass over the
   * room, and so does the first after a wall that may have parted it.
   *
   * @param move - A move, or its index in {@link MOVES}.
   * @returns The move; `undefined`, with nothing changed, where it is blocked.
   */
  move(move: Move | number): MoveEvent | undefined;
  move(move: Move | number, extra?: unknown, list?: unknown): MoveEvent | undefined {
    // `forEach` adds an index and the list. Reading `arguments` would slow an agent's move.
    if (extra !== undefined && !list) checkNoExtra(extra, 'move', 'Pass { head, direction }.');
    return this.#tryMove(checkMoveOrIndex(move, 'move'));
  }

  /**
   * Moves the dominant head that way, or the other head if that one is blocked.
   *
   * @returns The move; `undefined`, with nothing changed, where both are blocked.
   */
  nudge(direction: Direction): MoveEvent | undefined {
    checkNoOptions(arguments[1], 'nudge', 'To choose the head, call move({ head, direction }).');
    const index = checkDirection(direction, 'direction');
    const { dominant } = this.#game.board.desc;
    return (
      this.#tryMove(moveIndex(dominant, index)) ??
      this.#tryMove(moveIndex(otherHead(dominant), index))
    );
  }

  /** Puts spam on an empty square that the DESC does not cover. Says whether the square changed. */
  addSpam(point: Point): boolean {
    if (arguments.length === 2) checkNoExtra(arguments[1], 'addSpam', ONE_AT_A_TIME);
    return this.#edit(point, SPAM);
  }

  /**
   * Puts a wall on an empty or spam square that the DESC does not cover. Says whether it changed.
   */
  addWall(point: Point): boolean {
    if (arguments.length === 2) checkNoExtra(arguments[1], 'addWall', ONE_AT_A_TIME);
    return this.#edit(point, WALL);
  }

  /** Removes a wall or spam. Says whether the square changed. */
  clearSquare(point: Point): boolean {
    if (arguments.length === 2) checkNoExtra(arguments[1], 'clearSquare', ONE_AT_A_TIME);
    return this.#edit(point, EMPTY);
  }

  /**
   * Takes back the last move or edit, with the respawn that it caused. The world is then as it was
   * before that call: counts, status, dominant head, draws to come and the plan under way. Listeners
   * and live views stay. Undoing a move is O(1).
   *
   * @example
   * ```js
   * import { DescWorld } from 'desc-sim';
   *
   * const world = new DescWorld('>@$.$', { history: true });
   * world.run();
   * while (world.undo());
   * console.log(world); // >@$.$
   * ```
   *
   * @returns `false` when nothing is left to take back.
   * @throws {@link DescError} `'bad-argument'` for a world without the `history` option.
   */
  undo(): boolean {
    checkNoExtra(arguments[0], 'undo', 'Call it once for each move or edit to take back.');
    this.#checkCanChange();
    if (this.#game.history === undefined) {
      throw new DescError(
        'bad-argument',
        'undo needs a world or a clone made with { history: true }',
      );
    }
    const wasUndone = this.#game.undo();
    this.#game.announcer?.announce();
    return wasUndone;
  }

  clone(options?: WorldOptions | undefined): DescWorld {
    const changes = checkWorldOptions(options);
    return worldOf(new Game(this.#stateFor(changes), this.#game));
  }

  snapshot(): Snapshot {
    checkNoExtra(arguments[0], 'snapshot', 'Give options to fromSnapshot.');
    return writeSnapshot(this.#stateFor({}));
  }

  /** The same as {@link snapshot}, so that `JSON.stringify(world)` saves the game. */
  toJSON(): Snapshot {
    return this.snapshot();
  }

  occupies(point: Point): boolean {
    const { grid } = this.#game.board;
    const index = grid.find(point, 'point');
    return index >= 0 && grid.squares[index] === COVERED;
  }

  legalMoves(): Move[] {
    checkNoExtra(arguments[0], 'legalMoves', 'Filter its result.');
    return this.#game.board.legalMoves().map(toMove);
  }

  actionMask(into?: Uint8Array | undefined): Uint8Array {
    // An agent calls this before every move, so the usual case skips the general check.
    const isUsual = into instanceof Uint8Array && into.length === 8;
    return this.#game.board.writeMask(isUsual ? into : bufferFor(into, Uint8Array, 8));
  }

  observe(into?: Uint8Array | undefined): Uint8Array {
    const { board, trackers } = this.#game;
    return writeObservation(board, trackers.rowMajor, bufferFor(into, Uint8Array, board.grid.area));
  }

  observeBody(into?: Int32Array | undefined): Int32Array {
    const { board } = this.#game;
    return writeBodyObservation(board, bufferFor(into, Int32Array, board.grid.area));
  }

  hash(): string {
    return this.#game.trackers.hash.toString();
  }

  toLevel(): Level {
    const level = this.#game.board.toLevel();
    return toPublicLevel({ ...level, grid: level.grid.copy() });
  }

  override toString(): string {
    return toNativeText(this.#game.board.toLevel());
  }

  /** @internal Plans are left out, so that a game equals its replay by `move`. */
  toContents(): unknown {
    const { level, steps, eaten, policy, budget, respawn, random } = this.#game.state;
    return {
      board: toNativeText(level),
      dominant: level.dominant,
      status: this.#game.status,
      steps,
      eaten,
      policy: typeof policy === 'string' ? policy : 'custom',
      budget,
      respawn,
      ...(respawn && { random: [...random] }),
    };
  }

  on<K extends keyof WorldEvents>(name: K, listener: (event: WorldEvents[K]) => void): () => void {
    checkNoExtra(arguments[2], 'on', 'To listen less, use once or off.');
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

  /** Made for the first listener, so that a world with none pays nothing for events. */
  get #events(): Announcer {
    this.#game.announcer ??= new Announcer(this.#game);
    return this.#game.announcer;
  }

  /**
   * The state for a clone or a snapshot. A policy must not foresee the next spam, so each copy that
   * it makes gets a new seed. That seed follows from the game so far, which keeps games repeatable.
   */
  #stateFor(options: WorldOptions): GameState {
    const { state } = this.#game;
    if (!this.#choosing) return withOptions(state, options);
    const copy = options.seed ?? `copy ${this.#copies++}`;
    return withOptions(state, {
      ...options,
      seed: hashText(`${state.random} ${state.steps} ${copy}`),
    });
  }

  /** Makes the policy's move, if it has one. */
  #cycle(): UndoRecord | undefined {
    const game = this.#game;
    const { policy } = game;
    if (typeof policy === 'string') return game.step(policy);
    let choice: MoveIndex | 'stuck';
    this.#choosing = true;
    this.#copies = 0;
    try {
      choice = checkAnswer(policy(this), game.board);
    } finally {
      this.#choosing = false;
    }
    if (choice !== 'stuck') return game.move(choice);
    game.keeper.stopReason = choice;
    return undefined;
  }

  #tryMove(move: MoveIndex): MoveEvent | undefined {
    this.#checkCanChange();
    return this.#game.board.isLegal(move) ? this.#report(this.#game.move(move)) : undefined;
  }

  /** Describes a move for the caller, before any listener can change the board. */
  #report(record: UndoRecord | undefined): MoveEvent | undefined {
    const { board, steps, announcer } = this.#game;
    const event = record === undefined ? undefined : moveEvent(board, record, steps);
    announcer?.announce();
    return event;
  }

  #edit(point: Point, kind: Square): boolean {
    this.#checkCanChange();
    const square = this.#game.board.grid.find(point, 'point');
    if (square < 0 || !this.#game.edit(square, kind)) return false;
    this.#game.announcer?.announce();
    return true;
  }

  #checkCanChange(): void {
    if (this.#choosing) {
      const allowed = 'return a move, or try things out on world.clone()';
      throw new DescError('reentrant', `a policy may not change its own world: ${allowed}`);
    }
  }

  #checkCanCycle(name: string): void {
    this.#checkCanChange();
    if (this.#game.announcer?.delivering) {
      throw new DescError(
        'reentrant',
        `a listener may edit, move, nudge and undo, but may not call ${name}`,
      );
    }
  }
}

/** This stands outside the class, because a bundler renames a class that mentions its own name. */
function worldOf(game: Game): DescWorld {
  return new DescWorld(game);
}
