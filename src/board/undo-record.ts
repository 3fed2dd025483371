import type { Head, MoveIndex } from './move.js';
import type { SquareIndex } from './padded-grid.js';

/**
 * All that it takes to undo a move. Searches keep millions, so it is one number and not an object:
 *
 *     vacated × 16  +  8 if the back head was dominant  +  move
 *
 * Say the front head goes right (move 1) and uncovers square 5, and the back head was dominant
 * before. The record is 5 × 16 + 8 + 1 = 89.
 */
export type UndoRecord = number;

/** A meal uncovers no square. Square 0 can stand for "none", because it is in the border. */
export const NOTHING_VACATED = 0;

export function undoRecord(move: MoveIndex, vacated: SquareIndex, dominant: Head): UndoRecord {
  return vacated * 16 + (dominant === 'back' ? 8 : 0) + move;
}

export function moveOf(record: UndoRecord): MoveIndex {
  return record & 7;
}

export function dominantBefore(record: UndoRecord): Head {
  return record & 8 ? 'back' : 'front';
}

export function vacatedBy(record: UndoRecord): SquareIndex {
  return record >> 4;
}

export function wasMeal(record: UndoRecord): boolean {
  return vacatedBy(record) === NOTHING_VACATED;
}
