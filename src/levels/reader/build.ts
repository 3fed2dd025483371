import type { IndexedLevel } from '../../board/indexed-level.js';
import { emptyGrid } from '../../board/padded-grid.js';
import { SPAM, WALL } from '../../board/square.js';
import type { Alphabet } from './alphabet.js';
import type { Cells, Frame } from './cells.js';
import type { Dialect } from './dialects.js';
import { Markers } from './markers.js';
import { quote, UNDECODABLE } from './source.js';

/** Turns the framed cells into squares and markers. */
export function buildLevel(
  cells: Cells,
  frame: Frame,
  dialect: Dialect,
  alphabet: Alphabet,
): IndexedLevel {
  const { left, top, width, height } = frame;
  const grid = emptyGrid(width, height);
  const meanings = alphabet.meanings(dialect);
  const markers = new Markers(grid, cells, frame);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const symbol = cells.symbolAt(left + x, top + y);
      const meaning = meanings.get(symbol);
      if (meaning === 'empty') continue;
      if (meaning === undefined) throw unknownCharacter(cells, left + x, top + y, dialect);
      const square = grid.indexOf(x, y);
      if (meaning === 'wall') grid.set(square, WALL);
      else if (meaning === 'spam') grid.set(square, SPAM);
      else markers.add(meaning, square, symbol);
    }
  }
  return { grid, ...markers.resolve() };
}

function unknownCharacter(cells: Cells, x: number, y: number, dialect: Dialect): Error {
  const symbol = cells.symbolAt(x, y);
  if (symbol === UNDECODABLE) {
    return cells.refusalAt(
      x,
      y,
      'found bytes that are not UTF-8 or marked UTF-16',
      'Save the file as UTF-8',
    );
  }
  const fault = `found ${quote(symbol)}, which means nothing in ${dialect.name}`;
  const mend = 'Replace it, or say what it means with the legend option';
  return cells.refusalAt(x, y, fault, mend + cells.titleHint(y));
}
