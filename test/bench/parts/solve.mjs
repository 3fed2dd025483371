import { DescWorld, randomLevel, solveLevel } from 'desc-sim';
import { knownCases } from '../../support/known-cases.mjs';
import { crowdedSets } from '../crowded.mjs';
import { mean, rounded, seeds, table, timed } from '../measure.mjs';

const FIRST_SEED = 1_000_000;
/** Width, height and spam: near the most spam for which each size of board gets a proof. */
const PROOF_KINDS = [
  [8, 8, 20],
  [12, 12, 12],
  [12, 12, 20],
  [20, 20, 12],
  [50, 30, 8],
  [50, 30, 10],
];
const LEVELS_PER_KIND = 20;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const solveAll = (levels) => levels.map((level) => timed(() => solveLevel(level)));
const slowest = (runs) => `${rounded(Math.max(...runs.map(({ ms }) => ms)))} ms`;
const isProved = ({ outcome, moves, lowerBound }) =>
  outcome === 'impossible' || (outcome === 'found' && moves.length === lowerBound);

function summary(runs) {
  const found = runs.map(({ result }) => result).filter(({ outcome }) => outcome === 'found');
  if (found.length === 0) return `0 of ${runs.length} cleared`;
  const ratio =
    sum(found.map(({ moves }) => moves.length)) / sum(found.map((run) => run.lowerBound));
  return `${found.length} of ${runs.length} cleared, in ${ratio.toFixed(2)} of the lower bound`;
}

const known = knownCases('clear.json');
const row = table('Levels', 'Result', 'Slowest');

const knownRuns = solveAll(known.map(({ level }) => level));
const right = knownRuns.filter(
  ({ result }, at) => isProved(result) && result.moves?.length === known[at].fewest,
);
row('Known answers', `${right.length} of ${known.length} proved`, slowest(knownRuns));

const traps = known.filter(({ kind, outcome }) => kind === 'trap' && outcome === 'found');
const trapRuns = traps.map(({ level }) =>
  timed(() => new DescWorld(level, { policy: 'planner' }).run()),
);
const escaped = trapRuns.filter(({ result }) => result.status === 'cleared');
row('Traps, by the planner', `${escaped.length} of ${traps.length} cleared`, slowest(trapRuns));

const denseRuns = solveAll(knownCases('dense.json').map(({ level }) => level));
row('Dense boards', summary(denseRuns), slowest(denseRuns));

for (const { name, levels } of crowdedSets(5)) {
  const runs = solveAll(levels);
  row(name, summary(runs), slowest(runs));
}

const huge = randomLevel({ width: 1024, height: 1024, walls: 0.1, spam: 5000, seed: FIRST_SEED });
const hugeRuns = solveAll([huge]);
row('1024×1024, 10% walls, 5,000 spam', summary(hugeRuns), slowest(hugeRuns));

function countProofs([width, height, spam], walls) {
  const proofs = seeds(LEVELS_PER_KIND, FIRST_SEED).filter((seed) =>
    isProved(solveLevel(randomLevel({ width, height, walls, spam, seed }))),
  );
  return `${proofs.length} of ${LEVELS_PER_KIND}`;
}

console.log();
const proofRow = table(
  'Levels proved',
  ...PROOF_KINDS.map(([width, height, spam]) => `${width}×${height}, ${spam} spam`),
);
proofRow('No walls', ...PROOF_KINDS.map((kind) => countProofs(kind, 0)));
proofRow('15% walls', ...PROOF_KINDS.map((kind) => countProofs(kind, 0.15)));

console.log();
const withPar = seeds(200, FIRST_SEED)
  .map((seed) => randomLevel({ width: 8, height: 8, walls: 0.15, spam: 8, seed }))
  .map((level) => ({ level, solution: solveLevel(level) }))
  .filter(({ solution }) => solution.outcome === 'found' && isProved(solution));
const policyRow = table('8×8, 15% walls, 8 spam', 'Cleared', 'Mean moves over par', 'Worst');
for (const policy of ['greedy', 'reposition', 'planner']) {
  const overPar = withPar.flatMap(({ level, solution }) => {
    const { status, steps } = new DescWorld(level, { policy }).run();
    return status === 'cleared' ? [steps / solution.lowerBound] : [];
  });
  const [average, worst] = [mean(overPar), Math.max(...overPar)].map((ratio) => ratio.toFixed(2));
  policyRow(policy, `${overPar.length} of ${withPar.length}`, `${average}×`, `${worst}×`);
}
