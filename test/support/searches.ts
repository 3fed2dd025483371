import {
  aStarSearch,
  breadthFirstSearch,
  depthFirstSearch,
  iterativeDeepeningSearch,
} from 'desc-sim';

export const SHORTEST_SEARCHES = [breadthFirstSearch, iterativeDeepeningSearch, aStarSearch];
export const SEARCHES = [...SHORTEST_SEARCHES, depthFirstSearch];

/** A search's result, with its visits. */
export function traced(search, problem, budget) {
  const visits = [];
  return { ...search(problem, { budget, onVisit: (visit) => visits.push(visit) }), visits };
}
