import { MazeMaker, Square } from 'desc-sim';
import { isSame } from '../common/squares.js';

const MARKERS = ['start', 'finish'];

/**
 * The level as a maze, and notes on what that changed. A missing marker takes the open square
 * nearest to a corner.
 */
export function adapt(level) {
  const { grid } = level;
  const [topLeft, bottomRight] = [
    { x: 0, y: 0 },
    { x: grid.width - 1, y: grid.height - 1 },
  ];
  const place = (usual, farEnd, other) =>
    nearestOpen(grid, other && isSame(nearestOpen(grid, usual), other) ? farEnd : usual, other);
  // JSON can put a marker on a wall, or on the other marker. Here each needs its own open square.
  const ifOpen = (point, taken) =>
    point && grid.get(point) !== Square.Wall && !isSame(point, taken) ? point : undefined;
  const given = { start: ifOpen(level.start), finish: ifOpen(level.finish, level.start) };
  const start = given.start ?? place(topLeft, bottomRight, given.finish);
  const finish = given.finish ?? place(bottomRight, topLeft, start);

  const placed = MARKERS.filter((marker) => !level[marker]);
  const moved = MARKERS.filter((marker) => level[marker] && !given[marker]);
  const dropped = [grid.count(Square.Spam) > 0 && 'spam', level.body && 'DESC'].filter(Boolean);
  const notes = [
    placed.length > 0 &&
      `The level has no ${placed.join(' or ')}, so the page placed ${placed.length > 1 ? 'them' : 'one'}.`,
    ...moved.map((marker) => `The ${marker} has no open square of its own, so the page moved it.`),
    dropped.length > 0 && `Maze Maker leaves out the ${dropped.join(' and the ')}.`,
  ];
  const controls = [...placed, ...moved].map((marker) => `“Places the ${marker}”`).join(' or ');
  const advice =
    controls && `To move a marker, choose ${controls} on the page, and click a square.`;
  // This removes the spam. A link or a file could not hold a marker that stood on spam.
  const maze = MazeMaker.fromLevel({ grid, start, finish });
  return { level: maze.toLevel(), notes: notes.filter(Boolean), advice };
}

function nearestOpen(grid, corner, taken) {
  let nearest;
  let least = Infinity;
  grid.toBytes().forEach((square, index) => {
    const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
    if (square === Square.Wall || isSame({ x, y }, taken)) return;
    const distance = Math.abs(x - corner.x) + Math.abs(y - corner.y);
    if (distance < least) [nearest, least] = [{ x, y }, distance];
  });
  if (!nearest) throw new Error('a maze needs two open squares, for its start and its finish.');
  return nearest;
}
