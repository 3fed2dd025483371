// Runs a student's process under a time limit, and leaves nothing of it running.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, rmSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants as system } from 'node:os';
import { join } from 'node:path';

const TICKS_A_SECOND = 20;
const MOST_ERROR_CHARACTERS = 200_000;
// Windows has neither process groups nor /dev/stdout.
const IS_UNIX = process.platform !== 'win32';

const running = new Set();

/** SIGKILL cannot be ignored. A negative id means the process and all those that it started. */
function kill(child) {
  if (!running.delete(child)) return;
  try {
    process.kill(IS_UNIX ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

// Control-C does not reach a process in another group, so we must end those ourselves.
process.prependListener('exit', () => running.forEach(kill));
for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM']) {
  process.on(signal, () => process.exit(128 + system.signals[signal]));
}

/**
 * Starts a process on a real file and two named pipes, since it could not open Node's own pipes
 * again as /dev/stdin or /dev/stdout.
 */
function start({ command: [program, ...args], cwd, temporary, input = '' }) {
  const paths = ['in', 'out', 'err'].map((name) => join(temporary, name));
  const pipes = IS_UNIX ? paths.slice(1) : [];
  for (const path of paths) rmSync(path, { force: true });
  writeFileSync(paths[0], input);
  if (IS_UNIX) execFileSync('mkfifo', pipes);
  const ours = pipes.map((path) => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  const theirs = [openSync(paths[0], 'r'), ...pipes.map((path) => openSync(path, 'w'))];
  // Python would hold its moves back in a buffer, and lose them if it ran out of time. With a fixed
  // hash seed, it takes a set in the same order on every run.
  const env = { ...process.env, PYTHONUNBUFFERED: '1', PYTHONHASHSEED: '0', PWD: cwd };
  try {
    const child = spawn(program, args, { stdio: theirs, cwd, env, detached: IS_UNIX });
    const streams = ours.map((fd) => new Socket({ fd, writable: false }));
    return { child, streams: IS_UNIX ? streams : [child.stdout, child.stderr] };
  } finally {
    for (const fd of theirs) closeSync(fd);
  }
}

/**
 * Runs `job.command`, an array of words, for at most `job.limit` seconds. `hear` gets each piece of
 * its output, and returns true to end the process.
 *
 * It resolves to how the process ended, and rejects only if the process could not start.
 */
export async function runProcess(job, hear = () => false) {
  const { child, streams } = start(job);
  const closeStreams = () => {
    for (const stream of streams) stream?.destroy();
  };
  if (child.pid === undefined) {
    closeStreams();
    throw (await once(child, 'error'))[0];
  }
  running.add(child);
  child.on('exit', () => kill(child));

  let errors = '';
  streams[1].setEncoding('utf8').on('data', (text) => {
    errors = (errors + text).slice(-MOST_ERROR_CHARACTERS);
  });
  streams[0].setEncoding('utf8').on('data', (text) => {
    if (!hear(text)) return;
    kill(child);
    closeStreams();
  });

  // The clock counts ticks, and cannot tick while we think. So the student pays only for its own time.
  let timedOut = false;
  let ticks = 0;
  let ticksSinceKill = 0;
  const clock = setInterval(() => {
    if (!running.has(child)) {
      // A process that left the group may hold the pipes open, so do not wait for it.
      if (++ticksSinceKill > TICKS_A_SECOND / 2) closeStreams();
    } else if (++ticks >= job.limit * TICKS_A_SECOND) {
      timedOut = true;
      kill(child);
    }
  }, 1000 / TICKS_A_SECOND);

  const closed = streams.map((stream) => once(stream, 'close'));
  const [[status, signal]] = await Promise.all([once(child, 'exit'), ...closed]);
  clearInterval(clock);
  return { status, signal, errors, timedOut, limit: job.limit };
}
