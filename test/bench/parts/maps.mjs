import { DescWorld, distanceMap, randomMaze, Square, solveLevel } from 'desc-sim';
import { loadMaps } from '../maps.mjs';
import { nextState, seeds, table } from '../measure.mjs';

const FIRST_SEED = 1_000_000;

/** Starts in the map's main room, and puts spam on about `share` of that room's squares. */
function withSpam(map, share, seed) {
  let state = seed;
  const random = () => {
    state = nextState(state);
    return (state >>> 0) / 2 ** 32;
  };
  const open = map.pointsOf(Square.Empty);
  for (;;) {
    const start = open[Math.floor(random() * open.length)];
    const distances = distanceMap(map, start);
    // The DESC takes the start and one of its neighbors.
    const room = open.filter(({ x, y }) => distances[y * map.width + x] > 1);
    if (2 * room.length < open.length) continue;
    const grid = map.clone();
    for (const point of room) if (random() < share) grid.set(point, Square.Spam);
    return { grid, start };
  }
}

function cleared(levels) {
  const played = levels.filter(
    (level) => new DescWorld(level, { policy: 'planner' }).run().status === 'cleared',
  );
  // Any clearing will do, so the solver is stopped at its first.
  const onProgress = ({ upperBound }) => upperBound === undefined;
  const solved = levels.filter((level) => solveLevel(level, { onProgress }).outcome === 'found');
  return `${played.length}, ${solved.length}`;
}

const SHARES = [0.05, 0.15, 0.3, 0.5];
const row = table('Planner, solver', 'Levels', ...SHARES.map((share) => `${100 * share}% spam`));
function report(name, count, mapOf) {
  const levelsWith = (share) =>
    seeds(count, FIRST_SEED).map((seed) => withSpam(mapOf(seed), share, seed));
  row(name, count, ...SHARES.map((share) => cleared(levelsWith(share))));
}

for (const [name, grid] of loadMaps()) report(name, 3, () => grid);
for (const loops of [0, 0.5]) {
  const mazeOf = (seed) => randomMaze({ width: 41, height: 41, loops, seed }).grid;
  report(`41×41 maze, \`loops: ${loops}\``, 10, mazeOf);
}
