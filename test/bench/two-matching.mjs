import { distanceMap } from 'desc-sim';

/**
 * The size of the DESC's room, and a length that no body in it can pass.
 *
 * A body's links give each square at most two, which makes them a 2-matching. So a body has at most
 * one cell more than the largest 2-matching has links. A grid is bipartite, like a chessboard, so
 * augmenting paths find that matching.
 */
export function roomAndBound({ grid, body }) {
  const { width } = grid;
  const distances = distanceMap(grid, body);
  const room = [...distances.keys()].filter((square) => distances[square] >= 0);
  const links = new Map(room.map((square) => [square, new Set()]));
  const neighborsOf = (square) =>
    [square - width, square + width, square - 1, square + 1].filter(
      (other) => links.has(other) && Math.abs((other % width) - (square % width)) <= 1,
    );

  /** Gives a black square one more link, if need be by taking it from another that can find one. */
  function augment(black, seen) {
    for (const white of neighborsOf(black)) {
      if (seen.has(white) || links.get(white).has(black)) continue;
      seen.add(white);
      const rivals = links.get(white);
      if (rivals.size === 2) {
        const rival = [...rivals].find((other) => augment(other, seen));
        if (rival === undefined) continue;
        rivals.delete(rival);
      }
      rivals.add(black);
      return true;
    }
    return false;
  }

  const blacks = room.filter((square) => ((square % width) + Math.floor(square / width)) % 2 === 0);
  const matched = [...blacks, ...blacks].filter((black) => augment(black, new Set())).length;
  return { room: room.length, bound: Math.min(room.length, matched + 1) };
}
