// Right and wrong answers to the DESC's exercise, and to its extra credit.
import { isFront, least, manhattan, SEARCH_MISTAKES, squareOf } from './students.mjs';

const wallAt = (square) => ({
  start() {
    this.squares[square] = '#';
  },
});
const toNearest = (square, others) => Math.min(...others.map((other) => manhattan(square, other)));

/** Searches from each head apart, and lets `pick` choose between the two paths. */
const pickingHead = (pick) => ({
  path() {
    const [front, back] = [this.fronts(), this.backs()].map((head) => this.search(this.body, head));
    return pick(front, back, this);
  },
});
/** Goes for the spam that `costOf` likes best, of those in reach. */
const pickingSpam = (costOf) => ({
  path() {
    const inOrder = this.spam.toSorted((a, b) => costOf(a, this) - costOf(b, this));
    return inOrder.reduce((path, spam) => path ?? this.searchFor(spam), undefined);
  },
});

/** Counts on the body to follow, `early` moves sooner than it does. */
const crossing = (early) => ({
  isCovered(square, body, path) {
    const at = body.indexOf(square);
    return at >= 0 && path.length + early <= (isFront(path) ? body.length - at : at + 1);
  },
});

export const RIGHT_BASIC = {
  'one search from both heads': {},
  'a search from each head': {
    path() {
      return this.shortest(this.heads.map((ways) => this.search(this.body, [ways])));
    },
  },
};

export const BASIC_MISTAKES = {
  ...SEARCH_MISTAKES,
  'uses only the front head': pickingHead((front) => front),
  'uses only the back head': pickingHead((_, back) => back),
  'tries the back head only if the front has no path': pickingHead((front, back) => front ?? back),
  'stops when only the back head has a path': pickingHead(
    (front, _, self) => front && self.search(self.body),
  ),
  'stops when only the front head has a path': pickingHead(
    (_, back, self) => back && self.search(self.body),
  ),
  "counts the back head's path one too long": pickingHead((front, back) =>
    front?.length <= (back?.length ?? Infinity) + 1 ? front : back,
  ),
  "counts the front head's path one too long": pickingHead((front, back) =>
    back?.length <= (front?.length ?? Infinity) + 1 ? back : front,
  ),
  'picks its head by Manhattan distance': pickingHead((front, back, { body, spam }) =>
    toNearest(body[0], spam) <= toNearest(body.at(-1), spam) ? (front ?? back) : (back ?? front),
  ),
  'shares one visited set between two searches': {
    path() {
      const seen = new Set();
      return this.shortest(this.heads.map((ways) => this.search(this.body, [ways], seen)));
    },
  },
  'never empties its visited set': {
    path() {
      this.seen ??= new Set();
      return this.search(this.body, this.heads, this.seen);
    },
  },
  'picks its spam by Manhattan distance': pickingSpam((spam, { body }) =>
    toNearest(spam, [body[0], body.at(-1)]),
  ),
  'takes spam in reading order': pickingSpam((spam) => spam),
  'steps by Manhattan distance': {
    choose() {
      const costOf = (move) => toNearest(this.step(this.headOf(move, this.body), move), this.spam);
      return this.path() && least(this.legalMoves(this.body), costOf);
    },
  },
  'searches only after a meal': {
    choose() {
      return this.path();
    },
  },
  'keeps its head until the next meal': {
    path() {
      return (this.kept && this.search(this.body, this.kept)) ?? this.search(this.body);
    },
    afterMove({ move, eats }) {
      this.kept = eats ? undefined : isFront(move) ? this.fronts() : this.backs();
    },
  },
  'keeps its spam until the next meal': {
    path() {
      if (!this.isSpam(this.goal)) {
        const path = this.search(this.body);
        this.goal = path && [...path].reduce(this.step, this.headOf(path, this.body));
      }
      return this.searchFor(this.goal);
    },
  },
  'plans paths through its body': {
    isCovered: (square, body, path) => path.length === 1 && body.includes(square),
  },
  'crosses squares that the body will have left': crossing(0),
  'crosses squares that the body is just leaving': crossing(1),
  'crosses such squares, in a search from each head': {
    ...crossing(0),
    ...RIGHT_BASIC['a search from each head'],
  },
  "leaves the back's starting square blocked": wallAt(squareOf(0, 0)),
  "leaves the front's starting square blocked": wallAt(squareOf(1, 0)),
  'leaves the squares of eaten spam blocked': {
    afterMove({ next, eats }) {
      if (eats) this.squares[next] = '#';
    },
  },
  'frees no square when the back head moves': {
    afterMove({ move, before, eats }) {
      if (!isFront(move) && !eats) this.squares[before[0]] = '#';
    },
  },
  'leaves spam that the back head ate': {
    afterMove({ move, next, eats }) {
      if (eats && !isFront(move)) this.spam.push(next);
    },
  },
  'does not grow': { grows: () => false },
  'always grows': { grows: () => true },
  'grows only at the front': { grows: (eats, move) => eats && isFront(move) },
  'grows one move late': {
    grows(eats) {
      const { ate } = this;
      this.ate = eats;
      return ate;
    },
  },
  'has room for 32 cells': {
    grows(eats) {
      return eats && this.body.length < 32;
    },
  },
  'calls the head that moved last the front': {
    afterMove({ move }) {
      if (!isFront(move)) this.body.reverse();
    },
  },
  'stops after 100 moves': { mostMoves: 100 },
  'crashes with no path': {
    whenStuck() {
      if (this.spam.length > 0) throw new Error('no path');
    },
  },
  'goes up with no path': {
    whenStuck() {
      return this.spam.length > 0 ? 'U' : undefined;
    },
  },
  'wanders for ever with no path': {
    whenStuck() {
      return this.spam.length > 0 ? this.legalMoves(this.body)[0] : undefined;
    },
  },
  'makes one more move after the last meal': {
    whenStuck() {
      if (this.spam.length > 0 || this.isDone) return undefined;
      this.isDone = true;
      return this.legalMoves(this.body)[0];
    },
  },
};

/** Repositions by breadth-first search over the shapes of the body. */
const REPOSITIONING = {
  deepest: Infinity,
  shapeOf: (body) => body.join(),
  takeShape: (frontier) => frontier.shift(),
  shifted(body, move) {
    return this.moved(body, move, false);
  },
  movesFrom(body) {
    return this.legalMoves(body);
  },
  isFreed(body) {
    return this.search(body);
  },
  isSpamInRoom() {
    return { __proto__: this, isCovered: () => false }.search(this.body);
  },
  whenHopeless: () => undefined,
  reposition() {
    const seen = new Set([this.shapeOf(this.body)]);
    const frontier = [{ body: this.body, moves: '' }];
    while (frontier.length > 0) {
      if (seen.size > 5000) throw new Error('this search would take too long');
      const { body, moves } = this.takeShape(frontier);
      for (const move of moves.length < this.deepest ? this.movesFrom(body, moves) : []) {
        const next = this.shifted(body, move);
        if (seen.size === seen.add(this.shapeOf(next)).size) continue;
        if (this.isFreed(next, moves + move)) return moves + move;
        frontier.push({ body: next, moves: moves + move });
      }
    }
  },
  whenStuck() {
    if (this.spam.length === 0) return undefined;
    if (!this.isSpamInRoom()) return this.whenHopeless('walls');
    return this.reposition() ?? this.whenHopeless('body');
  },
};

const repositioning = (answers) =>
  Object.fromEntries(
    Object.entries(answers).map(([name, changes]) => [name, { ...REPOSITIONING, ...changes }]),
  );
const movingOnly = (headsOf) => ({
  movesFrom(body, moves) {
    return this.legalMoves(body, headsOf(this, moves));
  },
});
const freeingOnly = (headsOf) => ({
  isFreed(body, moves) {
    return this.search(body, headsOf(this, moves));
  },
});
const lastHead = (self, moves) => {
  if (!moves) return self.heads;
  return isFront(moves.at(-1)) ? self.fronts() : self.backs();
};
const wanderingBehind = (obstacle) => ({
  whenHopeless(cause) {
    if (cause !== obstacle || this.hasWandered) return undefined;
    this.hasWandered = true;
    return this.legalMoves(this.body)[0];
  },
});

export const RIGHT_EXTRA = repositioning({
  'a search after every move': {},
  'a whole repositioning at once': {
    choose() {
      return this.path()?.[0] ?? this.whenStuck();
    },
  },
});

export const EXTRA_MISTAKES = repositioning({
  'looks three moves ahead': { deepest: 3 },
  'looks six moves ahead': { deepest: 6 },
  'repositions with only the front head': movingOnly((self) => self.fronts()),
  'repositions with only the back head': movingOnly((self) => self.backs()),
  'never changes head within a repositioning': movingOnly(lastHead),
  'looks for a path from only the front head': freeingOnly((self) => self.fronts()),
  'looks for a path from only the back head': freeingOnly((self) => self.backs()),
  'looks for a path from only the head that moved': freeingOnly(lastHead),
  'repositions depth-first': { takeShape: (frontier) => frontier.pop() },
  'knows a shape by its front head': { shapeOf: (body) => body[0] },
  'knows a shape by its two heads': { shapeOf: (body) => `${body[0]} ${body.at(-1)}` },
  'knows a shape by its squares, in any order': { shapeOf: (body) => body.toSorted().join() },
  "repositions through the other head's square": {
    movesFrom(body) {
      return [...this.heads.join('')].filter((move) => {
        const next = this.step(this.headOf(move, body), move);
        return this.isOpen(next) && !body.slice(1, -1).includes(next);
      });
    },
  },
  'counts the moves to the meal, not to a path': {
    isFreed(body) {
      return this.isSpam(body[0]) || this.isSpam(body.at(-1));
    },
  },
  'frees no square while it plans': {
    shifted(body, move) {
      return this.moved(body, move, true);
    },
  },
  'repositions only once': {
    choose() {
      const move = this.path()?.[0];
      if (move || this.hasRepositioned) return move;
      this.hasRepositioned = true;
      return this.whenStuck();
    },
  },
  'takes any legal move': {
    reposition() {
      return this.legalMoves(this.body)[0];
    },
  },
  'moves on when walls shut off the spam': wanderingBehind('walls'),
  'moves on when it is stuck for good': wanderingBehind('body'),
});
