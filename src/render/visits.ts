import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { checkArray, checkObject, checkWholeNumber, optional } from '../support/checks.js';
import { tooLarge } from './svg-writer.js';

/** The squares that visits may name in all, visited and added. A default budget stays under it. */
const MAX_SQUARES_NAMED = 4_194_304;
const MAX_DEPTH = 2 ** 31 - 1;

/** A Visit that has been checked, with indexes for points. */
export interface IndexedVisit {
  readonly square: SquareIndex;
  readonly depth: number;
  readonly added: readonly SquareIndex[];
  /** Whether a round of iterative deepening begins here, and so wipes out the one before. */
  readonly beginsRound: boolean;
}

/** Checks a caller's visits as it goes, so that they are never all in memory twice. */
export function* readVisits(grid: PaddedGrid, visits: readonly unknown[]): Iterable<IndexedVisit> {
  let named = 0;
  let lastLimit: number | undefined;
  for (const item of visits) {
    const visit = checkObject(item, 'a visit');
    const added = checkArray(visit.added, "a visit's added");
    named += 1 + added.length;
    if (named > MAX_SQUARES_NAMED) throw tooLarge(MAX_SQUARES_NAMED, 'visited and added squares');
    const limit = optional(visit.limit, "a visit's limit", checkWholeNumber);
    yield {
      square: grid.locate(visit.state, "a visit's state"),
      depth: Math.min(checkWholeNumber(visit.depth, "a visit's depth"), MAX_DEPTH),
      added: grid.locateAll(added, 'an added state'),
      beginsRound: limit !== lastLimit,
    };
    lastLimit = limit;
  }
}

/** How far a search has got, square by square in reading order. */
export interface Progress {
  /** The depth of each square's latest visit, or -1. */
  readonly depths: Int32Array;
  /** 1 where a square has been added and not visited since. */
  readonly frontier: Uint8Array;
}

/** Where the visits leave a search. Of iterative deepening, only the last round counts. */
export function progressAfter(grid: PaddedGrid, visits: readonly unknown[]): Progress {
  const depths = new Int32Array(grid.area).fill(-1);
  const frontier = new Uint8Array(grid.area);
  // Wiping only what a round touched keeps many short rounds cheap on a large grid.
  const touched: number[] = [];
  for (const { square, depth, added, beginsRound } of readVisits(grid, visits)) {
    for (const at of beginsRound ? touched.splice(0) : []) {
      depths[at] = -1;
      frontier[at] = 0;
    }
    const at = grid.rowMajor(square);
    depths[at] = depth;
    frontier[at] = 0;
    touched.push(at);
    for (const next of added) {
      frontier[grid.rowMajor(next)] = 1;
      touched.push(grid.rowMajor(next));
    }
  }
  return { depths, frontier };
}
