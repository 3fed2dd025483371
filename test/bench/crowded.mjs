import { randomLevel } from 'desc-sim';
import { seeds } from './measure.mjs';

/** Nothing was tuned on seeds this high. */
const FIRST_SEED = 1_000_000;

/** Width, height, walls, spam, and the most levels that there is time for. */
const KINDS = [
  [50, 30, 0.1, 600],
  [50, 30, 0.2, 450],
  [50, 30, 0.1, 1000],
  [50, 30, 0.25, 1000, 5],
  [50, 30, 0.3, 300],
  [64, 64, 0.1, 1200],
  [100, 100, 0.1, 2000],
  [256, 256, 0.1, 6500, 10],
  [512, 512, 0.2, 13_000, 3],
  [31, 31, 'maze', 190],
];

/** Levels on which plain play traps itself, `count` of each kind. */
export const crowdedSets = (count) =>
  KINDS.map(([width, height, walls, spam, most = count]) => ({
    name: [
      `${width}×${height}`,
      walls === 'maze' ? 'a maze' : `${100 * walls}% walls`,
      `${spam.toLocaleString('en')} spam`,
    ].join(', '),
    levels: seeds(Math.min(count, most), FIRST_SEED).map((seed) =>
      randomLevel({ width, height, walls, spam, seed }),
    ),
  }));
