import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkLimit,
  checkOptions,
  optional,
} from '../support/checks.js';
import { Measurer } from './measurer.js';
import type { SearchResult, TraceOptions } from './problem.js';
import { type SearchNode, type StateSpace, sizeOf } from './state-space.js';

/** All the searches take the same options, so that one object can serve to compare them. */
const OPTIONS = ['budget', 'onVisit', 'measure', 'remember'] as const;
const HINT = 'Costs go in the problem: { ...problem, cost: (from, to) => … }.';
const DEFAULT_BUDGET = 1_000_000;
/**
 * Iterative deepening could run for days in little memory, so even a budget of Infinity ends here.
 */
const MAX_VISITS = 30_000_000;
/**
 * A fixed cap on the nodes that a search holds. This many fit in a 1 GB heap, and are well under
 * the 2²⁴ entries that a Map can hold.
 */
const MAX_NODES = 3_000_000;

/** A search's bookkeeping: it counts the visits, reports each one, and writes the result. */
export class Trace<State> {
  /** The option that only the depth-limited searches use. */
  readonly remember: 'states' | 'path';
  readonly #space: StateSpace<State>;
  readonly #budget: number;
  readonly #onVisit: TraceOptions<State>['onVisit'];
  readonly #measurer: Measurer<State> | undefined;
  #visited = 0;
  #nodes = 0;
  #limit: number | undefined;

  constructor(space: StateSpace<State>, options: unknown) {
    const { budget, onVisit, measure, remember = 'states' } = checkOptions(options, OPTIONS, HINT);
    this.remember = checkChoice(remember, 'remember', ['states', 'path'] as const);
    this.#space = space;
    this.#budget = Math.min(optional(budget, 'budget', checkLimit) ?? DEFAULT_BUDGET, MAX_VISITS);
    this.#onVisit = optional(onVisit, 'onVisit', checkFunction);
    if (optional(measure, 'measure', checkBoolean)) this.#measurer = new Measurer(space);
  }

  /**
   * Whether the search must give up. Ask just before a visit, so that a search which needs exactly
   * its budget still gives its answer.
   */
  get isOutOfBudget(): boolean {
    return this.#visited >= this.#budget || this.#nodes >= MAX_NODES;
  }

  /** Begins a round of iterative deepening. The nodes of the last round no longer count as held. */
  beginRound(limit: number): void {
    this.#limit = limit;
    this.#nodes = 0;
    this.#measurer?.restart();
  }

  /** Notes that the search no longer holds this node. */
  forget(node: SearchNode<State>): void {
    if (node.parent) this.#nodes -= sizeOf(node); // Starts were never counted.
    this.#measurer?.forget(node);
  }

  /** Counts a visit to `node`, which put `added` on the frontier, and tells `onVisit`. */
  visit(node: SearchNode<State>, added: readonly SearchNode<State>[]): void {
    this.#visited++;
    for (let at = 0; at < added.length; at++) this.#nodes += sizeOf(added[at]);
    const measures = this.#measurer?.visit(node, added);
    const onVisit = this.#onVisit;
    if (onVisit === undefined) return;
    const { state, depth } = node;
    const visit = { state, depth, added: added.map((child) => child.state), limit: this.#limit };
    onVisit(measures ? Object.assign(visit, measures) : visit);
  }

  /** Counts the visit to the goal, and follows its parents back to a start. */
  found(goal: SearchNode<State>): SearchResult<State> {
    this.visit(goal, []);
    const path = [goal.state];
    for (let node = goal.parent; node; node = node.parent) path.push(node.state);
    const cost = this.#measurer && { cost: this.#space.cost(goal) };
    return { outcome: 'found', path: path.reverse(), ...cost, ...this.#counts() };
  }

  failed(outcome: 'impossible' | 'gave-up'): SearchResult<State> {
    return { outcome, ...this.#counts() };
  }

  #counts(): { visited: number; mostHeld?: number } {
    const visited = this.#visited;
    return this.#measurer ? { visited, mostHeld: this.#measurer.mostHeld } : { visited };
  }
}
