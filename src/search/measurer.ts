import type { Visit } from './problem.js';
import type { Key, SearchNode, StateSpace } from './state-space.js';

type Measures = Pick<Visit<unknown>, 'cost' | 'estimate' | 'addedScores' | 'held'>;

/** Works out what the `measure` option reports: g, h, and how many states a search holds. */
export class Measurer<State> {
  mostHeld = 0;
  readonly #space: StateSpace<State>;
  /** For each state held, how many nodes it has. Two ways to one state make two nodes. */
  readonly #held = new Map<Key, number>();

  constructor(space: StateSpace<State>) {
    this.#space = space;
    this.restart();
  }

  /** Begins a search or a round, which holds only its starts. */
  restart(): void {
    this.#held.clear();
    for (const start of this.#space.starts) this.#count(start, 1);
  }

  forget(node: SearchNode<State>): void {
    this.#count(node, -1);
  }

  visit(node: SearchNode<State>, added: readonly SearchNode<State>[]): Measures {
    for (const child of added) this.#count(child, 1);
    const held = this.#held.size;
    this.mostHeld = Math.max(this.mostHeld, held);
    const { cost, estimate } = this.#scoreOf(node);
    return { cost, estimate, addedScores: added.map((child) => this.#scoreOf(child)), held };
  }

  #scoreOf(node: SearchNode<State>): { cost: number; estimate: number } {
    return { cost: this.#space.cost(node), estimate: this.#space.estimate(node) };
  }

  #count({ key }: SearchNode<State>, change: number): void {
    const nodes = (this.#held.get(key) ?? 0) + change;
    if (nodes > 0) this.#held.set(key, nodes);
    else this.#held.delete(key);
  }
}
