// A policy is a function from the world to a move. This one is greedy, but looks before it leaps.
import { bestMoves, DescWorld, distanceMap, randomLevel, Square } from 'desc-sim';

const LOOK_AHEAD = 4;

/** The spam eaten so far, plus the spam that still has a direct path. */
function spamInReach({ grid, desc, eaten }) {
  const distances = distanceMap(grid, [desc.front, desc.back], { blocked: desc });
  const isReachable = ({ x, y }) => distances[y * grid.width + x] > 0;
  return eaten + grid.pointsOf(Square.Spam).filter(isReachable).length;
}

function careful(world) {
  // One copy serves the whole search: each move is made on it, and then taken back.
  const copy = world.clone({ history: true });
  // Different orders of moves often lead to one position, which is scored only once.
  const scores = new Map();

  /** The most spam that can be kept in reach by this move and the greedy moves after it. */
  function scoreOf(move, depth) {
    copy.move(move);
    const key = `${copy.hash()} ${depth}`;
    if (!scores.has(key)) {
      const replies = depth < LOOK_AHEAD ? bestMoves(copy.grid, copy.desc) : [];
      const outcomes = replies.map((reply) => scoreOf(reply, depth + 1));
      scores.set(key, outcomes.length > 0 ? Math.max(...outcomes) : spamInReach(copy));
    }
    copy.undo();
    return scores.get(key);
  }

  return bestMoves(world.grid, world.desc).sort((a, b) => scoreOf(b, 1) - scoreOf(a, 1))[0];
}

for (const [name, policy] of Object.entries({ greedy: 'greedy', careful })) {
  let eaten = 0;
  for (let seed = 0; seed < 20; seed++) {
    const level = randomLevel({ width: 10, height: 10, walls: 0.1, spam: 45, seed });
    eaten += new DescWorld(level, { policy }).run().eaten;
  }
  console.log(`${name} eats ${(eaten / 20).toFixed(1)} of 45 on average`);
}
