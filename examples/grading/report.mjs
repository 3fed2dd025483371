// What the grader says of a student's marks, in the terminal, the sheet and the feedback.

/** Control characters could redraw a terminal, or reverse a row. Each is spelled, as in \u001b. */
export function plain(text) {
  const spell = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, spell);
}

const count = (items, test) => items.filter(test).length;
const withVerdict = (verdict) => (results) => count(results, (each) => each.verdict === verdict);

/** The columns of marks, each with a function of a student's results. */
export function markColumns({ extraCredit }) {
  const outOf = (results) => results.length;
  const notJudged = withVerdict('not judged');
  if (!extraCredit) {
    const [right, wrong] = ['right', 'wrong'].map(withVerdict);
    return { right, wrong, 'not judged': notJudged, 'out of': outOf };
  }
  const extras = (results) => results.filter(({ level }) => level.isExtra);
  return {
    basic: (results) => count(results, ({ basic }) => basic === 'right'),
    'out of': outOf,
    extra: (results) => withVerdict('right')(extras(results)),
    'extra out of': (results) => extras(results).length,
    'not judged': notJudged,
  };
}

/** A level that is wrong only for the extra credit is "basic only". */
export function verdictOf({ verdict, basic }) {
  return verdict === 'wrong' && basic === 'right' ? 'basic only' : verdict;
}

function headline(result) {
  const { level, when, reason } = result;
  const sentence = when ? `${when}, ${reason}` : reason[0].toUpperCase() + reason.slice(1);
  return plain(`${level.name}: ${verdictOf(result)}. ${sentence}.`);
}

/** The first thing that cost this student a mark, if anything did. */
export function noteOf({ results, problem }) {
  if (problem) return plain(`Not graded: ${problem}`);
  const wrong =
    results.find(({ basic }) => basic === 'wrong') ??
    results.find(({ verdict }) => verdict === 'wrong');
  return wrong ? headline(wrong) : '';
}

/** Each level's verdict and, for a wrong one, the board and the right moves. */
export function reportOf(marks, task) {
  if (marks.problem) return noteOf(marks);
  const lines = marks.results.map((result) => {
    if (result.verdict !== 'wrong') return headline(result);
    const help = `${result.board}\nRight: ${result.advice}`.replace(/^/gm, '    ');
    return `${headline(result)}\n${help}`;
  });
  if (marks.file) lines.unshift(plain(`Graded: ${marks.file}`));
  if (task.extraCredit) {
    const [basic, outOf, extra, extraOutOf] = marksOf(marks, task);
    lines.push('', `Basic mark: ${basic} of ${outOf}. Extra mark: ${extra} of ${extraOutOf}.`);
  }
  return lines.join('\n');
}

/** Work that could not be graded has blanks, which are not zeros. */
export function marksOf({ results, problem }, task) {
  return Object.values(markColumns(task)).map((markOf) => (problem ? '' : `${markOf(results)}`));
}

/** Prints the head of a class's table, and returns a function that prints one student's row. */
export function startTable(students, task) {
  const titles = Object.keys(markColumns(task));
  const width = Math.max('student'.length, ...students.map(({ name }) => plain(name).length));
  const printLine = (name, marks, note) => {
    const cells = titles.map((title, at) => (marks[at] || '-').padStart(title.length));
    console.log([plain(name).padEnd(width), ...cells, note].join('  ').trimEnd());
  };
  printLine('student', titles, 'first fault');
  return (marks) => printLine(marks.student.name, marksOf(marks, task), noteOf(marks));
}

export function totalsOf(results) {
  const verdicts = ['right', 'wrong', 'not judged'];
  return `Levels: ${verdicts.map((each) => `${withVerdict(each)(results)} ${each}`).join(', ')}.`;
}
