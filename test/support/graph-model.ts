// Searches on small graphs, written as plainly as possible. It shares no code with src.
// A graph is { edges, starts, goals }: edges[from] lists [to, cost], and states are numbers.

/** Bellman-Ford: the least total weight from any of `sources` to each state. */
export function leastWeights(edges, sources, weightOf) {
  const least = edges.map((_, state) => (sources.includes(state) ? 0 : Infinity));
  for (const _ of edges) {
    edges.forEach((list, from) => {
      for (const [to, cost] of list) least[to] = Math.min(least[to], least[from] + weightOf(cost));
    });
  }
  return least;
}

export function leastToGoal({ edges, starts, goals }, weightOf) {
  const least = leastWeights(edges, starts, weightOf);
  return Math.min(...goals.map((goal) => least[goal]));
}

/** The states that recursive depth-first search visits, in order. */
export function depthFirstOrder({ edges, starts, goals }) {
  const order = [];
  const enter = (state) => {
    if (order.includes(state)) return false;
    order.push(state);
    return goals.includes(state) || edges[state].some(([to]) => enter(to));
  };
  starts.some(enter);
  return order;
}

/** The visits of recursive iterative deepening, as [limit, depth, state]. */
export function deepeningOrder({ edges, starts, goals }) {
  const depths = leastWeights(edges, starts, () => 1).filter(Number.isFinite);
  const order = [];
  // One round past the deepest state shows that there is nothing more.
  for (let limit = 0; limit <= Math.max(...depths) + 1; limit++) {
    const least = edges.map(() => Infinity);
    const claim = (states, depth) => {
      const nearer = [...new Set(states)].filter((state) => depth < least[state]);
      for (const state of nearer) least[state] = depth;
      return nearer;
    };
    const enter = (state, depth) => {
      order.push([limit, depth, state]);
      if (goals.includes(state)) return true;
      const next = depth < limit ? edges[state].map(([to]) => to) : [];
      return claim(next, depth + 1).some((to) => enter(to, depth + 1));
    };
    if (claim(starts, 0).some((start) => enter(start, 0))) break;
  }
  return order;
}
