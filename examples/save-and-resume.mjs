// A snapshot is plain JSON, and the game that it opens goes on exactly as the original does.
import { DescWorld, Grid } from 'desc-sim';

const world = new DescWorld(new Grid(12, 6), { policy: 'planner', respawn: true, seed: 7 });
world.run({ maxSteps: 100 });
const saved = JSON.stringify(world.snapshot());
console.log(`Saved after ${world.steps} steps, in ${saved.length} characters:\n${world}\n`);

const resumed = DescWorld.fromSnapshot(JSON.parse(saved));
console.log('Original:', world.run());
console.log('Resumed: ', resumed.run());
console.log('The same board:', `${world}` === `${resumed}`);
