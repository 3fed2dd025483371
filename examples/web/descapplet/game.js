import { DescWorld, Square } from 'desc-sim';
import { isSame } from '../common/squares.js';
import { Adviser } from './adviser.js';
import { Coach } from './coach.js';

/** The game on the page: a world, its past, its policy's plan and the solver's advice. */
export class Game {
  world;
  /** The level at its start, with every finished edit. */
  level;
  /** `{ policy, respawn }`. */
  options;
  #onChange;
  #adviser = new Adviser(() => {
    this.play(0);
    this.#onChange();
  });
  #coach = new Coach(() => this.#onChange());
  /** Steps that are due, but wait for a plan. */
  #stepsDue = 0;
  /**
   * The turns of this game, oldest first. A turn is a move or a stroke: the `calls` that the world
   * had, and `{ world, level, eaten, isEdited }` as they were before. A change of respawn takes a
   * clone, which has no past, so an older world may be the one to undo.
   */
  #past = [];
  /** `{ calls, level }` for each turn that was undone, with the level that it led to. */
  #future = [];
  /** The turn of the stroke under way. */
  #stroke;
  /** Whether the board was edited after the first step. */
  #isEdited = false;
  /** Whether the player steers the head that is not dominant. */
  #isSwapped = false;

  /** Calls `onChange` after a step, and when a plan or a solution arrives. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get plan() {
    return this.#adviser.advice?.plan;
  }

  /** `{ cause, roomSize }`. Only the policy's search can tell that a world with a move has ended. */
  get ending() {
    return this.#adviser.advice?.ending;
  }

  get isRunning() {
    return this.world.status === 'running' && !this.ending;
  }

  get isThinking() {
    return this.#adviser.isThinking;
  }

  get hasFailed() {
    return this.#adviser.hasFailed;
  }

  /** Whether steps are waiting for the policy. */
  get isBehind() {
    return this.#stepsDue >= 1;
  }

  /** Whether this game has had a move or an edit. */
  get hasBegun() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get hasJustEaten() {
    return this.world.eaten > this.#past.at(-1)?.eaten;
  }

  /** The head that the arrows move. */
  get head() {
    const { dominant } = this.world.desc;
    if (!this.#isSwapped) return dominant;
    return dominant === 'front' ? 'back' : 'front';
  }

  /** The level's par, which says nothing of an edited or endless game. */
  get par() {
    const spamOf = ({ grid }) => grid.count(Square.Spam);
    const hasSpawned = this.world.eaten + spamOf(this.world) > spamOf(this.level);
    return this.options.respawn || hasSpawned || this.#isEdited ? undefined : this.#coach.par;
  }

  /** The solver plays to clear a level, which an endless game never is. */
  get canHint() {
    return !this.options.respawn && this.world.status === 'running' && !this.isLost;
  }

  get hint() {
    return this.canHint ? this.#coach.hintFor(this.world) : undefined;
  }

  get isLost() {
    return !this.options.respawn && this.#coach.isLost(this.world);
  }

  start(level, options) {
    this.#past = [];
    this.#future = [];
    this.#stroke = undefined;
    this.#isEdited = this.#isSwapped = false;
    this.#setLevel(level);
    this.#use(new DescWorld(level, { ...options, history: true }), options);
  }

  setOptions(options) {
    const needsClone = options.respawn !== this.options.respawn;
    // With other spam, the moves that were undone may no longer be legal.
    if (needsClone) this.#future = [];
    this.#use(needsClone ? this.world.clone(options) : this.world, options);
  }

  /** Lets the policy take this many steps, at once or when it has a plan. Fractions add up. */
  play(steps) {
    this.#stepsDue = this.isRunning ? this.#stepsDue + steps : 0;
    for (; this.#stepsDue >= 1 && this.plan && !this.#stroke; this.#stepsDue--) {
      this.#move(this.plan.moves[0]);
      this.#adviser.noteStep();
      this.#onChange();
    }
  }

  dropStepsDue() {
    this.#stepsDue = 0;
  }

  swapHeads() {
    this.#isSwapped = !this.#isSwapped;
  }

  /** A nudge, but the head that is steered has the first try. */
  nudge(direction) {
    // A key that is pressed once too often must not spoil the result.
    if (this.world.status === 'cleared' && this.hasJustEaten) return;
    const moves = this.world.legalMoves().filter((move) => move.direction === direction);
    const move = moves.find(({ head }) => head === this.head) ?? moves[0];
    if (move) this.#steer(move);
  }

  /** Adds to the stroke under way, and says whether the square changed. */
  edit(method, point) {
    if (!this.world[method](point)) return false;
    this.#stroke ??= this.#newTurn();
    this.#stroke.calls.push([method, point]);
    this.#adviser.noteCall(method, point);
    this.#isEdited ||= this.world.steps > 0;
    this.#onChange();
    return true;
  }

  /** Ends the stroke, which has led to this level. */
  finishEdit(level) {
    this.#stroke = undefined;
    this.#setLevel(level);
  }

  /** Whether the level's own spam was eaten on this square. */
  ateAt(point) {
    return this.#past.some(({ meal }) => isSame(point, meal));
  }

  undo() {
    this.dropStepsDue();
    const { calls, world, level, isEdited } = this.#past.pop();
    this.#future.push({ calls, level: this.level });
    this.#isEdited = isEdited;
    this.#isSwapped = false;
    for (const _ of calls) world.undo();
    if (world === this.world) {
      this.#adviser.noteUndos(calls.length);
    } else {
      this.#future = [];
      this.#use(world.clone(this.options), this.options);
    }
    this.#setLevel(level);
  }

  redo() {
    const future = this.#future;
    const { calls, level } = future.pop();
    for (const [method, argument] of calls) {
      if (method === 'move') this.#steer(argument);
      else this.edit(method, argument);
    }
    this.finishEdit(level);
    // A new turn ends what Redo could do, but this one was not new.
    this.#future = future;
  }

  askForHint() {
    this.#coach.askForHint(this.world);
  }

  /** Has the solver look for a proof that the game is lost. Call it while a person plays. */
  watchForLoss() {
    if (this.canHint && this.world.steps > 0) this.#coach.watch(this.world);
  }

  #steer(move) {
    this.#move(move);
    this.#adviser.noteCall('move', move);
  }

  #move(move) {
    const from = this.world.hash();
    const turn = this.#newTurn();
    turn.calls.push(['move', move]);
    this.world.move(move);
    const at = this.world.desc[move.head];
    if (this.hasJustEaten && this.level.grid.get(at) === Square.Spam) turn.meal = at;
    this.#isSwapped = false;
    if (!this.options.respawn) this.#coach.noteMove(from, this.world.hash());
  }

  #newTurn() {
    const { world, level } = this;
    this.#future = [];
    this.#past.push({ calls: [], world, level, eaten: world.eaten, isEdited: this.#isEdited });
    return this.#past.at(-1);
  }

  /** With the same level as before, the solver keeps what it has found. */
  #setLevel(level) {
    if (level === this.level && this.#coach.par.outcome !== 'failed') return;
    this.level = level;
    this.#coach.start(new DescWorld(level));
  }

  #use(world, options) {
    this.world = world;
    this.options = options;
    this.dropStepsDue();
    this.#adviser.follow(world, options.policy);
  }
}
