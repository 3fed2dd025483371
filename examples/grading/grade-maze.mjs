// The rules of Maze Maker's exercise. Any shortest path is right, or "no path" where there is none.
import { findPath, formatLevel, neighbor, parseMoves, Square } from 'desc-sim';
import { faultOfText } from './grade.mjs';

/** Judges one maze. It is sent the output, and returns the result, as `judgeDesc` does. */
export function* judgeMaze({ grid, start, finish }) {
  const path = findPath(grid, start, finish);
  const shortest = path && path.length - 1;
  const wrong = (reason) => ({
    verdict: 'wrong',
    reason,
    board: formatLevel({ grid, start, finish }),
    advice: path ? lettersOf(path) : 'no path',
  });

  let answer = '';
  for (;;) {
    const { text, fault } = yield;
    if (fault) return wrong(fault);
    if (text === undefined) break;
    answer += text.replace(/\s/g, '').toUpperCase();
    if (/[^URDL]/.test(answer) && !'NOPATH'.startsWith(answer)) {
      return wrong(faultOfText(text, 'URDL, or no path'));
    }
    if (answer.length > 'NOPATH'.length + grid.width * grid.height) {
      return wrong('it makes more moves than the maze has squares');
    }
  }

  if (answer === 'NOPATH') {
    if (!path) return { verdict: 'right', reason: 'there is no path' };
    return wrong(`it says no path, but there is one of length ${shortest}`);
  }
  if (!/^[URDL]+$/.test(answer)) return wrong('it gives neither a path nor "no path"');
  let at = start;
  for (const [index, { direction }] of parseMoves(answer).entries()) {
    at = neighbor(at, direction);
    const move = `move ${index + 1}, ${direction} to (${at.x}, ${at.y}),`;
    if (!grid.contains(at)) return wrong(`${move} leaves the grid`);
    if (grid.get(at) === Square.Wall) return wrong(`${move} is blocked by a wall`);
  }
  if (at.x !== finish.x || at.y !== finish.y) {
    return wrong(`its path ends on (${at.x}, ${at.y}), which is not the finish`);
  }
  if (answer.length > shortest) {
    return wrong(`its path has length ${answer.length}, but the shortest has length ${shortest}`);
  }
  return { verdict: 'right', reason: `its path is a shortest one, of length ${shortest}` };
}

function lettersOf(path) {
  const letterOf = (from, to) => {
    if (from.x === to.x) return to.y < from.y ? 'U' : 'D';
    return to.x < from.x ? 'L' : 'R';
  };
  return path
    .slice(1)
    .map((to, at) => letterOf(path[at], to))
    .join('');
}
