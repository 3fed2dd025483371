import { DescWorld, Grid, randomLevel } from 'desc-sim';
import { knownCases } from '../../support/known-cases.mjs';
import { mean, rounded, seeds, table, timed } from '../measure.mjs';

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
