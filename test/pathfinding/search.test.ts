import { expect, it } from 'vitest';
import { SPAM } from '../../src/board/square.js';
import { Terrain } from '../../src/board/terrain.js';
import { Search, WALLS_ONLY } from '../../src/pathfinding/search.js';

it('stays right after so many searches that its marks start over', () => {
  const terrain = new Terrain(4, 1);
  terrain.set(terrain.indexOf(3, 0), SPAM);
  const search = new Search(terrain);
  const start = terrain.indexOf(0, 0);
  for (let round = 0; round < 80; round++) {
    // Starting deep stands in for a long search.
    search.begin(WALLS_ONLY, [start]).resumeFrom(start, 2 ** 24);
    expect(search.spreadToSpam()).toBe(terrain.indexOf(3, 0));
  }
});
