import { deepStrictEqual } from 'node:assert';
import { DescWorld, MOVES, randomLevel } from 'desc-sim';
import { playBareGreedy, toPlain } from '../bare-game.mjs';
import { race, ratios, seeds, table, withSpread } from '../measure.mjs';

const BOARDS = [
  { width: 50, height: 30, walls: 0.2, share: 0.005, games: 400 },
  { width: 50, height: 30, walls: 0.1, share: 0.2, games: 200 },
  { width: 512, height: 512, walls: 0.2, share: 0.0001, games: 3 },
  { width: 512, height: 512, walls: 0.2, share: 0.001, games: 3 },
];
const newWorld = (level) => new DescWorld(level, { policy: 'greedy' });

function checkMoves(level) {
  const [world, ours, bare] = [newWorld(level), [], []];
  world.on('move', ({ head, direction }) => ours.push({ head, direction }));
  world.run();
  playBareGreedy(toPlain(level), (move) => bare.push(MOVES[move]));
  deepStrictEqual(ours, bare);
}

function play(level) {
  const { steps, eaten } = newWorld(level).run();
  return [steps, eaten];
}

const row = table(
  'Board',
  'Walls',
  'Spam',
  'desc-sim, a game',
  'A search on every step',
  'Speed-up',
);
for (const { width, height, walls, share, games } of BOARDS) {
  const spam = Math.round(share * width * height);
  const levels = seeds(games).map((seed) => randomLevel({ width, height, walls, spam, seed }));
  const plain = levels.map(toPlain);
  levels.forEach(checkMoves);
  const [ours, bare] = race(
    [() => levels.map(play), () => plain.map((level) => playBareGreedy(level))],
    {
      rounds: games > 10 ? 21 : 5,
      warmUps: games > 10 ? 3 : 1,
    },
  );
  const perGame = (times) =>
    withSpread(
      times.map((ms) => ms / games),
      ' ms',
    );
  row(
    `${width}×${height}`,
    `${100 * walls}%`,
    `${100 * share}%`,
    perGame(ours),
    perGame(bare),
    withSpread(ratios(bare, ours), '×'),
  );
}
