import {
  DescWorld,
  distanceMap,
  findPath,
  findSpamPath,
  formatLevel,
  Grid,
  parseLevel,
  randomLevel,
  Square,
} from 'desc-sim';
import { race, ratios, repeat, table, withSpread } from '../measure.mjs';

/** A body that winds down from the top left, with spam just below it. */
function coiled(side, length) {
  const body = Array.from({ length }, (_, at) => {
    const y = Math.floor(at / 100);
    return { x: y % 2 ? 100 - (at % 100) : 1 + (at % 100), y };
  });
  const grid = new Grid(side, side);
  grid.set({ x: 5, y: length / 100 + 5 }, Square.Spam);
  return new DescWorld({ grid, body });
}

function toAndFro(world) {
  const [out, home] = [
    { head: 'front', direction: 'left' },
    { head: 'back', direction: 'left' },
  ];
  return repeat(100_000, () => world.move(out) && world.move(home));
}

function nearbyPath(side) {
  const grid = new Grid(side, side);
  return repeat(20_000, () => findPath(grid, { x: 100, y: 100 }, { x: 104, y: 107 }));
}

function wholeSearch(side) {
  const { grid, body } = randomLevel({ width: side, height: side, walls: 0.2 });
  return () => distanceMap(grid, body);
}

function draws(side) {
  const world = new DescWorld(new Grid(side, side), { respawn: true });
  let [spam] = world.grid.pointsOf(Square.Spam);
  world.on('square', ({ at }) => {
    spam = at;
  });
  return repeat(10_000, () => world.clearSquare(spam));
}

function reading(side) {
  const text = formatLevel(randomLevel({ width: side, height: side, walls: 0.2 }));
  return () => parseLevel(text);
}

const spamSearch = ({ grid, desc }) => repeat(20, () => findSpamPath(grid, desc));

// 1295² is a tenth of 4096².
const AREAS = [1295, 4096];
const LENGTHS = [2000, 20_000];
const row = table('Work', 'At ten times the', 'Time grows by');
for (const [name, what, sizes, prepare] of [
  ['`move`', 'area', AREAS, (side) => toAndFro(coiled(side, 200))],
  ['`move`', 'length', LENGTHS, (length) => toAndFro(coiled(512, length))],
  ['A respawn', 'area', AREAS, draws],
  ['`findPath` to a near goal', 'area', AREAS, nearbyPath],
  ['`findSpamPath`', 'length', LENGTHS, (length) => spamSearch(coiled(512, length))],
  ['`distanceMap`', 'area', AREAS, wholeSearch],
  ['`parseLevel`', 'area', AREAS, reading],
]) {
  const [small, large] = race(sizes.map(prepare), { rounds: 7, warmUps: 1, agree: false });
  row(name, what, withSpread(ratios(large, small), '×'));
}
