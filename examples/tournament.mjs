// Compares policies on all cores: node examples/tournament.mjs [seeds] [workers]
// Each game depends only on its seed, so the table is the same for any number of workers.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { DescWorld, randomLevel } from 'desc-sim';
import { readArguments } from './common/arguments.mjs';

const POLICIES = ['greedy', 'reposition', 'planner'];

function playAll(seed) {
  const level = randomLevel({ width: 20, height: 20, walls: 0.1, spam: 150, seed });
  return POLICIES.map((policy) => new DescWorld(level, { policy }).run());
}

function showProgress(done, total) {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.round((30 * done) / total)).padEnd(30, '░');
  process.stderr.write(done < total ? `\r${bar} ${done}/${total}` : '\r\x1b[K');
}

async function playOnWorkers(seeds, workers) {
  const results = [];
  let next = 0;
  let done = 0;
  async function work() {
    const worker = new Worker(new URL(import.meta.url));
    while (next < seeds) {
      const seed = next++;
      worker.postMessage(seed);
      [results[seed]] = await once(worker, 'message');
      showProgress(++done, seeds);
    }
    await worker.terminate();
  }
  await Promise.all(Array.from({ length: Math.min(workers, seeds) }, work));
  return results;
}

function rowOf(games) {
  const mean = (field) => games.reduce((sum, game) => sum + game[field], 0) / games.length;
  return {
    games: games.length,
    cleared: games.filter(({ status }) => status === 'cleared').length,
    'mean eaten': Number(mean('eaten').toFixed(1)),
    'mean steps': Math.round(mean('steps')),
  };
}

if (isMainThread) {
  const [seeds = 100, workers = availableParallelism()] = readArguments('seeds', 'workers').map(
    Number,
  );
  if (![seeds, workers].every((count) => Number.isInteger(count) && count > 0)) {
    console.error('Usage: node examples/tournament.mjs [seeds] [workers], each 1 or more');
    process.exit(1);
  }
  const results = await playOnWorkers(seeds, workers);
  const rows = POLICIES.map((policy, at) => [policy, rowOf(results.map((games) => games[at]))]);
  console.table(Object.fromEntries(rows));
} else {
  parentPort.on('message', (seed) => parentPort.postMessage(playAll(seed)));
}
