import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DescWorld, distanceMap, Observed, parseLevel, SAMPLE_LEVELS } from 'desc-sim';

export class UsageError extends Error {}

export const HELP = `Usage: npm start -- [sample or file] [flags]

Samples: ${Object.keys(SAMPLE_LEVELS).join(', ')}

  --policy NAME  greedy, reposition (the default) or planner
  --respawn      New spam appears after each meal
  --spam N       Scatter N spam in the DESC's room, for maps that have none
  --seed N       Fixes where spam goes (default 0)
  --speed N      Steps a second (default 15)
  --help         Show this

Keys: arrows nudge, space pauses, q quits.`;

const FLAGS = {
  policy: { type: 'string' },
  respawn: { type: 'boolean' },
  spam: { type: 'string', default: '0' },
  seed: { type: 'string', default: '0' },
  speed: { type: 'string', default: '15' },
  help: { type: 'boolean', short: 'h' },
};

/** Turns the command line into a world to play. */
export function readCommand(args) {
  const { values, positionals } = parseFlags(args);
  if (values.help) return { help: true };
  if (positionals.length > 1) throw new UsageError(`Give one level, not ${positionals.length}.`);
  const seed = wholeNumber(values, 'seed', -Infinity);
  const speed = wholeNumber(values, 'speed', 1);
  const board = loadBoard(positionals[0] ?? 'greedyTrap');
  scatterSpam(board, wholeNumber(values, 'spam', 0), seed);
  return {
    world: new DescWorld(board, { policy: values.policy, respawn: values.respawn, seed }),
    speed,
  };
}

function parseFlags(args) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${error.message.split(/\.\s/)[0]}. See --help.`);
  }
}

function wholeNumber(values, flag, least) {
  const number = /^-?\d+$/.test(values[flag]) ? Number(values[flag]) : Number.NaN;
  if (Number.isSafeInteger(number) && number >= least) return number;
  const allowed = least === -Infinity ? 'a whole number' : `a whole number, ${least} or more`;
  throw new UsageError(`--${flag} must be ${allowed}, but is "${values[flag]}".`);
}

function loadBoard(name) {
  if (Object.hasOwn(SAMPLE_LEVELS, name)) return new DescWorld(SAMPLE_LEVELS[name]);
  // npm runs scripts in the package's folder, and leaves the user's in INIT_CWD.
  const folder = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : '.';
  try {
    return new DescWorld(parseLevel(readFileSync(resolve(folder, name))));
  } catch (error) {
    const reason = error.code === 'ENOENT' ? 'no such sample or file. See --help.' : error.message;
    throw new UsageError(`${name}: ${reason}`);
  }
}

function scatterSpam(world, count, seed) {
  if (count === 0) return;
  const { width } = world.grid;
  const distances = distanceMap(world.grid, world.desc.front);
  const codes = world.observe();
  const free = Int32Array.from(codes.keys()).filter(
    (at) => codes[at] === Observed.Empty && distances[at] > 0,
  );
  if (count > free.length) {
    throw new UsageError(
      `--spam ${count} is more than the ${free.length} free squares in the DESC's room.`,
    );
  }
  let state = seed | 0;
  for (let left = free.length; left > free.length - count; left--) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const pick = Math.floor(((state >>> 0) / 2 ** 32) * left);
    world.addSpam({ x: free[pick] % width, y: Math.floor(free[pick] / width) });
    free[pick] = free[left - 1];
  }
}
