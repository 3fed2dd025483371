import { expect, it } from 'vitest';
import { PaddedGrid } from '../../src/board/padded-grid.js';
import { SPAM } from '../../src/board/square.js';
import { Search, WALLS_ONLY } from '../../src/pathfinding/grid-bfs.js';

it('stays right after so many searches that its marks start over', () => {
  const grid = new PaddedGrid(4, 1);
  grid.set(grid.indexOf(3, 0), SPAM);
  const search = new Search(grid);
  const start = grid.indexOf(0, 0);
  for (let round = 0; round < 80; round++) {
    // Starting deep stands in for a long search.
    search.begin(WALLS_ONLY, [start]).resumeFrom(start, 2 ** 24);
    expect(search.spreadToSpam()).toBe(grid.indexOf(3, 0));
  }
});
