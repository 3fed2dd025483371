import {
  badArgument,
  checkFunction,
  checkIsGoal,
  checkIterable,
  checkObject,
  isObject,
  optional,
} from '../support/checks.js';
import { DescError } from '../support/errors.js';
import type { SearchProblem } from './problem.js';
import { sampleSteps, startCopiers } from './ready-made.js';

/** The most starts, or successors of one state. It stops a generator that never ends. */
export const MAX_BRANCHING = 1_048_576;

/** With one parameter, `cost` sees only the square that a step leaves, not the one that it enters. */
const COST_OF_ONE_STATE = 'problem.cost must take both ends of a step. Write cost: (from, to) => …';

export type Key = string | number;

/** A node of the search tree: a state, and the way that it was reached. */
export interface SearchNode<State> {
  readonly state: State;
  readonly key: Key;
  readonly parent: SearchNode<State> | undefined;
  readonly depth: number;
  /** Set by {@link StateSpace.cost}, so that a search which ignores costs never asks for one. */
  cost: number | undefined;
}

/**
 * A guess at the memory that a node takes, where a small state is 1. A long key is the sign of a
 * large state: one with a key of 32 characters counts as 3.
 */
export function sizeOf({ key }: SearchNode<unknown>): number {
  return typeof key === 'string' ? 1 + key.length / 16 : 1;
}

/**
 * Wraps a caller's problem, so that a search deals in nodes. It checks all that the problem returns.
 */
export class StateSpace<State> {
  /** One node for each distinct start. */
  readonly starts: readonly SearchNode<State>[];
  readonly #problem: SearchProblem<State>;

  constructor(problem: SearchProblem<State>) {
    const given = checkObject(problem, 'problem');
    if (!Array.isArray(given.starts)) {
      const hint = 'To search a grid, pass pathProblem(grid, from, to).';
      throw badArgument('problem.starts', 'an array', given.starts, hint);
    }
    if (sampleSteps.has(problem.successors)) checkNoStepOptions(given);
    for (const name of ['isGoal', 'successors', 'key']) {
      checkFunction(given[name], `problem.${name}`);
    }
    for (const name of ['estimate', 'cost']) {
      optional(given[name], `problem.${name}`, checkFunction);
    }
    if (problem.cost?.length === 1) throw new DescError('bad-argument', COST_OF_ONE_STATE);
    this.#problem = problem;
    const keys = new Set<Key>();
    const copy = startCopiers.get(problem.starts) as ((start: State) => State) | undefined;
    const starts = copy ? problem.starts.map(copy) : problem.starts;
    this.starts = this.#nodesOf(starts, undefined).filter(
      ({ key }) => !keys.has(key) && keys.add(key),
    );
  }

  isGoal(node: SearchNode<State>): boolean {
    return checkIsGoal(this.#problem.isGoal(node.state));
  }

  /** The node's children: one for each successor, in the problem's order. */
  expand(node: SearchNode<State>): SearchNode<State>[] {
    const states = this.#problem.successors(node.state);
    if (!Array.isArray(states)) checkIterable(states, 'the result of problem.successors');
    return this.#nodesOf(states, node);
  }

  /** g: the cost from a start to the node. That is the parent's cost plus one step. */
  cost(node: SearchNode<State>): number {
    const { parent } = node;
    node.cost ??= parent ? this.cost(parent) + this.#stepCost(parent.state, node.state) : 0;
    return node.cost;
  }

  /** h: the heuristic. Infinity is allowed: it is the true cost left where there is no path. */
  estimate(node: SearchNode<State>): number {
    if (this.#problem.estimate === undefined) return 0;
    const estimate = this.#problem.estimate(node.state);
    if (typeof estimate === 'number' && estimate >= 0) return estimate;
    throw badArgument('the result of problem.estimate', 'a number, 0 or more', estimate);
  }

  #stepCost(from: State, to: State): number {
    if (this.#problem.cost === undefined) return 1;
    const cost = this.#problem.cost(from, to);
    if (Number.isFinite(cost) && cost >= 0) return cost;
    const hint = cost === Infinity ? 'Leave such a step out, as with a wall.' : undefined;
    throw badArgument('the result of problem.cost', 'a finite number, 0 or more', cost, hint);
  }

  #nodesOf(states: Iterable<State>, parent: SearchNode<State> | undefined): SearchNode<State>[] {
    const depth = parent === undefined ? 0 : parent.depth + 1;
    const nodes: SearchNode<State>[] = [];
    let size = 0;
    for (const state of states) {
      const key = checkKey(this.#problem.key(state), state);
      const node = { state, key, parent, depth, cost: undefined };
      nodes.push(node);
      size += sizeOf(node);
      if (size > MAX_BRANCHING) throw tooMany(parent ? 'successors of one state' : 'starts');
    }
    return nodes;
  }
}

/** In `{ ...pathProblem(…), blocked }`, nothing would read the key. */
function checkNoStepOptions(problem: object): void {
  const key = Object.keys(problem).find((each) => /^blocked$|diag|neighbo/i.test(each));
  const hint = 'Give blocked to pathProblem. For other steps, give the problem its own successors.';
  if (key) throw new DescError('bad-argument', `a problem has no option "${key}". ${hint}`);
}

/**
 * Text that holds nothing of the object that it was made from: `String(point)` is
 * "[object Object]", and a template with the wrong names is "undefined,undefined".
 */
const EMPTY_KEY = /\[object \w+\]|^\W*(?:(?:undefined|NaN)\W*)+$/;

function checkKey(key: unknown, state: unknown): Key {
  if (typeof key === 'number' && !Number.isNaN(key)) return key;
  const name = 'the result of problem.key';
  if (typeof key !== 'string') throw badArgument(name, 'a string or a number', key);
  // JSON writes any Set or Map as "{}".
  if (isObject(state) && (EMPTY_KEY.test(key) || (key === '{}' && state.size))) {
    const hint = "Build it from the state's values, as in [state.x, state.y].join().";
    throw badArgument(name, 'different for different states', key, hint);
  }
  return key;
}

export function tooMany(what: string): DescError {
  const limit = `at most ${MAX_BRANCHING} ${what}, or fewer with long keys`;
  return new DescError('too-large', `a problem may have ${limit}, but this one has more`);
}
