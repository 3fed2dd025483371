import { summary } from './drawing.mjs';

/** Plays at full speed, with one line that says how far it has come. */
export function showProgress(world) {
  const { stdout } = process;
  while (world.status === 'running') {
    stdout.write(`\r${summary(world).slice(0, (stdout.columns || 80) - 1)}\x1b[K`);
    const until = performance.now() + 100;
    while (performance.now() < until && world.step());
  }
  stdout.write('\r\x1b[K');
}
