import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { runFairly } from '../../examples/grading/take-turns.mjs';

it('runs students side by side, but each second try alone', async () => {
  const running = new Set();
  const crowds = { first: [], second: [] };
  const student = async (wait) => {
    for (const timedOut of [false, true, true, false]) {
      const tries = ['first', 'second'];
      await runFairly(async () => {
        const attempt = tries.shift();
        running.add(wait);
        crowds[attempt].push(running.size);
        await setTimeout(wait);
        crowds[attempt].push(running.size);
        running.delete(wait);
        return { timedOut };
      });
    }
  };
  await Promise.all([1, 2, 5].map(student));
  expect(Math.max(...crowds.first)).toBe(3);
  expect(crowds.second).toEqual(Array(12).fill(1));
});
