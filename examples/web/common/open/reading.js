import { inspectLevel } from 'desc-sim';

export const TOO_LARGE = 'the file is too large. A level may have at most 4,096×4,096 squares.';
const CROP =
  'If only a part of the file is the grid, choose it under “Lines, columns and separator”.';
const ASK = 'Choose a meaning for each marked symbol.';
const CHECK = 'The preview is the likeliest reading, so check it.';

/**
 * What the dialog shows for these options:
 *
 *     report    the reader's, for the symbols' menus and the other fields
 *     verdict   a few sentences, about the `faultyLines` and the `marked` symbols if there are any
 *     advice    what the user might do next
 *     level     for the preview, as `adapt` gives it; it `canOpen`, or not yet
 */
export function read(bytes, options, adapt) {
  const leniently = (legend) => inspectLevel(bytes, { ...options, legend, lenient: true });
  const strict = inspectLevel(bytes, options);
  // The reader refuses a guess that it doubts. Here the user can see the guess, and judge it.
  const report = strict.level ? strict : leniently(options.legend);
  const errors = [strict.error, report.error].filter(Boolean);
  const causes = new Set(errors.map(causeOf));
  const marked = unsettledIn(report);
  const found = { report, marked, faultyLines: errors.map(({ line }) => line) };

  // The preview draws each unsettled symbol as empty.
  const asEmpty = Object.fromEntries(marked.map((symbol) => [symbol, 'empty']));
  const likely = marked.length > 0 ? leniently({ ...options.legend, ...asEmpty }) : report;
  const { level, notes, advice, fault } = likely.level ? tryToAdapt(likely.level, adapt) : {};
  const crop = strict.error && report.lines && CROP;
  if (report.error) {
    // A second start is no question of symbols if it comes of an earlier doubt, such as two grids.
    const ask = report.error.unknownCharacters || (marked.length > 0 && causes.size === 1);
    return { ...found, level, verdict: say(...causes, ask && ASK), advice: crop };
  }
  if (fault) return { ...found, verdict: say(...causes, fault), advice: crop };
  const size = `${level.grid.width}×${level.grid.height} squares.`;
  const verdict = say(...causes, strict.error && CHECK, size, ...notes);
  return { ...found, level, verdict, advice: say(crop, advice), canOpen: true };
}

const say = (...sentences) => sentences.filter(Boolean).join(' ');
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

/** An error's `message` is for programmers, but its `reason` is for anyone. */
function causeOf({ code, line, column, reason }) {
  return code === 'too-large'
    ? capitalized(TOO_LARGE)
    : `Line ${line}, column ${column}: ${reason}.`;
}

/** A level can be read well, and still have no room for what the page must place. */
function tryToAdapt(level, adapt) {
  try {
    return adapt(level);
  } catch ({ message }) {
    return { fault: capitalized(message) };
  }
}

/** The symbols that have no meaning, or that would make a second start or finish. */
function unsettledIn({ error, symbols }) {
  if (!error) return [];
  const isUnsettled = ({ symbol, meaning }) =>
    error.unknownCharacters?.includes(symbol) || isDoubled(meaning, symbols);
  return symbols.filter(isUnsettled).map(({ symbol }) => symbol);
}

function isDoubled(meaning, symbols) {
  if (meaning !== 'start' && meaning !== 'finish') return false;
  const rivals = symbols.filter((entry) => entry.meaning === meaning);
  return rivals.length > 1 || rivals[0]?.count > 1;
}
