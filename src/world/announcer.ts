import { copyPoint } from '../board/point.js';
import { EventQueue } from '../support/emitter.js';
import type { MoveEvent, WorldEvents, WorldStatus } from './events.js';
import type { Game } from './game.js';

/** Tells a world's listeners what happened in its game, in the order that the rules give. */
export class Announcer extends EventQueue<WorldEvents> {
  readonly #game: Game;
  #announced: WorldStatus = 'running';

  constructor(game: Game) {
    super(['move', 'eat', 'square', 'status']);
    this.#game = game;
  }

  override subscribe(
    name: keyof WorldEvents,
    listener: (event: never) => void,
    once: boolean,
  ): () => void {
    // While nobody listens the status is not tracked, which keeps moves cheap.
    if (!this.delivering) this.#announced = this.#game.status;
    return super.subscribe(name, listener, once);
  }

  noteMove(event: MoveEvent): void {
    this.enqueue('move', event);
    if (!event.ate) return;
    const { length } = this.#game.board.desc;
    this.enqueue('eat', { at: copyPoint(event.to), head: event.head, length });
  }

  noteSquare(index: number): void {
    const { grid } = this.#game.board;
    this.enqueue('square', { at: grid.pointAt(index), square: grid.squareAt(index) });
  }

  /** Delivers what was noted, and last of all the status, if that has changed. */
  announce(): void {
    if (this.hasListeners) this.deliver(this.#noteStatus);
  }

  readonly #noteStatus = (): void => {
    const { status } = this.#game;
    if (status !== this.#announced) this.enqueue('status', { status });
    this.#announced = status;
  };
}
