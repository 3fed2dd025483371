import { allPoints, distances, key } from './model.js';

export const nearness = (point, goals) =>
  Math.min(...goals.map((goal) => Math.abs(goal.x - point.x) + Math.abs(goal.y - point.y)));

/** How near a goal the best path ends, and its steps: every reachable square against every goal. */
export function bestApproach({ rows, starts, goals, blocked }) {
  const reached = distances(rows, starts, blocked);
  return allPoints(rows)
    .filter((point) => reached.has(key(point)))
    .map((point) => ({ distance: nearness(point, goals), steps: reached.get(key(point)) }))
    .sort((a, b) => a.distance - b.distance || a.steps - b.steps)[0];
}
