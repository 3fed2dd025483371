// Makes a set of homework levels: node examples/homework.mjs [first seed]
// Each can be cleared, has a proved par, and rewards thought: the default policy misses par.
import { DescWorld, formatLevel, formatMoves, randomLevel, solveLevel } from 'desc-sim';
import { readArguments } from './common/arguments.mjs';
import { fail } from './common/files.mjs';

const SPAM_COUNTS = [3, 4, 6, 8, 10];
let seed = Number(readArguments('first seed')[0] ?? 0);
if (!Number.isSafeInteger(seed)) fail('The first seed must be a whole number.');

function nextLevel(spam) {
  for (;;) {
    const level = randomLevel({ width: 8, height: 6, walls: 0.2, spam, seed: seed++ });
    const solution = solveLevel(level);
    if (solution.outcome !== 'found' || solution.moves.length > solution.lowerBound) continue;
    const { status, steps } = new DescWorld(level).run();
    if (status !== 'cleared' || steps > solution.lowerBound) return { level, solution };
  }
}

const homework = SPAM_COUNTS.map(nextLevel);
for (const [at, { level, solution }] of homework.entries()) {
  console.log(`Level ${at + 1}, par ${solution.lowerBound}\n${formatLevel(level)}\n`);
}
console.log('Answers (URDL moves the front head, and urdl the back)');
for (const [at, { solution }] of homework.entries()) {
  console.log(`${at + 1}. ${formatMoves(solution.moves)}`);
}
