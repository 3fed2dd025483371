import { MAX_SQUARES } from '../../board/padded-grid.js';
import { DescError } from '../../support/errors.js';
import type { Spelling } from './spelling.js';

const SPACE = 32;
const QUOTE = 34;

export function tooLarge(): DescError {
  const message = `a grid may have at most ${MAX_SQUARES} squares, but this text has more`;
  return new DescError('too-large', message);
}

/** Refuses rows that plainly hold too many cells, before any memory is spent on them. */
export function checkCellCount(rows: string, spelling: Spelling): void {
  if (rows.length <= MAX_SQUARES) return;
  let count = 0;
  if (spelling.kind === 'separated') {
    // A row has a separator for each cell at most; the rest allows for blank rows that are dropped.
    const separator = spelling.separator.charCodeAt(0);
    for (let at = 0; at < rows.length; at++) {
      if (rows.charCodeAt(at) === separator && ++count > MAX_SQUARES * 1.25) throw tooLarge();
    }
    return;
  }
  let wasGap = true;
  for (let at = 0; at < rows.length; at++) {
    const code = rows.charCodeAt(at);
    const isGap = code <= SPACE || code === QUOTE;
    const endsSurrogatePair = code >= 0xdc00 && code <= 0xdfff;
    const beginsCell = !isGap && !endsSurrogatePair && (wasGap || spelling.kind !== 'spaced');
    if (beginsCell && ++count > MAX_SQUARES) throw tooLarge();
    wasGap = isGap;
  }
}
