/** Knows the files that people take for levels, so that a refusal can say what they are. */
import { CELL_WALLS_HINT, parseError, quote } from '../messages.js';

/** How Netpbm, PNG, JPEG, GIF, BMP, WebP, TIFF, SVG, XPM and XBM files begin: `P1 4 2`, `GIF89a`. */
const PICTURE =
  /^(?:P[1-7]\s+(?:#[^\n]*\n\s*)*(?:[1-9]\d*\s+[1-9]|WIDTH)|.PNG\n|[\ufffdÿ].{2,5}(?:JFIF|Exif)|GIF8[79]a|BM.{0,4}\0|RIFF.{1,4}WEBP|II\*\0|MM\0\*|(?:<[?!][^>]*>\s*)*<svg\b|\/\* XPM|#define \w+_width)/s;
/** `<?xml version="1.0"?>` */
const MARKUP = /^\s*<(?:\?xml|!doctype|html)/i;
/** A line for each cell, with its open sides: `"(1, 1)",1,0,0,1` or `(0,0): ['D','R']`. */
const LIST_OF_CELLS = /^ *"?(\(\d+, ?\d+\))"?(?:(?:[,;][01]){4}$|: ?\[)/m;

export function refuseOtherFiles(text: string): void {
  const opening = text.slice(0, 1000);
  const hint = 'Save its grid as rows of 0 and 1, or use the options lines and separator';
  if (PICTURE.test(opening)) throw parseError(text, 0, 'this file is a picture', hint);
  if (MARKUP.test(text)) throw parseError(text, 0, 'this file is XML or HTML', hint);
  const cell = LIST_OF_CELLS.exec(opening);
  if (cell && !/[#█]{3}/.test(opening)) {
    const reason = `found ${quote(cell[1])}, so this is not a grid but a list of cells`;
    throw parseError(text, cell.index, reason, CELL_WALLS_HINT);
  }
  // UTF-16 with no byte-order mark has a NUL beside each character, and a .xlsx file has many.
  const nul = text.indexOf('\0');
  const reason = 'this is not plain text: it has a NUL byte';
  if (nul >= 0) throw parseError(text, nul, reason, 'Save it as UTF-8 text');
}
