// Mistakes that students make, on the plain model of the rules. Each gives every move that a student
// with that mistake might choose, so that no way of breaking ties is left out.
import {
  ALL_MOVES,
  afterMove,
  around,
  covers,
  distances,
  key,
  legalMoves,
  nearest,
  spamOn,
  squareAt,
  targetOf,
} from '../support/model.js';

const manhattan = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The choices of least cost, unless that is infinite. */
function cheapest(choices, costOf) {
  const costs = choices.map(costOf);
  const least = Math.min(...costs);
  return choices.filter((_, at) => costs[at] === least && least < Infinity);
}

/** The first moves of shortest paths, by a search that may have the wrong idea of the board. */
function search(board, { moves = ALL_MOVES, spam = spamOn(board.rows), blocked = board.body }) {
  const toSpam = distances(board.rows, spam, blocked);
  return cheapest(moves, (move) => toSpam.get(key(targetOf(board, move))) ?? Infinity);
}

const movesOf = (head) => ALL_MOVES.filter((move) => move.head === head);

/** In Python, rows[-1] is the last row, so a search steps off the top and left edges. */
function wrappingSearch(board) {
  const [width, height] = [board.rows[0].length, board.rows.length];
  const wrap = ({ x, y }) => ({ x: x < 0 ? width - 1 : x, y: y < 0 ? height - 1 : y });
  return cheapest(ALL_MOVES, (move) => {
    const seen = new Set(board.body.map(key));
    const queue = [[wrap(targetOf(board, move)), 0]];
    for (const [point, length] of queue) {
      if (squareAt(board.rows, point) === '#' || seen.has(key(point))) continue;
      if (squareAt(board.rows, point) === '$') return length;
      seen.add(key(point));
      queue.push(...around(point).map((next) => [wrap(next), length + 1]));
    }
    return Infinity;
  });
}

/** It remembers the body that it believes in, which stays two cells long. */
function notGrowing(board, body = board.body) {
  const believed = { rows: board.rows.map((row) => row.replaceAll('$', '.')), body };
  return search({ ...board, body }, {}).map((move) => ({
    ...move,
    memory: afterMove(believed, move).body,
  }));
}

/** It remembers its last search, and so misses a way that the body has uncovered since. */
function searchingOnceAMeal(board, last) {
  if (last && squareAt(board.rows, last.spam[0]) === '$') {
    return search(board, last).map((move) => ({ ...move, memory: last }));
  }
  const plans = ['front', 'back'].flatMap((head) =>
    spamOn(board.rows).map((spam) => ({ moves: movesOf(head), spam: [spam], blocked: board.body })),
  );
  const lengthOf = ({ moves, spam, blocked }) => {
    const toSpam = distances(board.rows, spam, blocked);
    return Math.min(...moves.map((move) => toSpam.get(key(targetOf(board, move))) ?? Infinity));
  };
  return cheapest(plans, lengthOf).flatMap((plan) => searchingOnceAMeal(board, plan));
}

export const SEARCH_FLAWS = {
  'uses only the front head': (board) => search(board, { moves: movesOf('front') }),
  'uses only the back head': (board) => search(board, { moves: movesOf('back') }),
  'tries the back head only if the front has no path': (board) => {
    const moves = search(board, { moves: movesOf('front') });
    return moves.length > 0 ? moves : search(board, {});
  },
  'steps by Manhattan distance': (board) =>
    cheapest(legalMoves(board), (move) =>
      Math.min(...spamOn(board.rows).map((spam) => manhattan(spam, targetOf(board, move)))),
    ),
  'picks its spam by Manhattan distance': (board) =>
    cheapest(spamOn(board.rows), (spam) =>
      Math.min(manhattan(spam, board.body[0]), manhattan(spam, board.body.at(-1))),
    ).flatMap((spam) => search(board, { spam: [spam] })),
  'plans paths through its body': (board) =>
    search(board, { moves: legalMoves(board), blocked: [] }),
  'steps off the top and left edges': wrappingSearch,
  'does not grow': notGrowing,
  'searches only after a meal': searchingOnceAMeal,
};

/** The first moves of shortest repositionings, by a search that may try too few moves or too many. */
function reposition(board, { choices = legalMoves, most = Infinity } = {}) {
  const seen = new Set();
  let layer = choices(board).map((first) => ({ first, position: afterMove(board, first) }));
  for (let length = 1; length <= most && layer.length > 0; length++) {
    const freed = layer.filter(({ position }) => nearest(position).moves.length > 0);
    if (freed.length > 0) return ALL_MOVES.filter((m) => freed.some(({ first }) => first === m));
    layer = layer
      .flatMap(({ first, position }) =>
        choices(position).map((move) => ({ first, position: afterMove(position, move) })),
      )
      .filter(({ first, position }) => {
        const name = `${ALL_MOVES.indexOf(first)} ${position.body.map(key).join(' ')}`;
        return !seen.has(name) && seen.add(name);
      });
  }
  return [];
}

/** The moves that begin a shortest direct path or, with none, a repositioning. */
const withRepositioning = (options) => (board) => {
  const { moves } = nearest(board);
  return moves.length > 0 || spamOn(board.rows).length === 0 ? moves : reposition(board, options);
};

export const lookingAhead = (most) => withRepositioning({ most });
const onlyHead = (head) => (board) => legalMoves(board).filter((move) => move.head === head);
const withoutHeads = (board) => ({ ...board, body: board.body.slice(1, -1) });

export const REPOSITIONING_FLAWS = {
  'looks four moves ahead': lookingAhead(4),
  'repositions with only the front head': withRepositioning({ choices: onlyHead('front') }),
  'repositions with only the back head': withRepositioning({ choices: onlyHead('back') }),
  "repositions through the other head's square": withRepositioning({
    choices: (board) =>
      ALL_MOVES.filter((move) => {
        const target = targetOf(board, move);
        return squareAt(board.rows, target) !== '#' && !covers(withoutHeads(board), target);
      }),
  }),
};

export const basicMoves = (board) => nearest(board).moves;
export const extraCreditMoves = withRepositioning();

/** The last position of each game of right moves alone, among those that `choose` might play. */
export function endsOfRightGames(start, rightMoves, choose) {
  const ends = [];
  const seen = new Set();
  const open = [{ board: start }];
  for (const { board, memory } of open) {
    const name = JSON.stringify([board.rows, board.body, memory]);
    if (seen.has(name)) continue;
    seen.add(name);
    const right = rightMoves(board);
    if (right.length === 0) ends.push(board);
    else {
      for (const move of choose ? choose(board, memory) : right) {
        if (!right.some((m) => m.head === move.head && m.direction === move.direction)) continue;
        open.push({ board: afterMove(board, move), memory: move.memory });
      }
    }
  }
  return ends;
}
