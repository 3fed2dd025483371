import { constants } from 'node:os';
import { emitKeypressEvents } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIONS } from 'desc-sim';
import { chooseDrawing, summary } from './drawing.mjs';

const { stdin, stdout } = process;
const FRAME_MS = 20;

/** Plays the world on a screen of its own, until it ends or the user quits. */
export async function animate(world, stepsPerSecond) {
  let paused = false;
  let quit = false;
  const restore = takeOverTerminal(({ name, ctrl }) => {
    if (name === 'q' || (ctrl && name === 'c')) quit = true;
    else if (name === 'space') paused = !paused;
    else if (DIRECTIONS.includes(name)) world.nudge(name);
  });
  try {
    let shown = '';
    for (let due = 0; !quit && world.status === 'running'; due %= 1) {
      const frame = frameOf(world, paused);
      if (frame !== shown) stdout.write(frame);
      shown = frame;
      await sleep(FRAME_MS);
      if (!paused) due += (stepsPerSecond * FRAME_MS) / 1000;
      world.run({ maxSteps: Math.floor(due) });
    }
  } finally {
    restore();
  }
}

/** Written over the last frame in one piece, so that nothing flickers. */
function frameOf(world, paused) {
  const board = chooseDrawing(world.grid, stdout)?.(world) ?? 'The window is too small.';
  const keys = `arrows nudge, space ${paused ? 'goes on' : 'pauses'}, q quits`;
  return `\x1b[H${[board, summary(world), keys].join('\n').replaceAll('\n', '\x1b[K\n')}\x1b[J`;
}

/** Returns the function that gives the terminal back. Every other way out calls it too. */
function takeOverTerminal(onKey) {
  const restore = () => {
    process.off('exit', restore);
    if (stdin.isTTY) stdin.setRawMode(false).pause();
    stdout.write('\x1b[?25h\x1b[?1049l');
  };
  process.on('exit', restore);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  stdout.write('\x1b[?1049h\x1b[?25l');
  if (stdin.isTTY) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', (_, key) => onKey(key));
  }
  return restore;
}
