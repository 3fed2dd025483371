// Grades a student that is a process: it is given a level, and its moves are judged as they come.
import { parseMoves } from 'desc-sim';
import { faultOfEnding, faultOfOutput } from './faults.mjs';
import { judge } from './grade.mjs';
import { runProcess } from './run-process.mjs';

/** Yields each level's result. The process is started afresh for each, and has `seconds` to end. */
export async function* gradeProcess(student, levels, { seconds, extraCredit }) {
  let limit = seconds;
  let slowest = 0;
  for (const { name, world } of levels) {
    const { result, ending } = await gradeLevel(student, world, { limit, extraCredit });
    yield { name, ...result };
    // An endless loop would cost the whole limit on every level. So time-outs in a row get 10 s,
    // 3.3 s, 1.1 s, 1 s and so on, but always well over what this student has needed to finish.
    if (!ending.timedOut) slowest = Math.max(slowest, ending.seconds);
    limit = ending.timedOut ? Math.min(seconds, Math.max(limit / 3, 1 + 2 * slowest)) : seconds;
  }
}

async function gradeLevel({ command, channel, file }, level, { limit, extraCredit }) {
  const game = judge(level, { extraCredit, mustStop: true });
  let turn = game.next();
  let isSilent = true;
  const ending = await runProcess({ command, channel, input: `${level}\n`, limit }, (text) => {
    isSilent = false;
    for (const answer of answersIn(text)) {
      if (turn.done) break;
      turn = game.next(answer);
    }
    return turn.done;
  });
  if (!turn.done) turn = game.next({ fault: faultOfEnding(ending, file) });
  const result = turn.value;
  // The moves may have been lost in the program's own buffer. A module's adapter has none.
  if (result.verdict === 'wrong' && isSilent && !ending.status && channel === 1) {
    result.reason += '. It printed nothing, or did not flush its output';
  }
  return { result, ending };
}

/** A line is checked whole, so that the D of "Done" is not taken for a move. */
function* answersIn(text) {
  for (const line of text.split(/[\r\n]+/)) {
    const stray = line.search(/[^URDLurdl\s]/);
    if (stray >= 0) yield { fault: faultOfOutput(line, stray) };
    else for (const move of parseMoves(line)) yield { move };
  }
}
