import { DescWorld, Square } from 'desc-sim';
import { isSame } from '../common/squares.js';
import { Adviser } from './adviser.js';
import { Coach } from './coach.js';

/** The game on the page: a world, its past, its policy's plan and the solver's advice. */
export class Game {
  world;
  /** What Restart goes back to, and the link holds: the level at its start, with every edit. */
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
   * For each move and edit of this game, `{ world, level, eaten, isEdited }` as they were before it.
   * A change of respawn takes a clone, which has no past, so an older world may be the one to undo.
   */
  #past = [];
  /** The level as it was before each edit of earlier games, oldest first. Undo goes on into these. */
  #earlierLevels = [];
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

  get canUndo() {
    return this.hasBegun || this.#earlierLevels.length > 0;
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

  /** A new game. Undo forgets the moves of the game before, but none of its edits. */
  start(level, options) {
    const versions = new Set(this.#past.map((entry) => entry.level));
    versions.delete(this.level);
    this.#earlierLevels.push(...versions);
    // Once the user has drawn, a change of level is one more thing that Undo can take back.
    if (this.#earlierLevels.length > 0 && level !== this.level)
      this.#earlierLevels.push(this.level);
    this.#begin(level, options);
  }

  setOptions(options) {
    const needsClone = options.respawn !== this.options.respawn;
    this.#use(needsClone ? this.world.clone(options) : this.world, options);
  }

  /** Lets the policy take this many steps, at once or when it has a plan. Fractions add up. */
  play(steps) {
    this.#stepsDue = this.isRunning ? this.#stepsDue + steps : 0;
    for (; this.#stepsDue >= 1 && this.plan; this.#stepsDue--) {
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
    if (!move) return;
    this.#move(move);
    this.#adviser.noteCall('move', move);
  }

  /**
   * Edits the board and the level alike. `method` is `'addSpam'`, `'addWall'` or `'clearSquare'`.
   * Says whether the level had to leave out what was added, since its DESC starts on that square.
   */
  edit(method, point) {
    if (!this.world[method](point)) return false;
    this.#remember();
    this.#adviser.noteCall(method, point);
    this.#isEdited ||= this.world.steps > 0;
    // The level is edited apart from the board, whose spam may have been eaten or spawned.
    const atStart = new DescWorld(this.level);
    if (atStart[method](point)) this.#setLevel(atStart.toLevel());
    const isUnderStart = this.level.body.some((cell) => isSame(cell, point));
    return isUnderStart && method !== 'clearSquare';
  }

  undo() {
    if (!this.hasBegun) return this.#begin(this.#earlierLevels.pop(), this.options);
    this.dropStepsDue();
    const { world, level, isEdited } = this.#past.pop();
    world.undo();
    this.#isEdited = isEdited;
    this.#isSwapped = false;
    if (world === this.world) this.#adviser.noteCall('undo');
    else this.#use(world.clone(this.options), this.options);
    this.#setLevel(level);
  }

  askForHint() {
    this.#coach.askForHint(this.world);
  }

  /** Has the solver look for a proof that the game is lost. Call it while a person plays. */
  watchForLoss() {
    if (this.canHint && this.world.steps > 0) this.#coach.watch(this.world);
  }

  #move(move) {
    const from = this.world.hash();
    this.#remember();
    this.world.move(move);
    this.#isSwapped = false;
    if (!this.options.respawn) this.#coach.noteMove(from, this.world.hash());
  }

  #remember() {
    const { world, level } = this;
    this.#past.push({ world, level, eaten: world.eaten, isEdited: this.#isEdited });
  }

  #begin(level, options) {
    this.#past = [];
    this.#isEdited = this.#isSwapped = false;
    this.#setLevel(level);
    this.#use(new DescWorld(level, { ...options, history: true }), options);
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
