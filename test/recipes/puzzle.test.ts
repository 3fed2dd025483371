import { DescWorld, formatLevel, parseMoves, randomLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boards } from '../support/arbitraries.js';
import { fewestClearingMoves } from '../support/clear-model.js';
import { boardOf, worldOf } from '../support/helpers.js';
import { classesInManual } from '../support/recipes.js';

const [Puzzle] = classesInManual('Puzzle');

// With no time, the solver stops at its first clearing, which is far from the shortest.
it.each([0, 1, 2, 11])('leads to a win by hints, on the level of seed %i', (seed) => {
  const level = formatLevel(randomLevel({ width: 9, height: 9, walls: 0.28, spam: 22, seed }));
  const puzzle = new Puzzle({ level });
  while (puzzle.hint(0).length === 1 && puzzle.past.length < 500) puzzle.play(puzzle.hint(0));
  expect([puzzle.world.status, puzzle.hint(Infinity)]).toEqual(['cleared', 'cleared']);
});

it('hints a shortest win, or says "impossible", through any play, undo, redo and saving', () => {
  const seen = new Set();
  fc.assert(
    fc.property(
      boards({ least: 3, most: 4, longest: 3, walls: [0.3], spam: [0.7] }),
      fc.array(fc.constantFrom(...'URDLurdl', 'hint', 'undo', 'redo', 'save'), { minLength: 8 }),
      (start, actions) => {
        const level = `${worldOf(start)}`;
        let puzzle = new Puzzle({ level });
        const hint = () => puzzle.hint(Infinity);
        for (const action of actions) {
          if (action === 'save') puzzle = new Puzzle(JSON.parse(puzzle.save()));
          else if (action === 'hint' && hint().length === 1) puzzle.play(hint());
          else if (action.length === 1) puzzle.play(action);
          else if (action !== 'hint') puzzle[action]();

          const fewest = fewestClearingMoves(boardOf(puzzle.world));
          const isLost = fewest === Infinity;
          expect(hint() === 'impossible').toBe(isLost);
          expect(puzzle.solution).toHaveLength(isLost ? 0 : fewest);
          seen.add(isLost);
          const replay = new DescWorld(level);
          for (const move of parseMoves(puzzle.past + puzzle.solution)) replay.move(move);
          expect(replay.status === 'cleared').toBe(!isLost);
        }
      },
    ),
    { numRuns: Number(process.env.FC_RUNS ?? 12) },
  );
  expect(seen.size).toBe(2);
});

it('does not hint at the mistakes that were just undone', () => {
  const puzzle = new Puzzle({ level: '...>@$', past: 'lll' });
  puzzle.hint(Infinity);
  for (const _ of 'lll') puzzle.undo();
  expect([puzzle.hint(Infinity), puzzle.solution]).toEqual(['R', 'R']);
});

it('redoes what was undone, until another move is made', () => {
  const puzzle = new Puzzle({ level: '.>@...$', past: 'RR' });
  for (const action of ['undo', 'undo', 'undo', 'redo']) puzzle[action]();
  expect([puzzle.past, puzzle.future, `${puzzle.world}`]).toEqual(['R', 'R', '..>@..$']);
  puzzle.play('l');
  puzzle.redo();
  expect([puzzle.past, `${puzzle.world}`]).toEqual(['Rl', '.>@...$']);
});
