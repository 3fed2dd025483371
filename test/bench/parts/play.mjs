import { DescWorld, Grid, randomLevel, randomMaze } from 'desc-sim';
import { knownCases } from '../../support/known-cases.mjs';
import { crowdedSets } from '../crowded.mjs';
import { mean, rounded, seeds, table, timed } from '../measure.mjs';
import { roomAndBound } from '../two-matching.mjs';

/** The planner's weights were chosen on seeds below this. */
const FIRST_SEED = 1_000_000;

const endless = (side, games) => ({
  name: `Fill ${side}×${side}`,
  games: seeds(games, FIRST_SEED).map((seed) => [new Grid(side, side), { respawn: true, seed }]),
});
const SETS = [
  endless(10, 1000),
  endless(30, 50),
  { name: 'Dense boards', games: knownCases('dense.json').map(({ level }) => [level]) },
  {
    name: 'Random 20×20, 15% walls, 30% spam',
    games: seeds(100, FIRST_SEED).map((seed) => [
      randomLevel({ width: 20, height: 20, walls: 0.15, spam: 120, seed }),
    ]),
  },
];

function withError(values) {
  const average = mean(values);
  const error = Math.sqrt(
    mean(values.map((value) => (value - average) ** 2)) / (values.length - 1),
  );
  return `${Math.round(average).toLocaleString('en')} ±${Math.ceil(error)}`;
}

const row = table('Games', 'Policy', 'Cleared', 'Mean eaten', 'Mean steps', 'Mean time');
for (const { name, games } of SETS) {
  for (const policy of ['greedy', 'reposition', 'planner']) {
    const { result, ms } = timed(() =>
      games.map(([level, options]) => new DescWorld(level, { ...options, policy }).run()),
    );
    const cleared = result.filter(({ status }) => status === 'cleared').length;
    const eaten = mean(result.map((game) => game.eaten)).toFixed(1);
    row(
      name,
      policy,
      `${cleared} of ${games.length}`,
      eaten,
      withError(result.map((game) => game.steps)),
      `${rounded(ms / games.length)} ms`,
    );
  }
}

/** Plays a game, and times each step. */
function playTimed(world) {
  let [ms, slowest] = [0, 0];
  while (world.status === 'running') {
    const step = timed(() => world.step()).ms;
    ms += step;
    slowest = Math.max(slowest, step);
  }
  return { status: world.status, steps: world.steps, ms, slowest };
}

console.log();
const crowdedRow = table(
  'Crowded levels',
  'Reposition clears',
  'Planner clears',
  'Mean steps',
  'Mean time',
  'Slowest step',
);
for (const { name, levels } of crowdedSets(20)) {
  const plain = levels.map((level) => new DescWorld(level).run());
  const planned = levels.map((level) => playTimed(new DescWorld(level, { policy: 'planner' })));
  const [plainWins, wins] = [plain, planned].map((games) =>
    games.filter(({ status }) => status === 'cleared'),
  );
  crowdedRow(
    name,
    `${plainWins.length} of ${levels.length}`,
    `${wins.length} of ${levels.length}`,
    wins.length < 2 ? '' : withError(wins.map((game) => game.steps)),
    `${rounded(mean(planned.map((game) => game.ms)))} ms`,
    `${rounded(Math.max(...planned.map((game) => game.slowest)))} ms`,
  );
}

const scattered = (side, walls, games) => ({
  name: `${side}×${side}, ${100 * walls}% walls`,
  games,
  levelOf: (seed) => randomLevel({ width: side, height: side, walls, spam: 1, seed }),
});
const maze = (loops) => ({
  name: `21×21 maze, \`loops: ${loops}\``,
  games: 100,
  levelOf: (seed) => randomMaze({ width: 21, height: 21, loops, seed }),
});
const ROOMS = [
  scattered(20, 0.05, 50),
  scattered(20, 0.1, 50),
  scattered(20, 0.2, 50),
  scattered(30, 0.1, 20),
  maze(0),
  maze(0.5),
];

function playEndless(level, policy, seed) {
  const world = new DescWorld(level, { policy, respawn: true, seed });
  const { room, bound } = roomAndBound(world.toLevel());
  const game = playTimed(world);
  return { ...game, filled: world.desc.length / room, bound: bound / room };
}

console.log();
const roomRow = table(
  'With respawn',
  'Games',
  'Reposition fills',
  'Planner fills',
  'Upper bound',
  'Mean steps',
  'Mean time',
  'Slowest step',
);
for (const { name, games, levelOf } of ROOMS) {
  const [plain, planned] = ['reposition', 'planner'].map((policy) =>
    seeds(games, FIRST_SEED).map((seed) => playEndless(levelOf(seed), policy, seed)),
  );
  const percent = (results, field) =>
    `${(100 * mean(results.map((game) => game[field]))).toFixed(1)}%`;
  roomRow(
    name,
    games,
    percent(plain, 'filled'),
    percent(planned, 'filled'),
    percent(planned, 'bound'),
    withError(planned.map((game) => game.steps)),
    `${rounded(mean(planned.map((game) => game.ms)))} ms`,
    `${rounded(Math.max(...planned.map((game) => game.slowest)))} ms`,
  );
}
