// Students' programs, right and wrong, on a model that shares no code with src or with the grader.
// A student is PLAIN with some methods replaced. A square is one number, and a move is its letter.
const ROW = 128;
const STEPS = { U: -ROW, R: 1, D: ROW, L: -1, u: -ROW, r: 1, d: ROW, l: -1 };
export const squareOf = (x, y) => (y + 1) * ROW + x + 1;
export const xOf = (square) => (square % ROW) - 1;
export const yOf = (square) => Math.floor(square / ROW) - 1;
export const manhattan = (a, b) => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));
export const isFront = (move) => move < 'a';
export const least = (choices, costOf) =>
  choices.reduce((best, next) => (costOf(next) < costOf(best) ? next : best), choices[0]);

const permutations = (text) =>
  text ? [...text].flatMap((c) => permutations(text.replace(c, '')).map((p) => c + p)) : [''];
/** Every fixed order of ties, as the moves that each head tries: 24 for a maze, and 48 for a DESC. */
export const MAZE_ORDERS = permutations('URDL').map((ways) => [ways]);
export const DESC_ORDERS = MAZE_ORDERS.flatMap(([ways]) => [
  [ways, ways.toLowerCase()],
  [ways.toLowerCase(), ways],
]);

const PLAIN = {
  read(text) {
    const rows = text.trim().split('\n');
    Object.assign(this, { width: rows[0].length, height: rows.length, squares: [], spam: [] });
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        this.squares[squareOf(x, y)] = row[x];
        if ('$F'.includes(row[x])) this.spam.push(squareOf(x, y));
        if ('S@'.includes(row[x])) this.body = [squareOf(x, y), squareOf(x - 1, y)];
      }
    });
    if (text.includes('S')) this.body.pop();
  },
  fronts() {
    return this.heads.filter(isFront);
  },
  backs() {
    return this.heads.filter((ways) => !isFront(ways));
  },
  headOf: (move, body) => (isFront(move) ? body[0] : body.at(-1)),
  step: (square, move) => square + STEPS[move],
  isOpen(square) {
    return (this.squares[square] ?? '#') !== '#';
  },
  isSpam(square) {
    return this.spam.includes(square);
  },
  isCovered: (square, body) => body.includes(square),
  keyOf: (square) => square,
  take: (frontier) => frontier.shift(),
  marksOnTaking: false,
  longestPath: Infinity,
  mostMoves: Infinity,

  /** The moves of a path to spam, from any of `heads`. */
  search(body, heads = this.heads, seen = new Set(), isGoal = (square) => this.isSpam(square)) {
    const frontier = heads.map((ways) => ({ at: this.headOf(ways, body), ways, path: '' }));
    for (let count = 0; frontier.length > 0; count++) {
      if (count > 8000) throw new Error('this search would take too long');
      const { at, ways, path } = this.take(frontier);
      if (path && isGoal(at)) return path;
      if (this.marksOnTaking && seen.size === seen.add(this.keyOf(at)).size) continue;
      for (const move of path.length < this.longestPath ? ways : '') {
        const next = this.step(at, move);
        if (!this.isOpen(next) || seen.has(this.keyOf(next))) continue;
        if (this.isCovered(next, body, path + move)) continue;
        if (!this.marksOnTaking) seen.add(this.keyOf(next));
        frontier.push({ at: next, ways, path: path + move });
      }
    }
  },
  searchFor(spam, heads = this.heads) {
    return this.search(this.body, heads, new Set(), (square) => square === spam);
  },
  shortest: (paths) => least(paths.filter(Boolean), (path) => path.length),
  path() {
    return this.search(this.body);
  },
  whenStuck: () => undefined,
  /** The moves to make before searching again. */
  choose() {
    return (this.path() ?? this.whenStuck())?.[0];
  },
  legalMoves(body, heads = this.heads) {
    return [...heads.join('')].filter((move) => {
      const next = this.step(this.headOf(move, body), move);
      return this.isOpen(next) && !body.includes(next);
    });
  },
  moved(body, move, grows) {
    const next = this.step(this.headOf(move, body), move);
    if (isFront(move)) return [next, ...(grows ? body : body.slice(0, -1))];
    return [...(grows ? body : body.slice(1)), next];
  },
  grows: (eats) => eats,
  afterMove() {},
  play() {
    let output = '';
    while (output.length < this.mostMoves) {
      const moves = this.choose();
      if (!moves) break;
      for (const move of moves) {
        const [before, next] = [this.body, this.step(this.headOf(move, this.body), move)];
        const eats = this.isSpam(next);
        this.body = this.moved(before, move, this.grows(eats, move));
        if (eats) this.spam = this.spam.filter((square) => square !== next);
        this.afterMove({ move, before, next, eats });
        this.onMove(move);
        output += move;
        if (output.length > 400) throw new Error('this game would never end');
      }
    }
  },
};

/** What a student prints on a level, and its fault if it crashes or would not end. */
export function runStudent(changes, level, heads) {
  let output = '';
  const onMove = (move) => {
    output += move;
  };
  const student = Object.assign(Object.create(PLAIN), changes, { heads, onMove });
  try {
    student.read(level);
    student.start?.();
    student.play();
    return { output };
  } catch (error) {
    return { output, fault: error.message };
  }
}

/** Only the squares that pass `test` count as on the grid. */
const within = (test) => ({
  isOpen(square) {
    return PLAIN.isOpen.call(this, square) && test(xOf(square), yOf(square), this);
  },
});

/** Takes from the frontier by a cost of the steps so far and the Manhattan distance to go. */
export const bestFirst = (costOf) => ({
  take(frontier) {
    const toGo = (at) => Math.min(...this.spam.map((spam) => manhattan(at, spam)));
    const best = least(frontier, ({ at, path }) => costOf(path.length, toGo(at)));
    return frontier.splice(frontier.indexOf(best), 1)[0];
  },
});

/** Mistakes that can be made in either exercise. */
export const SEARCH_MISTAKES = {
  'searches depth-first': { take: (frontier) => frontier.pop() },
  'searches depth-first, as by recursion': {
    take: (frontier) => frontier.pop(),
    marksOnTaking: true,
  },
  'searches greedily': bestFirst((_, toGo) => toGo),
  'doubles the estimate of A*': { ...bestFirst((g, h) => g + 2 * h), marksOnTaking: true },
  'squares the estimate of A*': { ...bestFirst((g, h) => g + h * h), marksOnTaking: true },
  'has no visited set': { keyOf: () => ({}) },
  'joins x and y with nothing between': { keyOf: (square) => `${xOf(square)}${yOf(square)}` },
  'numbers squares as 10y + x': { keyOf: (square) => 10 * yOf(square) + xOf(square) },
  'numbers squares as 10x + y': { keyOf: (square) => 10 * xOf(square) + yOf(square) },
  'numbers squares by the height': {
    keyOf(square) {
      return yOf(square) * this.height + xOf(square);
    },
  },
  'numbers columns by the width': {
    keyOf(square) {
      return xOf(square) * this.width + yOf(square);
    },
  },
  'checks y against the width too': within((_, y, { width }) => y < width),
  'checks x against the height too': within((x, _, { height }) => x < height),
  'misses the last column': within((x, _, { width }) => x < width - 1),
  'misses the last row': within((_, y, { height }) => y < height - 1),
  'misses the first column': within((x) => x > 0),
  'misses the first row': within((_, y) => y > 0),
  'misses the top left square': within((x, y) => x + y > 0),
  'has room for 32 columns': within((x) => x < 32),
  'has room for 20 rows': within((_, y) => y < 20),
  'looks 64 steps ahead': { longestPath: 64 },
  'steps off the top edge, as rows[-1] does in Python': {
    step(square, move) {
      return square + STEPS[move] + (yOf(square + STEPS[move]) < 0 ? ROW * this.height : 0);
    },
  },
  'steps off the left edge, as row[-1] does in Python': {
    step(square, move) {
      return square + STEPS[move] + (xOf(square + STEPS[move]) < 0 ? this.width : 0);
    },
  },
  'steps off the end of a row onto the next': {
    step(square, move) {
      const next = square + STEPS[move];
      return xOf(next) === this.width ? squareOf(0, yOf(next) + 1) : next;
    },
  },
  'takes the line break for a square': {
    start() {
      for (let y = 0; y < this.height; y++) this.squares[squareOf(this.width, y)] = '\n';
    },
  },
  'never goes up': {
    start() {
      this.heads = this.heads.map((ways) => ways.replace(/u/i, ''));
    },
  },
};
