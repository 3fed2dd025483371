import { DescWorld, formatLevel, SAMPLE_LEVELS } from 'desc-sim';
import { expect, it } from 'vitest';
import { movesOf } from '../support/helpers.js';

it('has samples in native text, of which each shows what its name says', () => {
  const endings = Object.entries(SAMPLE_LEVELS).map(([name, text]) => {
    expect(formatLevel(text)).toBe(text);
    return [
      name,
      ['greedy', 'reposition', 'planner']
        .map((policy) => new DescWorld(text, { policy }).run().status)
        .join(),
    ];
  });
  expect(Object.fromEntries(endings)).toEqual({
    field: 'cleared,cleared,cleared',
    rooms: 'cleared,cleared,cleared',
    maze: 'cleared,cleared,cleared',
    deadEnd: 'cleared,cleared,cleared',
    greedyTrap: 'stuck,cleared,cleared',
    crowded: 'stuck,stuck,cleared',
    walledOff: 'stuck,stuck,stuck',
  });
  expect(new Set(movesOf(new DescWorld(SAMPLE_LEVELS.deadEnd)).map(({ head }) => head)).size).toBe(
    2,
  );
});
