import { inspect } from 'node:util';
import { formatLevel, MazeMaker, Square } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, expectRefusal, picture } from '../support/helpers.js';
import { allPoints, distances, key, squareAt, touches, withSquare } from '../support/model.js';

const [WIDTH, HEIGHT] = [12, 9];
const pointsWithin = (margin) =>
  fc.record({
    x: fc.noBias(fc.integer({ min: margin, max: WIDTH - 1 - margin })),
    y: fc.noBias(fc.integer({ min: margin, max: HEIGHT - 1 - margin })),
  });
const rowsOf = (maze) => `${maze.grid}`.split('\n');
const small = () => new MazeMaker({ width: WIDTH, height: HEIGHT });

it('shows the path around a wall that was drawn', () => {
  const maze = new MazeMaker({ width: 5, height: 5 });
  maze.press(at(2, 1));
  maze.drag(at(2, 2));
  expect(`${maze}`).toBe(
    picture(`
      #####
      #S#.#
      #.#.#
      #..F#
      #####
    `),
  );
  expect(maze.release()).toEqual([at(1, 1), at(1, 2), at(1, 3), at(2, 3), at(3, 3)]);
});

it('follows the rules over random strokes', () => {
  const strokes = fc.array(fc.array(pointsWithin(-2), { minLength: 1, maxLength: 3 }), {
    maxLength: 12,
    size: 'max',
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(strokes, (drawing) => {
      const maze = small();
      const first = rowsOf(maze);
      const fixed = [
        maze.start,
        maze.finish,
        ...allPoints(first).filter((point) => squareAt(first, point) === '#'),
      ];
      let mirror = first;
      maze.on('square', (event) => {
        mirror = withSquare(mirror, event.at, '.#'[event.square]);
      });
      for (const [pressed, ...dragged] of drawing) {
        const [before, oldPath] = [rowsOf(maze), maze.path];
        maze.press(pressed);
        const mode = { '#': 'erase', '.': 'draw' }[before[pressed.y]?.[pressed.x]];
        for (const point of dragged) maze.drag(point);
        const rows = rowsOf(maze);
        const changed = allPoints(rows).filter(
          (point) => squareAt(rows, point) !== squareAt(before, point),
        );
        expect(maze.mode).toBe(mode);
        expect(
          changed.every((point) => squareAt(rows, point) === { draw: '#', erase: '.' }[mode]),
        ).toBe(true);
        expect(fixed.every((point) => squareAt(rows, point) === squareAt(first, point))).toBe(true);
        expect(maze.path).toEqual(oldPath?.filter((point) => squareAt(rows, point) !== '#'));
        expect(mirror).toEqual(rows);

        const path = maze.release();
        const shortest = distances(rows, [maze.start]).get(key(maze.finish));
        expect([path && path.length - 1, maze.mode, maze.path]).toEqual([
          shortest,
          undefined,
          path,
        ]);
        outcomes.add(path === undefined);
        if (path === undefined) continue;
        expect([path[0], path.at(-1)]).toEqual([maze.start, maze.finish]);
        expect(
          path
            .slice(1)
            .every((point, index) => touches(point, path[index]) && squareAt(rows, point) === '.'),
        ).toBe(true);
      }
    }),
  );
  expect(outcomes.size).toBe(2);
});

it('draws a drag as a side-to-side line with no square to spare', () => {
  fc.assert(
    fc.property(pointsWithin(2), pointsWithin(2), (from, to) => {
      const maze = small();
      const line = [];
      maze.on('square', (event) => line.push(key(event.at)));
      maze.press(from);
      maze.drag(to);
      const steps = Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
      const along = rowsOf(maze).map((row, y) =>
        [...row].map((_, x) => (line.includes(key({ x, y })) ? '.' : '#')).join(''),
      );
      expect([line.length, distances(along, [from]).get(key(to))]).toEqual([steps + 1, steps]);
    }),
  );
});

it('clips a drag that goes very far, and one that comes back', () => {
  const maze = new MazeMaker({ width: 7, height: 5 });
  maze.press(at(3, 1));
  maze.drag(at(3, 1e300));
  maze.drag(at(-1e15, 2));
  maze.drag(at(1, 2));
  expect(inspect(maze)).toBe(
    picture(`
      #######
      #S.#..#
      ##.#..#
      #..#.F#
      #######
    `),
  );
});

it('starts 50 by 30 with no path, and is the same after a clear', () => {
  const maze = new MazeMaker();
  const [fresh, paths] = [`${maze}`, []];
  expect([maze.grid.count(Square.Wall), maze.start, maze.finish, maze.path]).toEqual([
    156,
    at(1, 1),
    at(48, 28),
    undefined,
  ]);
  const note = ({ path }) => paths.push(path?.length);
  maze.on('path', note);
  maze.once('path', () => maze.press(at(5, 5)));
  maze.release();
  maze.clear();
  maze.off('path', note);
  expect([`${maze}`, maze.path, maze.mode]).toEqual([fresh, undefined, undefined]);
  maze.release();
  expect(paths).toEqual([75, undefined]);
});

it('starts a new stroke at a second press', () => {
  const maze = small();
  maze.press(at(3, 3));
  maze.press(at(3, 3));
  expect([maze.mode, maze.grid.get(at(3, 3))]).toEqual(['erase', Square.Empty]);
});

it("goes on with a level's ring and markers, without its spam or body", () => {
  const maze = MazeMaker.fromLevel('#F###\n##$.#\n.>@##\n#####');
  expect(formatLevel(maze)).toBe('#F###\n##S.#\n...##\n#####');
  expect(maze.path).toBeUndefined();
  expect(`${MazeMaker.fromLevel(maze)}`).toBe(`${maze}`);
});

it.each([
  ['#######/#F....#/#.###.#/#.....#/#######', '#######/#F....#/#.###.#/#....S#/#######'],
  ['#####/##..#/#..S#/#####', '#####/##F.#/#..S#/#####'],
  ['#####/#F..#/#.###/#####', '#####/#F..#/#S###/#####'],
  ['#####/#S..#/#####/#####', '#####/#S.F#/#####/#####'],
  ['S..', 'S.F'],
])('puts a missing marker on an open square in %s', (level, expected) => {
  expect(`${MazeMaker.fromLevel(level.replaceAll('/', '\n'))}`.replaceAll('\n', '/')).toBe(
    expected,
  );
});

it('removes no wall for a marker', () => {
  expectRefusal(() => MazeMaker.fromLevel('###\n#S#\n###'), 'bad-level', /no open square/);
  const level = { ...MazeMaker.fromLevel('S#.F').toLevel(), start: at(1, 0) };
  expectRefusal(() => MazeMaker.fromLevel(level), 'bad-level', /start, \(1, 0\), is a wall/);
});

it('refuses a field with no inside', () => {
  expectRefusal(() => new MazeMaker({ width: 2 }), 'bad-argument', /width.*3 or more/);
  expectRefusal(() => new MazeMaker({ width: 1e5, height: 1e5 }), 'too-large');
  expectRefusal(() => small().drag(at(0.5, 0)), 'bad-argument');
});

it('opens what JSON.stringify makes of a maze, as text or as data', () => {
  const maze = MazeMaker.fromLevel('#####\n#F#S#\n#...#\n#####');
  const text = JSON.stringify(maze);
  for (const saved of [text, JSON.parse(text)]) expect(MazeMaker.fromLevel(saved)).toEqual(maze);
});
