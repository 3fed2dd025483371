// A policy is a function from the world to a move. This one is greedy, but looks before it leaps.
import { bestMoves, DescWorld, distanceMap, randomLevel, Square } from 'desc-sim';

/** How much spam would still have a direct path after the move, or be eaten by it. */
function spamInReach(world, move) {
  const copy = new DescWorld(world);
  copy.move(move);
  const { grid, desc } = copy;
  const distances = distanceMap(grid, [desc.front, desc.back], { blocked: desc });
  const reachable = grid
    .pointsOf(Square.Spam)
    .filter(({ x, y }) => distances[y * grid.width + x] > 0);
  return copy.eaten + reachable.length;
}

function careful(world) {
  const moves = bestMoves(world.grid, world.desc);
  return moves.sort((a, b) => spamInReach(world, b) - spamInReach(world, a))[0];
}

for (const [name, policy] of Object.entries({ greedy: 'greedy', careful })) {
  let eaten = 0;
  for (let seed = 0; seed < 50; seed++) {
    const level = randomLevel({ width: 10, height: 10, walls: 0.1, spam: 45, seed });
    eaten += new DescWorld(level, { policy }).run().eaten;
  }
  console.log(`${name} eats ${(eaten / 50).toFixed(1)} of 45 on average`);
}
