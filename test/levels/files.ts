/** Saves random levels as people do. This model of a file shares no code with the reader. */
import fc from 'fast-check';

const MEANINGS = ['empty', 'wall', 'spam', 'start', 'finish'];

/** Rows of native text with a start, a finish, two walls and two empty squares at least. */
const levels = fc
  .record({
    width: fc.integer({ min: 4, max: 9 }),
    height: fc.integer({ min: 3, max: 7 }),
    isWalled: fc.boolean(),
    mix: fc.constantFrom('..#', '....#$', '.##', '..#$'),
    picks: fc.array(fc.noBias(fc.nat(11)), { minLength: 63, maxLength: 63 }),
    places: fc.uniqueArray(fc.noBias(fc.nat(11)), { minLength: 6, maxLength: 6 }),
  })
  .map(({ width, height, isWalled, mix, picks, places }) => {
    const squares = picks.slice(0, width * height).map((pick) => mix[pick % mix.length]);
    places.forEach((place, at) => {
      squares[Math.floor((place * squares.length) / 12)] = 'SF##..'[at];
    });
    const rows = squares.join('').match(new RegExp(`.{${width}}`, 'g'));
    const ring = '#'.repeat(width + 2);
    return { isWalled, rows: isWalled ? [ring, ...rows.map((row) => `#${row}#`), ring] : rows };
  });

/** The symbols for `.#$SF`, and whether they need a legend. */
const ALPHABETS = [
  ['.#$SF'],
  ['.#$sf'],
  [' #$AB'],
  [' #$SE'],
  [' █$SG'],
  ['OX$AB'],
  ['.*DSF'],
  ['01234', true],
  ['10234', true],
  ['-WoPQ', true],
  [' 1CPE', true],
  [['0.0', '-1.0', '5.0', '20.0', '30.0'], true],
  [['path', 'wall', 'food', 'start', 'goal'], true],
  [[...'⬜🧱🍎🐍🏁'], true],
];

const TITLES = [
  ['Level 1'],
  ['My tricky little maze', ''],
  ['Maze for week 2', '2026-03-02', ''],
  ['// by the editor'],
  ['The long way round', '------------------'],
  ['Уровень первый'],
  ['Exported on 02/03/2026'],
];
const FOOTERS = [['Author: nobody, 2020'], ['', 'Good luck!'], ['// the end']];

/** A file is `{ rows, separator, above, below }`, where a row is an array of symbols. */
const toText = ({ rows, separator, above, below, indent = '', isTrimmed, after = {} }) => {
  const lines = rows.map((row, y) => {
    const cells = separator.trim() || separator === '\t' ? row.map((cell) => cell.trim()) : row;
    // The first row keeps its length, or the file would not hold the grid's width.
    while (isTrimmed && y > 0 && cells.length > 2 && cells.at(-1).trim() === '') cells.pop();
    return indent + cells.join(separator) + (after[y] ?? after.all ?? '');
  });
  return [...above, ...lines, ...below].join('\n');
};

const USUAL = {
  plain: () => ({}),
  title: (_, pick) => ({ above: TITLES[pick % TITLES.length] }),
  footer: (_, pick) => ({ below: FOOTERS[pick % FOOTERS.length] }),
  'empty lines': () => ({ above: ['', ''], below: ['', '', ''] }),
  fence: () => ({ above: ['# A maze', '', '```'], below: ['```', ''] }),
  size: ({ rows }, pick) => ({ above: [[rows.length, rows[0].length].join(' ,x'[pick % 3])] }),
  trimmed: () => ({ isTrimmed: true }),
  indent: ({ separator }) => ({ indent: separator === '\t' ? '' : '    ' }),
  'trailing separator': ({ separator }) => ({ after: { all: separator } }),
  'blank rows': ({ rows, separator }) => {
    const blank = separator.trim() ? [separator.repeat(rows[0].length - 1)] : [''];
    return { above: blank, below: blank };
  },
};

const labelled = ({ rows }) => rows.map((row, y) => [`${y}`, ...row]);
const headerOf = ({ rows, separator }, name) => rows[0].map((_, x) => name(x)).join(separator);
const ODD = {
  remark: ({ rows }, pick) => ({
    after: {
      [pick % 2 ? 0 : rows.length - 1]: [' <- top', '  // trap', '   the way out'][pick % 3],
    },
  }),
  coordinates: (_, pick) => (pick % 2 ? { above: ['19 17', '5 6'] } : { below: ['7 8'] }),
  'counting header': (file) => ({ above: [headerOf(file, String)] }),
  'named header': (file) => (file.separator ? { above: [headerOf(file, (x) => `V${x + 1}`)] } : {}),
  index: (file) =>
    file.separator.trim()
      ? { rows: labelled(file), above: [file.separator + headerOf(file, String)] }
      : {},
  'one-word title': ({ rows }) => ({ above: ['Labyrinthus'.slice(0, rows[0].length)] }),
  'wide gaps': ({ separator }) => (separator === ' ' ? { separator: '  ' } : {}),
};

const filesOf = (ways) =>
  fc
    .record({
      level: levels,
      alphabet: fc.constantFrom(...ALPHABETS),
      separator: fc.constantFrom('', '', '', ' ', ',', ';', '\t', ', '),
      way: fc.constantFrom(...Object.keys(ways)),
      pick: fc.noBias(fc.nat(41)),
    })
    .map(({ level, alphabet: [symbols, needsLegend], separator, way, pick }) => {
      const rows = level.rows.map((row) => [...row].map((each) => symbols['.#$SF'.indexOf(each)]));
      const isLong = [...symbols[0]].length > 1;
      const file = { rows, separator: isLong ? separator || ',' : separator, above: [], below: [] };
      const legend = needsLegend
        ? Object.fromEntries(
            MEANINGS.map((meaning, at) => [
              `${Number(symbols[at]) || symbols[at]}`,
              meaning,
            ]).filter(([symbol]) => symbol !== ' '),
          )
        : undefined;
      return {
        way,
        text: toText({ ...file, ...ways[way](file, pick) }),
        legend,
        level: level.rows.join('\n'),
        // Blanks do not show where an open grid ends, or whether they only separate. A first
        // column of 0, 1, 2 may be an index, and a title's underline may be a row of dashes.
        isUnclear:
          (symbols[0] === '-' && way === 'title') ||
          (symbols[0] === ' ' && (!level.isWalled || file.separator === ' ')) ||
          rows.every((row, y) => Number(row[0]) === Number(rows[0][0]) + y),
      };
    });

export const usualFiles = filesOf(USUAL);
export const oddFiles = filesOf(ODD);

export const encodings = fc
  .tuple(
    fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
    fc.constantFrom(
      (text) => text,
      (text) => `\ufeff${text}`,
      (text) => text.replaceAll(' ', '\u00a0'),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
      (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    ),
  )
  .map(
    ([lineBreak, encode]) =>
      (text) =>
        encode(text.replaceAll('\n', lineBreak)),
  );
