// Feeds a student's output, as it comes, to the judges of one level.
import { judgeDesc } from './grade.mjs';
import { judgeMaze } from './grade-maze.mjs';

/** A line, or 80 characters of a long one. So no verdict depends on how the output was buffered. */
const PIECE = /^(?:[^\r\n]{80}|[^\r\n]*[\r\n])/;

/**
 * `hear` takes some output, and returns true once no more is needed. `end` takes the program's
 * fault, if any, and returns the level's result. The result's `basic` is the verdict that the same
 * output gets without the extra credit.
 */
export function startReferee({ maze, world }, { extraCredit }) {
  const judges = [maze ? judgeMaze(maze) : judgeDesc(world, { extraCredit })];
  if (extraCredit && !maze) judges.push(judgeDesc(world));
  let turns = judges.map((judge) => judge.next());
  const tell = (news) => {
    turns = turns.map((turn, at) => (turn.done ? turn : judges[at].next(news)));
  };
  const isDone = () => turns.every(({ done }) => done);

  let unheard = '';
  return {
    hear(text) {
      unheard = (unheard + text).trimStart();
      while (!isDone()) {
        const [piece] = PIECE.exec(unheard) ?? [];
        if (!piece) break;
        unheard = unheard.slice(piece.length).trimStart();
        tell({ text: piece });
      }
      return isDone();
    },
    end(fault) {
      tell({ text: unheard });
      tell({ fault });
      return { ...turns[0].value, basic: turns.at(-1).value.verdict };
    },
  };
}
