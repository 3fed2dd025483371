import { DescWorld, Grid, Square } from 'desc-sim';
import { race, ratios, repeat, table, withSpread } from '../measure.mjs';

const SIDE = 100;
const RIGHT = 1;
const grid = new Grid(SIDE, SIDE);
grid.set({ x: 2, y: 0 }, Square.Spam);
/** A world in which the move RIGHT is a meal. */
const newWorld = (options) => new DescWorld(grid, options);

const row = table('Work', 'Time', 'Beside', 'Its time', 'Ratio');
function compare(count, [name, ours], [otherName, other], unit) {
  const [ourTimes, otherTimes] = race([repeat(count, ours), repeat(count, other)], {
    rounds: 21,
    agree: false,
  });
  const each = (times) =>
    withSpread(
      times.map((ms) => (ms * 1e6) / count),
      ' ns',
    );
  const ratio = unit === 'faster' ? ratios(otherTimes, ourTimes) : ratios(ourTimes, otherTimes);
  row(name, each(ourTimes), otherName, each(otherTimes), withSpread(ratio, `× ${unit}`));
}

const [plain, endless] = [newWorld(), newWorld({ respawn: true })];
const cloneAndEat = ['A clone and a meal, without respawn', () => plain.clone().move(RIGHT)];

const searched = newWorld({ respawn: true, history: true });
function eatAndUndo() {
  searched.move(RIGHT);
  const key = searched.hash();
  searched.undo();
  return key;
}
compare(10_000, ['A meal, `hash` and `undo`', eatAndUndo], cloneAndEat, 'faster');

const [buffer, source] = [new Uint8Array(SIDE * SIDE), endless.observe()];
compare(
  100_000,
  ['`observe` into a buffer', () => endless.observe(buffer)],
  ['A plain copy', () => buffer.set(source)],
  'slower',
);

compare(
  5000,
  ['A clone and its first meal', () => endless.clone().move(RIGHT)],
  cloneAndEat,
  'slower',
);
