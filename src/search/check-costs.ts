import { badArgument } from '../support/checks.js';
import { DescError } from '../support/errors.js';
import type { SearchProblem } from './problem.js';
import { leastStepCosts, sampleSteps } from './ready-made.js';
import type { SearchNode, StateSpace } from './state-space.js';

/** Lets a sum of costs be off by rounding. */
const TOLERANCE = 1e-9;

/** For A* and greedy search, which would become other searches without the caller's heuristic. */
export function checkEstimate(problem: SearchProblem<unknown>): void {
  const { estimate } = problem;
  // In `{ ...pathProblem(…), heuristic }` there is an estimate, but not the one that was meant.
  const isMeant = estimate && !(leastStepCosts.has(estimate) && methodLike(problem, /^h$|heur/i));
  if (isMeant) return;
  const hint = 'Name the heuristic estimate. To search without one, use uniformCostSearch.';
  throw badArgument('problem.estimate', 'your heuristic', undefined, hint);
}

/** For A* and uniform-cost search, which would count 1 a step if the costs had another name. */
export function checkCost(problem: SearchProblem<unknown>): void {
  const name = problem.cost === undefined && methodLike(problem, /cost|weight/i);
  if (!name) return;
  const hint = `Rename ${name} to cost. If every step costs 1, add cost: () => 1.`;
  throw badArgument('problem.cost', 'your cost of a step', undefined, hint);
}

/** The name of a function of the problem, or of its class, that fits the pattern. */
function methodLike(problem: object, pattern: RegExp): string | undefined {
  return [problem, Object.getPrototypeOf(problem) ?? {}]
    .flatMap(Object.getOwnPropertyNames)
    .find((name) => pattern.test(name) && typeof Reflect.get(problem, name) === 'function');
}

/**
 * g for A*. It refuses a step which shows that `pathProblem`'s own estimate can be too high. A* may
 * never come near a cheap road, so a sample of all the steps is checked first.
 */
export function checkedCostOf<State>(
  problem: SearchProblem<State>,
  space: StateSpace<State>,
): (node: SearchNode<State>) => number {
  const leastCost = problem.estimate && leastStepCosts.get(problem.estimate);
  if (leastCost === undefined) return (node) => space.cost(node);
  const check = (from: State, to: State, before: number, after: number): void => {
    const least = leastCost(from as never, to as never);
    if (!(after < before + least - TOLERANCE)) return;
    throw new DescError(
      'bad-argument',
      `pathProblem's estimate counts ${least} for a step that costs less, so A* could miss the cheapest path. Give the problem an estimate of your own that is never too high, or use uniformCostSearch.`,
    );
  };
  if (problem.cost) {
    const steps = (sampleSteps.get(problem.successors)?.() ?? []) as Iterable<[State, State]>;
    for (const [from, to] of steps) check(from, to, 0, problem.cost(from, to));
  }
  return (node) => {
    const { parent, state } = node;
    if (parent) check(parent.state, state, space.cost(parent), space.cost(node));
    return space.cost(node);
  };
}
