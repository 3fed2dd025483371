// Draws real games for the README and the manual: node examples/pictures.mjs [folder]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DescWorld, Grid, randomLevel, renderSvg } from 'desc-sim';

const [folder = '.'] = process.argv.slice(2);

/** Plays to the first long way after `meals`, and draws the board with that way. */
function draw(name, world, meals, title) {
  while (world.eaten < meals || world.plan().moves.length < 10) world.step();
  const { moves, squares } = world.plan();
  const path = [world.desc[moves[0].head], ...squares];
  writeFileSync(join(folder, name), renderSvg(world, { path, title, squareSize: 20 }));
  console.log(`Wrote ${join(folder, name)}.`);
}

const level = randomLevel({ width: 40, height: 11, walls: 0.16, spam: 48, seed: 4 });
draw('run.svg', new DescWorld(level), 28, 'A DESC and its path to the nearest spam');

const endless = new DescWorld(new Grid(24, 14), { policy: 'planner', respawn: true });
draw('lanes.svg', endless, 170, 'The planner, halfway to filling a board');
