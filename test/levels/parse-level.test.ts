import { formatLevel, parseLevel } from 'desc-sim';
import { describe, expect, it } from 'vitest';
import { at, expectRefusal } from '../support/helpers.js';

/** Rows are written with | between them, in the text and in the level expected. */
const read = (text, legend) =>
  formatLevel(parseLevel(text.replaceAll('|', '\n'), { legend })).replaceAll('\n', '|');

describe('reads', () => {
  it.each([
    ['native text', '>>@..$|.##..F', '>>@..$|.##..F'],
    ['a body and a start', 'V.S|>@.', 'v.S|>@.'],
    ['an @ with no arrows as a start', '.@_', '.S.'],
    ['an indented literal', '|  S.#|\t\t.$F \t|  ', 'S.#|.$F'],
    ['a CS50 maze', '###B#|#   #|A ###', '###F#|#...#|S.###'],
    ['blocks, and letters in lower case', '████|s  e|████', '####|S..F|####'],
    ['X and O', 'XxX|AoB|O$.', '###|S.F|.$.'],
    ['a CS 60 grid', '*****|*PSD*|*  $*|*****', '#####|#>@$#|#..$#|#####'],
    ['a Pac-Man layout', '%%%%%|%P.G%|%o  %|%%%%%', '#####|#S$.#|#$..#|#####'],
    ['digits run together', 'S01|02F', 'S.#|.$F'],
    ['digits without a wall', '002', '..$'],
    ['aligned numbers', ' 1.0  0.0|2.0e+00 1.000', '#.|$#'],
    ['one column of numbers', '1.0|0.0', '#|.'],
    ['two columns that begin like a size', '1 1|0 2|0 0', '##|.$|..'],
    ['one row that looks like a size', '1,2', '#$'],
    ['blank cells', '#,,S|, ,|F,"",#', '#.S|...|F.#'],
    ['a blank row and column among other blanks', ',,|#,,|,S,', '...|#..|.S.'],
    ['a blank row and column as each other’s blanks', '#,S,|,,', '#S.|...'],
    ['tabs that lead to blank cells', '#\t\t|\t\tS', '#..|..S'],
    ['tabs around quoted cells', '"S"\t|\t1.0', 'S.|.#'],
    ['one column of mixed cells', 'S|1e+00|0.0', 'S|#|.'],
    ['quoted blanks between spaces', '"#" " "|" " "#"', '#.|.#'],
    ['a declared separator', 'sep=;|1|0', '#|.'],
    ['JSON', '[|[0, 1.0, "S"],|[2, null, ""],|]', '.#S|$..'],
    ['JSON strings', 'A small maze|["\\u2588S ", "  F"]', '#S.|..F'],
    ['a Moving AI map', 'type octile|height 2|width 4|map|.GS@|OTW.|', '...#|###.'],
    ['rows that an editor cut short', 'S  #|#||  F', 'S..#|#...|....|..F.'],
    ['every space of an open drawing', '  S#| #', '..S#|.#..'],
    ['a walled drawing without its margin', '   |  ####|  S  #  |  ####|  ', '####|S..#|####'],
    ['a drawing indented with tabs', '\t#  S\t|\tF  #|\t', '#..S|F..#'],
  ])('%s', (_, text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it.each([
    ['1 for open', '1 0|1 2', { 1: 'empty', 0: 'wall' }, '.#|.$'],
    ['dots as food', '#. .S', { '.': 'spam' }, '#$.$S'],
    ['its own empty, indented', '|   S--|   #-F|  ', { '-': 'empty' }, 'S..|#.F'],
    ['a ghost among spaces', ' K #|S  #', { K: 'empty' }, '...#|S..#'],
    ['spaces as squares', '# # S', { ' ': 'empty' }, '#.#.S'],
    ['two walls', '+-+|#.#', { '+': 'wall', '-': 'wall' }, '###|#.#'],
    ['a separator as a square', ',;.', { ',': 'spam', ';': 'wall' }, '$#.'],
    ['letters in either case', 'wW.', { w: 'wall' }, '##.'],
    ['one case only, where the other has a meaning', 'Xx.', { x: 'spam' }, '#$.'],
    ['emoji', '🧱🍎.', { '🧱': 'wall', '🍎': 'spam' }, '#$.'],
    ['trees that can be passed', 'type octile|height 1|width 2|map|T@', { T: 'empty' }, '.#'],
  ])('by a legend: %s', (_, text, legend, expected) => {
    expect(read(text, legend)).toBe(expected);
  });

  it('a level with only the fields that the text has', () => {
    expect(Object.keys(parseLevel('..'))).toEqual(['grid']);
    expect(parseLevel('*PS')).toEqual({ grid: expect.anything(), body: [at(2, 0), at(1, 0)] });
  });
});

describe('refuses, with the place and the remedy,', () => {
  it.each([
    ['an unknown character', '...|..?', /line 2, column 3: found "\?".*legend/],
    ['a typing mistake in the first row', '#?#|...', /line 1, column 2/],
    ['two mistakes in a walled first row', '#  q  w  #|##########', /line 1, column 4/],
    ['a character of another dialect', '#O', /column 2.*plain grid/],
    [
      'a place below a title and an indent',
      'My little maze||   ..|   .é',
      /line 4, column 5.*U\+00E9/,
    ],
    ['a place after a wide character', '// 🧱|"1", "🧱", "0"|0,0,0', /line 2, column 7/],
    ['two mistakes in an open first row', '#  k  k|#S    #', /line 1, column 4/],
    ['a stray letter', '####|#  #|# o#', /^line 3, column 3.*"o"/],
    ['a stray comma', '####|#  #|# ,#', /^line 3, column 3.*","/],
    ['a stray dot', '####|#  #|# .#', /^line 3, column 3.*legend/],
    [
      'spaced cells out of their columns',
      '#   .   #|# S     #',
      /line 2, column 3.*not under its column/,
    ],
    ['a long second row under two cells', '0,1|0,1,1|0,1', /^line 2.*length is 3/],
    ['a blank between two numbers', '2,,2|0,1|1,0', /^line 2.*length is 2/],
    ['two walls', '#.|.*', /line 2, column 2.*"\*"/],
    ['two starts', 'S.|.a', /line 2, column 2.*second start/],
    ['an @ and a start', 'S.@', /column 3.*second start/],
    ['two finishes', 'FE', /second finish/],
    ['uneven rows', '...|..|...', /line 2, column 3.*length is 2.*first's is 3/],
    ['an empty line between rows', '..||..', /line 2.*Remove the empty row/],
    ['a separator on some rows only', '0,1,|0,1|0,1,', /line 2.*length is 2/],
    ['dots that might be food', '#. .#', /line 1, column 2.*legend/],
    ['spaces that might be separators', '# # #|S   F', /line 1, column 2.*every second column/],
    ['a cell of two digits', '0,10,0', /column 3: found "10"/],
    ['a fraction', '0;0.5', /"0.5"/],
    ['arrows with no head', '.>>', /column 2.*does not lead/],
    ['a loop of arrows', '@.>v|..^<', /column 3.*does not lead/],
    ['a forked body', '>@<', /column 3.*forks/],
    ['a P away from the start', '*P.S*', /column 2.*not beside/],
    ['only blanks', ' \t|,,|', /no grid/],
    ['only quoted blanks', '[[""], [null]]', /no squares/],
    ['only unknown characters', '+--+|+--+', /line 1, column 1.*"\+".*legend/],
    ['a wrong size', '3 4|..|..', /line 1, column 1.*neither.*2 wide and 2 high/],
    ['a size that could be a row', '2 2|0 1|1 0', /may be the grid's size or its first row/],
    ['a fault under a size', '2 2|..|.?', /line 3, column 2/],
    ['a blank row under a title', 'My little maze,,|,,|#,,S', /line 2.*gap under the title/],
    ['tabs that differ', '\t#  #|\t\t##', /line 2.*tabs/],
    ['JSON with a missing comma', '[[0, 1]| [1, 0]]', /line 2, column 2.*"," or "\]"/],
    ['JSON that ends early', '[[0, 1], [1,', /end of the text/],
    ['JSON with more after it', '[[0]] 1', /column 7/],
    ['JSON with a broken string', '["#.', /broken string/],
    ['JSON with a row that is no array', '[[0], 1]', /column 7.*"\["/],
    ['JSON with dots and spaces', '["#. "]', /spaces as well/],
    ['a short map', 'type octile|height 3|width 2|map|..|..', /2 rows.*height 3/],
    ['a long map', 'type octile|height 1|width 2|map|..|..', /line 6, column 1.*height 1/],
    ['a narrow map', 'type octile|height 1|width 3|map|..', /line 5, column 3.*width 3/],
    ['a broken header', 'type octile|height two', /line 2.*"height"/],
  ])('%s', (_, text, words) => {
    expectRefusal(() => read(text), 'bad-level', words);
  });

  it('bytes in another encoding', () => {
    expectRefusal(() => parseLevel(Buffer.from('#.\n', 'utf16le')), 'bad-level', /NUL.*UTF-8/);
    expectRefusal(
      () => parseLevel(Uint8Array.of(0xdb, 0xdb, 10, 46, 46)),
      'bad-level',
      /line 1.*not UTF-8/,
    );
  });
});

it.each([{ ['a'.repeat(33)]: 'wall' }, { '\n': 'wall' }, { a: 'lava' }, new Map(), 'x'])(
  'refuses the legend %o',
  (legend) => {
    expectRefusal(() => parseLevel('..', { legend }), 'bad-argument', /legend/);
  },
);
