import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { DescWorld, Grid, Square } from 'desc-sim';
import { table } from '../measure.mjs';

const SIDE = 4096;

async function bytesInUse() {
  // Array buffers are freed a little after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await sleep(50);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A world that has searched the whole grid. */
function searchedWorld(respawn) {
  const grid = new Grid(SIDE, SIDE);
  grid.set({ x: SIDE - 1, y: SIDE - 1 }, Square.Spam);
  const world = new DescWorld(grid, { respawn });
  while (world.eaten === 0) world.step();
  return world;
}

/** The most that the process grows by while it reads a level of this side. */
function peakOfReading(side) {
  const script = `
    import { parseLevel } from 'desc-sim';
    const text = Buffer.alloc(${side * (side + 1)}, '#'.padEnd(${side}, '.') + '\\n').toString();
    const before = process.memoryUsage.rss();
    parseLevel(text);
    console.log(process.resourceUsage().maxRSS * 1024 - before);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
}

const row = table('Memory', 'Bytes a square');
const report = (name, bytes, side = SIDE) => row(name, (Math.max(0, bytes) / side ** 2).toFixed(1));
// First, because a child's peak starts from its parent's size.
for (const side of [1295, SIDE])
  report(`Peak of \`parseLevel\`, ${side}×${side}`, peakOfReading(side), side);

const before = await bytesInUse();
const held = [];
for (const respawn of [false, true]) {
  held[0] = searchedWorld(respawn);
  report(
    `A ${SIDE}×${SIDE} world after a search${respawn ? ', with respawn' : ''}`,
    (await bytesInUse()) - before,
  );
}
held.pop();
report('Left once the world is dropped', (await bytesInUse()) - before);

/** The bytes that a world gains for each time that it is played. */
async function bytesEach(world, times, play) {
  held[0] = world;
  const start = await bytesInUse();
  for (let done = 0; done < times; done++) play(world, done);
  return (((await bytesInUse()) - start) / times).toFixed(0);
}

console.log();
const bytesRow = table('Memory', 'Bytes');
const [RIGHT, BACK_LEFT] = [1, 7];
const toAndFro = (world, done) => world.move(done % 2 ? BACK_LEFT : RIGHT);
const spamAndClear = (world, done) => world[done % 2 ? 'clearSquare' : 'addSpam']({ x: 2, y: 0 });
const withHistory = () => new DescWorld('>@.$', { history: true });
bytesRow('History, a move', await bytesEach(withHistory(), 1_000_000, toAndFro));
bytesRow('History, an edit', await bytesEach(withHistory(), 1_000_000, spamAndClear));
const corridor = new DescWorld(`>@${'$'.repeat(1_000_000)}`);
bytesRow('A cell of the body', await bytesEach(corridor, 1_000_000, (world) => world.move(RIGHT)));
