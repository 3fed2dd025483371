import { DescWorld, findReposition } from 'desc-sim';
import { knownCases } from '../../support/known-cases.mjs';
import { race, table, withSpread } from '../measure.mjs';

const hard = knownCases('reposition.json').filter(({ outcome }) => outcome === 'unknown');
const worlds = hard.map(({ level }) => new DescWorld(level));

const row = table('Budget', 'Hard cases settled', 'Million positions a second');
for (const budget of [200_000, 1_000_000]) {
  const searchAll = () => worlds.map(({ grid, desc }) => findReposition(grid, desc, { budget }));
  const results = searchAll();
  const visited = results.reduce((sum, result) => sum + result.visited, 0);
  const settled = results.filter(({ outcome }) => outcome !== 'gave-up').length;
  const [times] = race([searchAll], { rounds: 9, warmUps: 1 });
  row(
    budget.toLocaleString('en'),
    `${settled} of ${hard.length}`,
    withSpread(times.map((ms) => visited / ms / 1000)),
  );
}
