// What the grader prints. A student's marks are `{ answer, results }`, with a result for each level.
// If the answer could not be read, there are no results, and `problem` says why.
import { spell } from './grade.mjs';

export const VERDICTS = ['right', 'wrong', 'not judged'];

/** How many of the results have each verdict. */
export function countsOf(results) {
  return VERDICTS.map((verdict) => results.filter((result) => result.verdict === verdict).length);
}

function headline({ name, verdict, moves, reason }) {
  const when = verdict === 'right' ? `After move ${moves}` : `At move ${moves + 1}`;
  return `${name}: ${verdict}. ${when}, ${reason}.`;
}

/** The first thing that cost this student a mark, if anything did. */
export function noteOf({ results, problem }) {
  if (problem) return `Not graded: ${problem}`;
  const wrong = results.find(({ verdict }) => verdict === 'wrong');
  return wrong ? headline(wrong) : '';
}

/** A level's verdict and, for a wrong one, the board and the right moves. */
export function printResult(result) {
  console.log(headline(result));
  if (result.verdict !== 'wrong') return;
  const advice = `Right: ${result.rightMoves.map(spell).join(' or ') || 'stop'}`;
  console.log(`${result.board}\n${advice}`.replace(/^/gm, '    '));
}

/** Prints the head of a class's table, and returns a function that prints one student's row. */
export function startTable(answers) {
  const width = Math.max(...['student', ...answers].map((name) => name.length));
  const printLine = (name, counts, note) => {
    const cells = VERDICTS.map((verdict, at) => `${counts[at] ?? '-'}`.padStart(verdict.length));
    console.log([name.padEnd(width), ...cells, note].join('  ').trimEnd());
  };
  printLine('student', VERDICTS, 'first fault');
  return (marks) =>
    printLine(marks.answer, marks.problem ? [] : countsOf(marks.results), noteOf(marks));
}

export function printTotals(results) {
  const counts = countsOf(results).map((count, at) => `${count} ${VERDICTS[at]}`);
  console.log(`\nLevels: ${counts.join(', ')}.`);
}
