// Runs a student's process under a time limit, and leaves nothing of it running.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';

const TICKS_A_SECOND = 20;
const MOST_ERROR_CHARACTERS = 200_000;
// Windows has no process groups, so there a student's own child processes are not ended.
const HAS_GROUPS = process.platform !== 'win32';

const running = new Set();
let isWatching = false;

/** SIGKILL cannot be ignored. A negative id means the process and all those that it started. */
function kill(child) {
  if (!running.delete(child)) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

/** Control-C does not reach a process in another group, so we must end those ourselves. */
function killAllWhenWeEnd() {
  isWatching = true;
  process.on('exit', () => running.forEach(kill));
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM']) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * Runs `command`, an array of words, on `input`, for at most `limit` seconds. `hear` gets each piece of
 * text that the process writes to the file descriptor `channel`, and returns true to end the process.
 *
 * It resolves to how the process ended, and rejects only if the process could not start.
 */
export function runProcess({ command, channel, input, limit }, hear) {
  if (!isWatching) killAllWhenWeEnd();
  const stdio = ['pipe', 'ignore', 'pipe'];
  stdio[channel] = 'pipe';
  // Python would hold its moves back in a buffer, and lose them if it ran out of time.
  const env = { ...process.env, PYTHONUNBUFFERED: '1' };
  const child = spawn(command[0], command.slice(1), { stdio, env, detached: HAS_GROUPS });
  if (child.pid === undefined) return new Promise((_, reject) => child.on('error', reject));
  running.add(child);

  let errors = '';
  let timedOut = false;
  const closePipes = () => {
    for (const pipe of child.stdio) pipe?.destroy();
  };

  // A process need not read its input.
  child.stdin.on('error', () => {}).end(input);
  child.stderr.setEncoding('utf8').on('data', (text) => {
    errors = (errors + text).slice(-MOST_ERROR_CHARACTERS);
  });
  child.stdio[channel].setEncoding('utf8').on('data', (text) => {
    if (!hear(text)) return;
    kill(child);
    closePipes();
  });
  child.on('exit', () => kill(child));

  // The clock counts ticks, and cannot tick while we think. So the student pays only for its own time.
  let ticks = 0;
  let ticksSinceKill = 0;
  const clock = setInterval(() => {
    if (!running.has(child)) {
      // A process that left the group may hold the pipes open, so do not wait for it.
      if (++ticksSinceKill > TICKS_A_SECOND / 2) closePipes();
    } else if (++ticks >= limit * TICKS_A_SECOND) {
      timedOut = true;
      kill(child);
    }
  }, 1000 / TICKS_A_SECOND);

  return new Promise((resolve) => {
    child.on('close', (status, signal) => {
      clearInterval(clock);
      resolve({ status, signal, errors, timedOut, seconds: ticks / TICKS_A_SECOND });
    });
  });
}
