import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { errorOf, expectRefusal } from '../support/helpers.js';
import { DIGITS, expectCause, read } from './reading.js';

describe('a drawing', () => {
  it.each([
    ['+--+--+\n|S |  |\n+  +  +\n|    F|\n+--+--+', '#######/#S.#..#/#..#..#/#....F#/#######'],
    ['#####\n#   #F\n#####', '#####./#...#F/#####.'],
    ['+-+-+\n S|\n+-+-+', '#####/.S#../#####'],
    [
      'o---o---o\n| G   G |\no   o---o\n| S\no---o---o',
      '#########/#.F.....#/#...#####/#.S....../#########',
    ],
    ['111111\n1P0C01\n1010E1\n111111', '######/#S.$.#/#.#.F#/######'],
    ['###B#\n#   #\nA ###', '###F#/#...#/S.###'],
    ['████\ns  e\n████', '####/S..F/####'],
    ['XxX\nAoB\nO$.', '###/S.F/.$.'],
    ['*****\n*PSD*\n*  $*\n*****', '#####/#>@$#/#..$#/#####'],
    ['%%%%%\n%P.G%\n%o  %\n%%%%%', '#####/#S$.#/#$..#/#####'],
    ['V.S\n>@.', 'v.S/>@.'],
    ['.@_', '.S.'],
    ['   \n  ####\n  S  #  \n  ####\n  ', '####/S..#/####'],
    ['#####\n#S  #\n     \n#  F#\n#####', '#####/#S..#/...../#..F#/#####'],
    ['######\n#S #\n#  F#\n## ###', '######/#S.#../#..F#./##.###'],
    ['######\n S#\n ##F##\n## ###', '######/.S#.../.##F##/##.###'],
  ])('is read from %j', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it('may have any character for its wall, by a legend', () => {
    expect(read('00000\n0S  0\n000 0\n0F  0\n00000', { 0: 'wall' })).toBe(
      '#####/#S..#/###.#/#F..#/#####',
    );
    expect(read('11 11\n1 S 1\n11111', { 1: 'wall' })).toBe('##.##/#.S.#/#####');
    expect(read('W W W\nW - W', { W: 'wall', '-': 'empty' })).toBe('###/#.#');
    expect(read('⬛\ufe0f⬛\n⬜\ufe0f⬛\ufe0e', { '⬛\ufe0f': 'wall', '⬜': 'empty' })).toBe(
      '##/.#',
    );
    expect(read('🧱 🧱\n🍎 🌱', { '🧱': 'wall', '🍎': 'spam', '🌱': 'empty' })).toBe('##/$.');
  });

  it.each([
    ['#####\n#S  #\n#####\n\n#####\n#  F#\n#####', /^line 4.*empty line/],
    ['#####\n\n#S F#\n\n#####', /^line 2.*empty line/],
    ['%%%%%\n%P .%\n% % %\n%%%%%%', /^line 4, column 6.*length/],
    ['#####\n#S   #\n# # #\n#####', /^line 2, column 6.*length/],
    [' #####\n#S F#\n #   #\n #####', /^line 2, column 1.*indent/],
    ['#####\n      #S F#\n      #####', /^line 1.*indent/],
    [' #   #\n    #   #', /spaces may be empty squares/],
    ['######\n#@ $.#\n#    #\n######', /^line 2, column 5.*has blanks too.*legend/],
    ['0000\n0  0\n0000', /legend: \{ "0": "wall" \}/],
    ['#####\n#S   #\n#    #\n#   #\n#####', /^line 2, column 6.*length/],
    ['S.\n.S', /^line 2, column 2.*second start/],
    ['>@<', /column 3.*forks/],
    ['@.>v\n..^<', /column 3.*does not lead/],
    ['*P.S*', /column 2.*beside a start/],
    ['...\n..\n...', /^line 2, column 3.*length is 2/],
    ['\t#  #\n\t\t##', /^line 2.*tab/],
    ['1111\n1PC1\n1111', /"P", "C"/],
  ])('is refused as %j', (text, words) => expectCause(text, words));
});

describe('a table', () => {
  it.each([
    ['1,1,1,\n1,0,1,\n1,1,1', '###/#.#/###'],
    ['0;1;\n2;0', '.#/$.'],
    ['0,1\n2,0\n\x1a', '.#/$.'],
    ['#,,S\n, ,\nF,"",#', '#.S/.../F.#'],
    [' 1.0  0.0\n2.0e+00 1.000', '#./$#'],
    ['sep=;\n1\n0', '#/.'],
    ['type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.', '...#/###.'],
    ['type tile\nheight 2\nwidth 3\nmap\n.@.\n...', '.#./...'],
    ['type octile\nwidth 3\nheight 1\nmap\n.@.', '.#.'],
  ])('is read from %j', (text, expected) => {
    expect(read(text, DIGITS)).toBe(expected);
  });

  it('may quote its separator, and a quote', () => {
    expect(read('sep=,\n",","""",0', { ',': 'wall', '"': 'spam' })).toBe('#$.');
    expect(read('";",0\n0,";"', { ';': 'wall' })).toBe('#./.#');
  });

  it.each([
    ['#,S,,\n#,F,,', /empty squares or a margin/],
    ['type octile\nheight 3\nwidth 2\nmap\n..\n..', /says height 3 and width 2/],
    ['type octile\nheight two', /header is broken/],
    ['0;1,0\n0;1,0', /"1,0"/],
  ])('is refused as %j', (text, words) => expectCause(text, words));
});

describe('unknown characters', () => {
  it('are all named at once, and a legend for them mends the file', () => {
    const text = 'WWWWW\nWR-CW\nWWWWW';
    expect(errorOf(() => read(text)).unknownCharacters).toEqual(['W', 'R', '-', 'C']);
    expectCause(text, /Fill in the option legend: \{ "W": "wall", "R": .*"C": … \}/);
    expect(read(text, { W: 'wall', R: 'start', '-': 'empty', C: 'spam' })).toBe(
      '#####/#S.$#/#####',
    );
  });

  it.each([
    ['#.*\n🧱.#', ['*', '🧱']],
    ['W W W\nW - W', ['W', '-']],
    ['9113D11\nA96AABC\n9113D11', ['9', '1', '3', 'D', '6', 'C']],
    ['[[0, 7], [3, 7]]', ['0', '7', '3']],
  ])('in %j are %j', (text, unknown) => {
    expect(errorOf(() => read(text)).unknownCharacters).toEqual(unknown);
  });

  it('fit in a short message, however many they are', () => {
    const many = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0x2500 + index));
    for (const count of [4, 5, 10, 11, 300]) expectCause(many.slice(0, count).join(''), /legend/);
    expect(errorOf(() => read(many.join(''))).unknownCharacters).toHaveLength(299);
  });

  it('are no part of other errors', () => {
    expect(errorOf(() => read('SS'))).not.toHaveProperty('unknownCharacters');
  });
});

it.each([
  'P1\n4 2\n0 1 0 0\n0 0 0 1',
  'P2\n# by hand\n2 1\n255\n0 255',
  '\x89PNG\r\n\x1a\n\0\0',
  '\xff\xd8\xff\xe0\0\x10JFIF\0',
  'GIF89a\x01\0',
  'BM\x46\0\0\0',
  'RIFF\x24\0\0\0WEBP',
  '<?xml version="1.0"?>\n<svg></svg>',
])('says that %j is a picture', (bytes) => {
  expectCause(Buffer.from(bytes, 'latin1'), /picture/);
});

it.each([
  ['<?xml version="1.0"?>\n<map/>', /XML/],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12', /Git LFS pointer/],
  ['PK\x03\x04\x14\0\0\0', /not text.*as CSV/],
  ['Name,Quiz,Exam\nAnders,17,81\nBrook,19,77\nChen,12,95', /table of values/],
  ['cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0', /cells with their walls/],
  [' \t\n,,\n', /no grid/],
])('says that %j is no level', (text, words) => {
  expectCause(text, /this is not a level/);
  expectCause(text, words);
});

it('names the encoding of bytes that it cannot read', () => {
  expectCause(Buffer.from('#.\n', 'utf16le'), /NUL.*UTF-8/);
  expectCause(Uint8Array.of(0xdb, 0xdb, 10, 46, 46), /^line 1.*not UTF-8/);
});

it('takes bytes that are shared, resizable or detached', () => {
  for (const buffer of [new SharedArrayBuffer(2), new ArrayBuffer(2, { maxByteLength: 4 })]) {
    const bytes = new Uint8Array(buffer).fill(35);
    expect([read(buffer), read(bytes)]).toEqual(['##', '##']);
  }
  const bytes = Uint8Array.of(35);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  for (const source of [bytes, bytes.buffer]) expectCause(source, /no grid/);
});

it('takes an ArrayBuffer, and names the remedy for other arrays', () => {
  expect(read(Uint8Array.of(35, 46).buffer)).toBe('#.');
  expect(read(runInNewContext('Uint8Array.of(35, 46).buffer'))).toBe('#.');
  expectRefusal(() => read(Uint16Array.of(35)), 'bad-argument', /Uint16Array.*Grid\.fromBytes/);
  expectRefusal(() => read([[0, 1]]), 'bad-argument', /Grid\.fromRows/);
});
