import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import { locateEach } from '../pathfinding/square-list.js';
import { checkArray, checkLimit, checkWholeNumber, isObject, optional } from '../support/checks.js';
import { shadeOf, shadeOfOrder, UNSHADED } from './search-layers.js';
import { tooLarge } from './svg-writer.js';

/**
 * The most squares in a list of visits, counting both visited and added. A search of a grid with
 * the default budget stays under it.
 */
const MAX_SQUARES_NAMED = 4_194_304;
const MAX_DEPTH = 2 ** 31 - 1;

/** A Visit that has been checked, with indexes for points. */
export interface IndexedVisit {
  /** The number of visits before it. */
  readonly step: number;
  readonly square: SquareIndex;
  readonly depth: number | undefined;
  readonly shade: number;
  readonly added: readonly SquareIndex[];
  /** The depth limit, for the caption. A limit of Infinity is no limit, and so is `undefined`. */
  readonly limit: number | undefined;
  /** Whether the search or a round of iterative deepening begins here, on a clean board. */
  readonly beginsRound: boolean;
  /** The visit as it was given. Its scores are checked only if they are to be labels. */
  readonly given: Record<string, unknown>;
}

/** Checks a caller's visits as it goes, so that they are never all in memory twice. */
export function* readVisits(grid: PaddedGrid, visits: readonly unknown[]): Iterable<IndexedVisit> {
  let named = 0;
  let lastLimit: number | undefined;
  for (let step = 0; step < visits.length; step++) {
    const item = visits[step];
    const given = isObject(item) ? item : {};
    // Tell a visit from a bare point. A caller's point may have a `state` too, such as 'closed'.
    const hasState = isObject(given.state) || ('state' in given && !('x' in given));
    const added = optional(given.added, "a visit's added", checkArray) ?? [];
    named += 1 + added.length;
    if (named > MAX_SQUARES_NAMED) throw tooLarge(MAX_SQUARES_NAMED, 'visited and added squares');
    const depth = optional(given.depth, "a visit's depth", checkWholeNumber);
    optional(given.limit, "a visit's limit", checkLimit);
    const limit = given.limit === Infinity ? undefined : (given.limit as number | undefined);
    yield {
      step,
      square: hasState ? grid.locate(given.state, "a visit's state") : grid.locate(item, 'a visit'),
      depth,
      shade:
        depth === undefined ? shadeOfOrder(grid, step) : shadeOf(grid, Math.min(depth, MAX_DEPTH)),
      added: locateEach(grid, added, 'an added state'),
      limit,
      beginsRound: step === 0 || limit !== lastLimit,
      given,
    };
    lastLimit = limit;
  }
}

/** How far a search has got, square by square in reading order. */
export interface Progress {
  /** The shade of each square's latest visit. */
  readonly shades: Uint8Array;
  /** 1 where a square has been added and not visited since. */
  readonly frontier: Uint8Array;
  /** The depth limit of the last round. */
  readonly limit: number | undefined;
}

/**
 * The state of a search after these visits. For iterative deepening, only the last round counts.
 */
export function progressAfter(grid: PaddedGrid, visits: readonly unknown[]): Progress {
  const shades = new Uint8Array(grid.area).fill(UNSHADED);
  const frontier = new Uint8Array(grid.area);
  // Wiping only what a round touched keeps many short rounds cheap on a large grid.
  const touched: number[] = [];
  let limit: number | undefined;
  for (const visit of readVisits(grid, visits)) {
    for (const at of visit.beginsRound ? touched.splice(0) : []) {
      shades[at] = UNSHADED;
      frontier[at] = 0;
    }
    const at = grid.rowMajor(visit.square);
    shades[at] = visit.shade;
    frontier[at] = 0;
    touched.push(at);
    for (const next of visit.added) {
      frontier[grid.rowMajor(next)] = 1;
      touched.push(grid.rowMajor(next));
    }
    limit = visit.limit;
  }
  return { shades, frontier, limit };
}
