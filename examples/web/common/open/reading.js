import { inspectLevel } from 'desc-sim';

export const TOO_LARGE = 'the file is too large. A level may have at most 4,096×4,096 squares.';
const CROP =
  'If only a part of the file is the grid, choose it under “Lines, columns and separator”.';
const ASK = 'Choose a meaning for each symbol that is marked in red.';
const CHECK = 'The preview is the likeliest reading, so check it.';
const NO_LEVEL = 'this is not a level';

/**
 * What the dialog shows for these options:
 *
 *     report    the reader's, for the symbols' menus and the other fields
 *     verdict   a few sentences, about the `faultyLines` and the `marked` symbols if there are any
 *     guessed   the symbols whose meanings are only likely
 *     advice    what the user might do next
 *     level     for the preview, as `adapt` gives it; it `canOpen`, or not yet
 */
export function read(bytes, options, adapt) {
  // The reader refuses a guess that it doubts. Here the user can see the guess, and judge it.
  const leniently = (legend) => inspectLevel(bytes, { ...options, legend, lenient: true });
  const report = leniently(options.legend);
  const { error } = report;
  const marked = unsettledIn(report);
  const unknown = report.doubts.flatMap(({ unknownCharacters = [] }) => unknownCharacters);
  const guessed = unknown.filter((symbol) => !marked.includes(symbol));
  const doubts = report.doubts.filter(({ unknownCharacters }) => !unknownCharacters);
  const faults = error ? [...doubts, error] : doubts;
  const causes = faults.map(causeOf);
  const found = { report, marked, guessed, faultyLines: faults.map(({ line }) => line) };

  // The preview draws each unsettled symbol as empty.
  const asEmpty = Object.fromEntries(marked.map((symbol) => [symbol, 'empty']));
  const likely = marked.length > 0 ? leniently({ ...options.legend, ...asEmpty }) : report;
  const { level, notes, advice, fault } = likely.level ? tryToAdapt(likely.level, adapt) : {};
  const crop = faults.length > 0 && report.lines && CROP;
  if (error) {
    // A second start is no question of symbols if it comes of an earlier doubt, such as two grids.
    const ask = error.unknownCharacters || (marked.length > 0 && doubts.length === 0);
    return {
      ...found,
      level,
      verdict: say(...causes, ask && ASK),
      advice: say(hintOf(error), crop),
    };
  }
  if (fault) return { ...found, verdict: say(...causes, fault), advice: crop };
  const check = report.doubts.length > 0 && CHECK;
  const guesses =
    guessed.length > 0 && `The page guessed the meaning of “${guessed.join('”, “')}”.`;
  const verdict = say(...causes, guesses, check, sizeOf(report), ...notes);
  return { ...found, level, verdict, advice: say(crop, advice), canOpen: true };
}

const say = (...sentences) => sentences.filter(Boolean).join(' ');
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

/** An error's `message` is for programmers, but its `reason` is for anyone. */
function causeOf({ code, line, column, reason }) {
  if (code === 'too-large') return capitalized(TOO_LARGE);
  if (reason.startsWith(NO_LEVEL)) return `${capitalized(reason)}.`;
  return `Line ${line}, column ${column}: ${reason}.`;
}

/** For a file that is no level, the message ends with what to do, such as to save a sheet as CSV. */
function hintOf({ message, reason }) {
  return reason?.startsWith(NO_LEVEL) && message.split(`${reason}. `)[1];
}

/** In a long file, the lines that were left out may be out of view. */
function sizeOf({ level: { grid }, lines: [first, last] = [1], columns: [left] = [1] }) {
  const from = [first > 1 && `lines ${first} to ${last}`, left > 1 && `column ${left} on`];
  const place = from.filter(Boolean).join(', ');
  return `${grid.width}×${grid.height} squares${place && `, from ${place}`}.`;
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
