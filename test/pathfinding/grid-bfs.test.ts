import { expect, it } from 'vitest';
import { checkLevel } from '../../src/levels/check-level.js';
import { GridBfs, WALLS_ONLY } from '../../src/pathfinding/grid-bfs.js';
import { Scratch } from '../../src/pathfinding/scratch.js';
import { picture } from '../support/helpers.js';

it('reaches the squares one layer at a time', () => {
  const { grid, start } = checkLevel(`
    S...
    .#..
    .###
  `);
  const scratch = new Scratch(grid);
  const bfs = new GridBfs(scratch, [start], WALLS_ONLY);
  const layerSizes = [];
  do layerSizes.push(bfs.frontierSize);
  while (bfs.nextLayer());

  const depths = [0, 1, 2].map((y) =>
    [0, 1, 2, 3]
      .map((x) => scratch.depthOf(grid.indexOf(x, y)))
      .join('')
      .replaceAll('-1', '#'),
  );
  expect(depths.join('\n')).toBe(
    picture(`
      0123
      1#34
      2###
    `),
  );
  expect([layerSizes, bfs.expanded]).toEqual([[1, 2, 2, 2, 1], 8]);
});

it('stays right after so many searches that its marks start over', () => {
  const { grid, start } = checkLevel('S..$');
  const scratch = new Scratch(grid);
  for (let round = 0; round < 80; round++) {
    const bfs = new GridBfs(scratch, [], WALLS_ONLY, [start]);
    // Starting deep stands in for a long search.
    bfs.resumeFrom(start, 2 ** 24);
    expect(bfs.searchForSpam()).toBe(grid.indexOf(3, 0));
  }
});
