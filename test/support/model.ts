// The rules, written as plainly as possible. It shares no code with src.
// A board is { rows, body, dominant }: rows of '.', '#' and '$', and cells from front to back.

export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
export const ALL_MOVES = ['front', 'back'].flatMap((head) =>
  Object.keys(STEPS).map((direction) => ({ head, direction })),
);

export const key = ({ x, y }) => `${x},${y}`;
export const beside = ({ x, y }, direction) => ({
  x: x + STEPS[direction][0],
  y: y + STEPS[direction][1],
});
export const around = (point) => Object.keys(STEPS).map((direction) => beside(point, direction));
export const touches = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
export const squareAt = (rows, { x, y }) => rows[y]?.[x] ?? '#';
export const covers = (board, point) =>
  board.body.some(({ x, y }) => x === point.x && y === point.y);
export const allPoints = (rows) => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
export const spamOn = (rows) => allPoints(rows).filter((point) => squareAt(rows, point) === '$');
const other = (head) => (head === 'front' ? 'back' : 'front');

export function withSquare(rows, { x, y }, character) {
  return rows.with(y, rows[y].slice(0, x) + character + rows[y].slice(x + 1));
}

/** Steps from the nearest start to each square that can be reached, by key. */
export function distances(rows, starts, blocked = []) {
  const closed = new Set(blocked.map(key));
  const queue = starts.filter((start) => squareAt(rows, start) !== '#');
  const found = new Map(queue.map((start) => [key(start), 0]));
  for (const point of queue) {
    for (const next of around(point)) {
      if (squareAt(rows, next) === '#' || closed.has(key(next)) || found.has(key(next))) continue;
      found.set(key(next), found.get(key(point)) + 1);
      queue.push(next);
    }
  }
  return found;
}

export function targetOf({ body }, { head, direction }) {
  return beside(head === 'front' ? body[0] : body.at(-1), direction);
}

export function isLegal(board, move) {
  const target = targetOf(board, move);
  return squareAt(board.rows, target) !== '#' && !covers(board, target);
}

export const legalMoves = (board) => ALL_MOVES.filter((move) => isLegal(board, move));

export function afterMove(board, move) {
  const target = targetOf(board, move);
  const eats = squareAt(board.rows, target) === '$';
  const leadFirst = move.head === 'front' ? board.body : board.body.toReversed();
  const moved = [target, ...(eats ? leadFirst : leadFirst.slice(0, -1))];
  const body = move.head === 'front' ? moved : moved.toReversed();
  return { rows: withSquare(board.rows, target, '.'), body, dominant: move.head };
}

export function nudgeMove(board, direction) {
  const moves = [board.dominant, other(board.dominant)].map((head) => ({ head, direction }));
  return moves.find((move) => isLegal(board, move));
}

export function afterEdit(board, edit, point) {
  const [from, to] = { addSpam: ['.', '$'], addWall: ['.$', '#'], clearSquare: ['#$', '.'] }[edit];
  const allowed = from.includes(board.rows[point.y]?.[point.x]) && !covers(board, point);
  return allowed ? { ...board, rows: withSquare(board.rows, point, to) } : board;
}

/** The moves that begin a shortest direct path, and that path's length. */
export function nearest(board) {
  const toSpam = distances(board.rows, spamOn(board.rows), board.body);
  const length = (move) => 1 + (toSpam.get(key(targetOf(board, move))) ?? Infinity);
  const shortest = Math.min(...ALL_MOVES.map(length));
  const moves = shortest === Infinity ? [] : ALL_MOVES.filter((move) => length(move) === shortest);
  return { moves, length: shortest };
}

export function greedyMove(board) {
  const { moves } = nearest(board);
  return moves.find((move) => move.head === board.dominant) ?? moves[0];
}

/**
 * The fewest moves to a direct path, trying every shape of the body; undefined if there is none.
 */
export function fewestRepositioningMoves(board) {
  const seen = new Set([board.body.map(key).join(' ')]);
  for (let layer = [board], depth = 0; layer.length > 0; depth++) {
    if (layer.some((position) => greedyMove(position) !== undefined)) return depth;
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => afterMove(position, move)))
      .filter(({ body }) => {
        const shape = body.map(key).join(' ');
        return !seen.has(shape) && seen.add(shape);
      });
  }
  return undefined;
}

/** The empty, uncovered squares of the DESC's room, in reading order. */
export function vacancies(board) {
  const room = distances(board.rows, board.body);
  return allPoints(board.rows).filter(
    (point) => room.has(key(point)) && squareAt(board.rows, point) === '.' && !covers(board, point),
  );
}

export function textOf({ rows, body }) {
  const arrow = (cell, ahead) => '^>v<'[around(cell).findIndex((next) => key(next) === key(ahead))];
  return body
    .reduce((text, cell, at) => withSquare(text, cell, at ? arrow(cell, body[at - 1]) : '@'), rows)
    .join('\n');
}

/** A copy of a board that changes only by what a world's events say. */
export function mirrorOf(world, start) {
  const mirror = { board: start, status: world.status };
  const change = (fields) => Object.assign(mirror, { board: { ...mirror.board, ...fields } });
  const dominants = [];
  world.on('undo', ({ head, to, vacated }) => {
    const { rows, body } = mirror.board;
    const [kept, back] = [body.filter((cell) => key(cell) !== key(to)), vacated ? [vacated] : []];
    change({
      rows: vacated ? rows : withSquare(rows, to, '$'),
      body: head === 'front' ? [...kept, ...back] : [...back, ...kept],
      dominant: dominants.pop(),
    });
  });
  world.on('move', ({ head, to, vacated }) => {
    dominants.push(mirror.board.dominant);
    const kept = mirror.board.body.filter(
      (cell) => vacated === undefined || key(cell) !== key(vacated),
    );
    change({ body: head === 'front' ? [to, ...kept] : [...kept, to], dominant: head });
  });
  world.on('eat', ({ at }) => change({ rows: withSquare(mirror.board.rows, at, '.') }));
  world.on('square', ({ at, square }) =>
    change({ rows: withSquare(mirror.board.rows, at, '.#$'[square]) }),
  );
  world.on('status', ({ status }) => Object.assign(mirror, { status }));
  return mirror;
}
