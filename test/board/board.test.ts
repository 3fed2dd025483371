import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '../../src/board/board.js';
import { toNativeText } from '../../src/board/native-text.js';
import { checkLevel } from '../../src/levels/check-level.js';
import { boards } from '../support/arbitraries.js';
import { gridOf } from '../support/helpers.js';
import { ALL_MOVES, afterMove, isLegal, spamOn, textOf } from '../support/model.js';

const drawn = (board) => toNativeText(board.toLevel());
const [FRONT_RIGHT, BACK_LEFT] = [1, 7];

it('makes moves and undoes them, with their spam and the dominant head', () => {
  const board = new Board(checkLevel('$>@.'));
  const slide = board.make(FRONT_RIGHT);
  expect(drawn(board)).toBe('$.>@');
  board.undo(slide);
  expect([drawn(board), board.desc.dominant]).toEqual(['$>@.', 'front']);

  const meal = board.make(BACK_LEFT);
  expect([drawn(board), board.desc.dominant, board.grid.spam]).toEqual(['>>@.', 'back', 0]);
  board.undo(meal);
  expect([drawn(board), board.desc.dominant, board.grid.spam]).toEqual(['$>@.', 'front', 1]);
});

it('matches the model under any mix of makes and undos', () => {
  const actions = fc.array(fc.integer({ min: -2, max: 7 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(boards({ most: 6, longest: 8 }), actions, (start, moves) => {
      const { rows, body, dominant } = start;
      const board = new Board(checkLevel({ grid: gridOf(rows), body, dominant }));
      const past = [];
      let model = start;
      for (const move of moves) {
        if (move < 0 && past.length > 0) {
          const { before, record } = past.pop();
          board.undo(record);
          model = before;
        } else if (move >= 0 && isLegal(model, ALL_MOVES[move])) {
          past.push({ before: model, record: board.make(move) });
          model = afterMove(model, ALL_MOVES[move]);
        }
        expect([
          drawn(board),
          board.desc.dominant,
          board.grid.spam,
          ALL_MOVES.map((_, at) => board.isLegal(at)),
        ]).toEqual([
          textOf(model),
          model.dominant,
          spamOn(model.rows).length,
          ALL_MOVES.map((each) => isLegal(model, each)),
        ]);
      }
    }),
    { numRuns: 150 },
  );
});
