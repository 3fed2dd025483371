// Every kind of file that the library refuses: the page gives the place and the cause.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inspectLevel } from '../../dist/index.js';
import { eventually, expectText, openFile, typeKeys, useBrowser } from './browser.js';

const open = useBrowser();
const PROGRAMMERS_WORDS = /legend|lenient|\boption|array of \d|undefined|\bnull\b|NaN|\w+: \[/;

/** A slash stands for a line break. */
const REFUSED = {
  nothing: '',
  'blank lines': ' //',
  prose: 'Dear class, here is the maze that I promised you last week./Please solve it by Friday.',
  'two words': 'hello world',
  'a long remark in a side cell':
    '1,1,1,/1,0,1,this is a long remark about the door of the maze/1,1,1,',
  'an unknown symbol': 'S?F',
  'too many symbols': Array.from({ length: 70_000 }, (_, number) => number).join(),
  'a second start': 'S.S',
  'a second finish': '#F..F#',
  'a body with no head': '>.@',
  'two heads': '>@.>@',
  'a body that forks': '>@<',
  'a short row': '0,0,0/0,1,0/0,0/0,0,0',
  'a long row': '#####/#S.F##/#####',
  'an empty line': '#####/#S..#//#..F#/#####',
  'two levels': '#####/#S.F#/#####//#####/#F.S#/#####',
  'a wrong size': '9 9/#####/#S.F#/#####',
  'coordinates as numbers': '0 1/2 3/XXXXX/XS FX/XXXXX',
  'coordinates by name': 'start: 1,1/#####/#...#/#####',
  'a header': 'a,b,c/0,1,0/0,0,0',
  'labels on two sides': '  0123456/0 #######/1 #S..#.#/2 #.#...#/3 #...#F#/4 #######',
  'spaces that may separate': '# # # # #/# S   F #/# # # # #',
  'an array that is cut short': '[[0, 1], [0,',
  'an uneven array': '[[0, 1], [0]]',
  'two arrays': '[[0, 1], [0, 0]]/[[1, 1], [0, 0]]',
  'a broken string': '["S.#", "..F]',
  'an array of objects': '[{"x": 1}, {"x": 2}]',
  'JSON with no grid': '{"name": "x"}',
  'broken JSON': '{"grid": "..",}',
  'a start in an unclear form': '{"maze": [[0, 0], [0, 0]], "start": [1, 0]}',
  'a start off the grid': '{"grid": "...", "start": {"x": 9, "y": 0}}',
  'two starts that disagree': '{"rows": ["S.."], "start": {"x": 1, "y": 0}}',
  'a body with a gap': '{"grid": "...", "body": [{"x": 0, "y": 0}, {"x": 2, "y": 0}]}',
  'a map with a wrong header': 'type octile/height 3/width 3/map/.@.',
  'a list of cells': '"(1, 1)",1,0,0,1/"(1, 2)",1,0,0,1',
  'walls as hex digits': '9153D/C46A7/8B5E3',
  XML: '<?xml version="1.0"?><maze>',
  'a picture': readFileSync('docs/images/maze-maker.png'),
  'a zip file': Buffer.from('PK\x03\x04\0\0'),
  'an old code page': Buffer.from('#\xdb#\n#.#', 'latin1'),
};

it.each(['index.html', 'maze-maker.html'])(
  '%s gives the cause of each refusal, in plain words',
  async (path) => {
    const page = await open(path);
    for (const [kind, given] of Object.entries(REFUSED)) {
      const file = typeof given === 'string' ? given.replaceAll('/', '\n') : given;
      const { line, column, reason } =
        inspectLevel(file, { lenient: true }).error ?? inspectLevel(file).error;
      await openFile(page, file);
      const words = await page.textContent('.findings');
      const place = reason.startsWith('this is not a level')
        ? ''
        : `line ${line}, column ${column}: `;
      expect.soft(words.toLowerCase(), kind).toContain(`${place}${reason}.`.toLowerCase());
      expect.soft(words, kind).not.toMatch(PROGRAMMERS_WORDS);
      await typeKeys(page, 'Escape');
      await eventually(() => page.inputValue('#file')).toBe('');
    }
  },
  600_000,
);

it('says that a file is too large', async () => {
  const page = await open('maze-maker.html');
  await openFile(page, `${'.'.repeat(4097)}\n`.repeat(4097));
  await expectText(page, '#message').toMatch(/^level\.txt: the file is too large\./);
});
