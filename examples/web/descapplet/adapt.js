import { DescWorld, Square } from 'desc-sim';

/**
 * The level as DESCapplet plays it, and notes on what that changed. A maze has no spam, so its
 * finish becomes one. Throws if the level has no place for a DESC.
 */
export function adapt(level) {
  const world = worldOf(level);
  const notes = [];
  if (!level.body && !level.start)
    notes.push('The level has no start, so the page placed the DESC.');
  const spam = world.grid.count(Square.Spam);
  if (spam < level.grid.count(Square.Spam)) notes.push('The spam under the DESC is left out.');
  if (level.body && level.start) notes.push('DESCapplet leaves out the start.');
  if (level.finish) {
    const isSpam = spam === 0 && world.addSpam(level.finish);
    notes.push(isSpam ? 'The finish becomes spam.' : 'DESCapplet leaves out the finish.');
  }
  const advice =
    level.body || level.start ? '' : 'To choose the start, open the file in Maze Maker.';
  return { level: world.toLevel(), notes, advice };
}

function worldOf(level) {
  try {
    return new DescWorld(level);
  } catch (error) {
    if (error.code !== 'bad-level') throw error;
    const cause = level.start ? 'the start is walled in' : 'no two open squares are side by side';
    throw new Error(`${cause}, so there is no room for the DESC.`);
  }
}
