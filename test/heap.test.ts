import { expect, it } from 'vitest';
import { runInHeap } from './support/helpers.js';

/** Defines `winding(rows)`: the text of a body that covers this many rows of 4096 squares. */
const SET_UP = `
  import { DescWorld, Grid, renderSvg } from 'desc-sim';
  const winding = (rows) =>
    Array.from({ length: rows }, (_, y) => {
      const turn = y === rows - 1 ? '@' : 'v';
      return y % 2 ? turn + '<'.repeat(4095) : '>'.repeat(4095) + turn;
    }).join('\\n');`;

it('starts and saves the longest body in a gigabyte, and refuses a longer one', () => {
  const script = `${SET_UP}
    try {
      new DescWorld(winding(4096));
    } catch (error) {
      console.log(error.code);
    }
    console.log(new DescWorld(winding(2441)).snapshot().body.length);`;
  expect(runInHeap(1024, script)).toBe(`too-large\n${2441 * 4096 - 1}`);
});

it('draws the largest grid, full of spam, in a gigabyte', () => {
  const script = `${SET_UP}
    const svg = renderSvg(Grid.fromBytes(4096, 4096, new Uint8Array(2 ** 24).fill(2)));
    console.log(svg.trimEnd().slice(-6));`;
  expect(runInHeap(1024, script)).toBe('</svg>');
});
