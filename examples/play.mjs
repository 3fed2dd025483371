// Plays a level in the terminal. Run `npm start -- --help` for the samples and flags.
import { DescError } from 'desc-sim';
import { animate } from './terminal/animate.mjs';
import { HELP, readCommand, UsageError } from './terminal/command.mjs';
import { chooseDrawing, summary } from './terminal/drawing.mjs';
import { showProgress } from './terminal/progress.mjs';

const { stdout } = process;
// A reader such as `head` may leave early.
stdout.on('error', () => process.exit());

async function play({ world, speed }) {
  const draw = stdout.isTTY && chooseDrawing(world.grid, stdout);
  if (draw) {
    await animate(world, speed);
    console.log(draw(world));
  } else if (stdout.isTTY) {
    showProgress(world);
  } else {
    world.run();
    console.log(world);
  }
  console.log(summary(world));
}

try {
  const command = readCommand(process.argv.slice(2));
  if (command.help) console.log(HELP);
  else await play(command);
} catch (error) {
  if (!(error instanceof DescError || error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
