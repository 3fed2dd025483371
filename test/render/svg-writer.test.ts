import { expect, it } from 'vitest';
import { PaddedGrid } from '../../src/board/padded-grid.js';
import { SvgWriter } from '../../src/render/svg-writer.js';
import { expectRefusal } from '../support/helpers.js';

const writer = (title) => new SvgWriter(new PaddedGrid(1, 1), { title });

it('keeps a long title whole, with the pairs that make up an emoji', () => {
  const title = `a${'🐍'.repeat(5000)}`;
  expect(writer(title).finish()).toContain(`<title>${title}</title>`);
});

it.each([
  ['café', 350],
  ['迷路', 175],
])('with the title %s, refuses more than %i million characters', (title, millions) => {
  const svg = writer(title);
  const million = '.'.repeat(1_000_000);
  for (let count = 1; count < millions; count++) svg.add(million);
  expectRefusal(() => svg.add(million), 'too-large', /characters/);
});
