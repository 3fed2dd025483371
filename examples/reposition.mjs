// Greedy play walls the DESC off. Iterative deepening finds the fewest moves that free it.
import { DescWorld, findReposition, findSpamPath, SAMPLE_LEVELS } from 'desc-sim';

const world = new DescWorld(SAMPLE_LEVELS.greedyTrap, { policy: 'greedy' });
world.run();
console.log(`Stuck after ${world.steps} steps:\n${world}\n`);

const { moves, visited } = findReposition(world.grid, world.desc);
console.log(`The plan, found in ${visited} positions:`);
console.log(moves.map(({ head, direction }) => `${head} ${direction}`).join(', '));

for (const move of moves) world.move(move);
const { length } = findSpamPath(world.grid, world.desc);
console.log(`\nFreed, with spam ${length} away:\n${world}`);
