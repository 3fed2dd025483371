import { DescWorld, Square } from 'desc-sim';

/**
 * The level as DESCapplet plays it, and notes on what that changed. A maze has no spam, so its
 * finish becomes one. Throws if the level has no place for a DESC.
 */
export function adapt(level) {
  const { grid, body, start, finish } = level;
  let world = worldOf(level);
  if (!world) {
    const cause = start ? 'the start is walled in' : 'no two open squares are side by side';
    throw new Error(`${cause}, so there is no room for the DESC.`);
  }
  const needsMeal = finish && world.grid.count(Square.Spam) === 0;
  if (needsMeal && !body && world.occupies(finish)) world = worldOffFinish(level) ?? world;

  const notes = [];
  if (!body && !start) notes.push('The level has no start, so the page placed the DESC.');
  if (world.grid.count(Square.Spam) < grid.count(Square.Spam))
    notes.push('The spam under the DESC is left out.');
  if (body && start) notes.push('DESCapplet leaves out the start.');
  if (needsMeal && world.addSpam(finish)) notes.push('The finish becomes spam.');
  else if (finish) notes.push('DESCapplet leaves out the finish.');
  const advice = body || start ? '' : 'To choose the start, open the file in Maze Maker.';
  return { level: world.toLevel(), notes, advice };
}

/** The finish is a wall while the DESC is placed, so that the DESC does not cover it. */
function worldOffFinish({ finish, ...level }) {
  const grid = level.grid.clone();
  grid.set(finish, Square.Wall);
  const world = worldOf({ ...level, grid });
  world?.clearSquare(finish);
  return world;
}

function worldOf(level) {
  try {
    return new DescWorld(level);
  } catch (error) {
    if (error.code === 'bad-level') return undefined;
    throw error;
  }
}
