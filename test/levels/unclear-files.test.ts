/** Files with two readings. Each is refused, and the options that the error offers settle it. */
import { DescWorld, formatLevel, MazeMaker, parseLevel, renderSvg, solveLevel } from 'desc-sim';
import { expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';
import { DIGITS, expectCause, optionsIn, read, readWith } from './reading.js';

it.each([
  ['#### <- top\n#SF#\n####', /^line 1.*a row with other text/, '####/#SF#/####'],
  ['>@..$\n$##.. // trap', /^line 2.*a row with other text/, '>@..$/$##..'],
  ['0,0,0,0\n0,1,1,0\n0,0,0,0', /either 0 or 1 may be the wall/, '####/#..#/####'],
  ['1 1 1 1\n1 0 0 1\n1 1 1 1', /either 0 or 1 may be the wall/, '####/#..#/####'],
  ['x  x  x  x\nx  s  f  x\nx  x  x  x', /spaces may be/, '####/#SF#/####'],
  ['0,1,2\n1,1,1\n1,0,1\n1,1,1', /^line 1.*header/, '###/#.#/###'],
  [',0,1,2\n0,#,.,#\n1,S,.,F', /labels/, '#.#/S.F'],
  ['    A  #\n     # #\n    #  B', /squares or a margin/, 'S..#/.#.#/#..F'],
  ['000000\n0S..F0\n000000', /"0" with no meaning/, '######/#S..F#/######'],
  ['3 5\n1 1\n1 3\n#####\n#...#\n#####', /coordinates/, '#####/#...#/#####'],
  ['0,0,0,0,0\n0,2,1,2,0\nS,0,0,0,0', /no meaning/, '...../.$#$./S....'],
  ['0,0,0,0\n0,2,1,0\n0,0,0,0', /no meaning/, '####/#$.#/####'],
  ['1,1,1\n1,,0\n1,1,1', /" ", "0" with no meaning/, '###/#../###'],
  ['\t0\t1\t2\n0\t1\t1\t1\n1\t1\t0\t1\n2\t1\t1\t1', /^line 1.*header/, '###/#.#/###'],
  [',0,1,2\n0,,1.0,\n1,,1.0,\n2,,1.0,\n3,,,\n', /^line 1.*header/, '.#./.#./.#./...'],
  [',1,\n,1,\n,1,\n,,\n', /blank row may be squares/, '.#./.#./.#./...'],
  [
    ',,1.0,1.0\n1.0,,,1.0\n1.0,1.0,1.0,1.0\n1.0,,1.0,\n1.0,1.0,,1.0\n,,1.0,1.0\n,,,\n',
    /blank row may be squares/,
    '..##/#..#/####/#.#./##.#/..##/....',
  ],
  ['2 2\n0 1\n1 0', /size or its first row/, '.#/#.'],
])('%j', (text, cause, level) => {
  expectCause(text, cause);
  expect(readWith(text, optionsIn(errorOf(() => parseLevel(text)).message))).toBe(level);
});

it('needs only the wall for a matrix of 0 and 1, and gives no other digit a meaning', () => {
  expect(read('0,1\n0,0', { 1: 'wall' })).toBe('.#/..');
  expect(read('0,1\n0,0', { 0: 'wall' })).toBe('#./##');
  expectCause('0,1\n2,0', /found "2" with no meaning/, { 1: 'wall' });
  expectCause('0,0,0,0\n0,-1,2,0\n0,0,0,0', /"0", "2" with no meaning/, { '-1': 'empty' });
});

it('takes A, B, E and G for markers only as a pair', () => {
  expect(read('******\n*B  A*\n******')).toBe('######/#F..S#/######');
  expectCause('******\n*BH X*\n******', /"B" with no meaning/, { H: 'start', X: 'spam' });
});

it('keeps the outer rows of a grid that look like numbers or a remark', () => {
  const legend = { 1: 'wall', x: 'finish', e: 'start' };
  expect(read('111x1\n1   1\n1e111', legend)).toBe('###F#/#...#/#S###');
  expectCause('#,,,,B\n,#,,,\nA,,,,#\n,,,,  // trap', /^line 4.*title or a row/);
});

it('drops no outer row of a sheet for the note beside it, and takes no stray cell for squares', () => {
  const legend = { 0: 'empty', 1: 'wall' };
  for (const text of ['S,,1,,my note\n1,,1,,\n1,,F,,', 'S,0,F,,my note\n1,0,1,,\n1,0,0,,']) {
    const options = { legend, columns: [1, 3] };
    expectRefusal(() => parseLevel(text, options), 'bad-level', /^line 1.*a title or a row/);
    expect(readWith(text, { ...options, lines: [1, 3] })).toMatch(/^S.{10}$/);
  }
  expectCause('S,1,F,,\n0,1,0,,\n,,,,\n,,,,1', /" " with no meaning/, legend);
});

it.each([
  ['S..\n..\n..F'],
  ['#.#\n...\n\nS.#\n#.F'],
  ['Level 1\n###\n#S#\n\nLevel 2\n###\n#F#'],
  ['%%%%%\n%P .%\n% % %\n%%%%%%'],
  ['0 1 0\n1 0 0\n0 1'],
])('offers no options for %j, where they might lose squares', (text) => {
  expect(optionsIn(errorOf(() => read(text, DIGITS)).message)).toEqual({});
});

it('leaves the guessing to parseLevel', () => {
  const takers = [(text) => new DescWorld(text), MazeMaker.fromLevel, renderSvg, solveLevel];
  for (const take of takers) {
    for (const text of ['>@..$\n$##.. // trap', 'Level 1\n>@.$', '0,1\n0,0', '[[0, 1]]']) {
      expectRefusal(() => take(text), 'bad-level', /^line \d, column \d.*parseLevel/);
    }
  }
  expect(formatLevel('\ufeff\r\n\t>@.$ \r\n  .##.\r\n\r\n')).toBe('>@.$\n.##.');
});
