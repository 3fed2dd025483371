import { deepStrictEqual } from 'node:assert';
import { distanceMap, Square } from 'desc-sim';
import { loadMaps } from '../maps.mjs';
import {
  geometricMean,
  median,
  nextState,
  ratios,
  rounded,
  table,
  timed,
  withSpread,
} from '../measure.mjs';
import { easystar, FINDERS, l1, ours, pathfinding } from '../path-peers.mjs';

const [QUERIES, ROUNDS, WARM_UPS] = [200, 7, 3];
/** easystarjs and pathfinding take many times as long, so they get only the first few queries. */
const [FEW_QUERIES, FEW_ROUNDS] = [20, 3];
/** On a small map the queries take under a millisecond in all, and one pause would swamp them. */
const LEAST_SAMPLE_MS = 100;

/** Seeded pairs of distinct squares that have a path, with its length. */
function queriesOn(grid) {
  const open = grid.pointsOf(Square.Empty);
  let state = 1;
  const pick = () => {
    state = nextState(state);
    return open[Math.floor(((state >>> 0) / 2 ** 32) * open.length)];
  };
  const queries = [];
  while (queries.length < QUERIES) {
    const [from, to] = [pick(), pick()];
    const steps = distanceMap(grid, from)[to.y * grid.width + to.x];
    if (steps > 0) queries.push({ from, to, steps });
  }
  return queries;
}

/** One sample, in milliseconds a query. It repeats the queries until it has lasted long enough. */
function solveAll({ solve, reset }, queries) {
  let [total, solved] = [0, 0];
  for (; total < LEAST_SAMPLE_MS; solved += queries.length) {
    for (const { from, to, steps } of queries) {
      reset?.();
      const { result, ms } = timed(() => solve(from, to));
      deepStrictEqual(result, steps);
      total += ms;
    }
  }
  return total / solved;
}

/** Each contender's milliseconds a query, round by round, after some rounds that warm up. */
function timeRounds(contenders, queries, rounds, warmUps = 1) {
  const times = contenders.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) {
      const ms = solveAll(contender, queries);
      if (round >= 0) times[at].push(ms);
    }
  }
  return times;
}

/** The median milliseconds that l1-path-finder takes to prepare the map. */
function timePreparing(grid) {
  const times = [];
  for (let total = 0; total < LEAST_SAMPLE_MS || times.length < FEW_ROUNDS; total += times.at(-1)) {
    times.push(timed(() => l1(grid)).ms);
  }
  return median(times);
}

console.log(
  [
    `\`findPath\`'s time is the mean of ${QUERIES} warm queries a map; the rest are its speed-ups.`,
    `easystarjs and pathfinding are compared on the first ${FEW_QUERIES} queries.`,
    `Each sample repeats its queries until they have taken ${LEAST_SAMPLE_MS} ms.`,
    "l1-path-finder returns only a path's corners; the others return every square.\n",
  ].join('\n'),
);
const row = table(
  'Map',
  '`findPath`',
  'easystarjs',
  "pathfinding's best",
  'l1, prepared',
  'l1, with preparation',
);
const allRatios = [];
for (const [name, grid] of loadMaps()) {
  const queries = queriesOn(grid);
  const [ourTimes, l1Times] = timeRounds([ours(grid), l1(grid)], queries, ROUNDS, WARM_UPS);
  const preparing = timePreparing(grid);
  const unprepared = l1Times.map((ms) => ms + preparing);
  const slowPeers = [easystar(grid), ...FINDERS.map((finder) => pathfinding(grid, finder))];
  const [ourFewTimes, easystarTimes, ...finderTimes] = timeRounds(
    [ours(grid), ...slowPeers],
    queries.slice(0, FEW_QUERIES),
    FEW_ROUNDS,
  );
  const best = finderTimes.toSorted((a, b) => median(a) - median(b))[0];
  const speedUps = [
    ratios(easystarTimes, ourFewTimes),
    ratios(best, ourFewTimes),
    ratios(l1Times, ourTimes),
    ratios(unprepared, ourTimes),
  ];
  allRatios.push(speedUps.map(median));
  const cells = speedUps.map((values) => withSpread(values, '×'));
  cells[1] += ` (${FINDERS[finderTimes.indexOf(best)].replace('Finder', '')})`;
  row(name, withSpread(ourTimes, ' ms'), ...cells);
}
const means = allRatios[0].map((_, peer) =>
  geometricMean(allRatios.map((speedUps) => speedUps[peer])),
);
row('**Geometric mean**', '', ...means.map((ratio) => `**${rounded(ratio)}×**`));
