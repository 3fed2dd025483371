import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards, commands } from '../support/arbitraries.js';
import { boardOf, expectLegalToTheEnd, worldOf } from '../support/helpers.js';
import { fewestRepositioningMoves } from '../support/model.js';

it('goes on legally to an end after any nudge or edit, and is stuck only where that is true', () => {
  fc.assert(
    fc.property(
      boards({ most: 5, longest: 8, walls: [0, 0, 0.2] }),
      fc.boolean(),
      commands(20),
      (start, respawn, calls) => {
        const world = worldOf(start, { policy: 'planner', respawn });
        for (const [name, argument] of calls) world[name](argument);
        expectLegalToTheEnd(world);
        if (world.status !== 'cleared')
          expect([world.status, fewestRepositioningMoves(boardOf(world))]).toEqual([
            'stuck',
            undefined,
          ]);
      },
    ),
  );
});
