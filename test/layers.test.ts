import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const LAYERS = [
  ['index.ts'],
  ['render'],
  ['world', 'maze-maker', 'solver'],
  ['policies'],
  ['pathfinding', 'levels'],
  ['board'],
  ['search', 'events'],
  ['collections'],
  ['support'],
];
const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

const sources = new Map(
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')]),
);
const importsOf = (file) =>
  Array.from(sources.get(file).matchAll(/from '(\.[^']+)\.js'/g), ([, path]) =>
    posix.join(posix.dirname(file), `${path}.ts`),
  );

it('imports only from its own folder or a lower layer', () => {
  const edges = [...sources.keys()].flatMap((file) =>
    importsOf(file).map((target) => [file, target]),
  );
  const isAllowed = ([file, target]) =>
    layerOf(file) >= 0 && (folderOf(file) === folderOf(target) || layerOf(file) < layerOf(target));
  expect(edges.length).toBeGreaterThan(sources.size);
  expect(edges.filter((edge) => !isAllowed(edge))).toEqual([]);
});

it('builds each policy only on the simpler ones', () => {
  const policies = ['greedy', 'reposition', 'planner'];
  const rankOf = (file) => policies.findIndex((name) => file.startsWith(`policies/${name}/`));
  const files = [...sources.keys()].filter((file) => rankOf(file) >= 0);
  const reachesUp = (file) => importsOf(file).some((target) => rankOf(target) > rankOf(file));
  expect(new Set(files.map(rankOf)).size).toBe(policies.length);
  expect(files.filter(reachesUp)).toEqual([]);
});

it('has no circle of imports, and no file that nothing imports', () => {
  const finished = new Set();
  const visit = (file, trail) => {
    expect(trail).not.toContain(file);
    // A world holds its policy, which is given a world that it may clone. Those types name each other.
    const targets = importsOf(file).filter(
      (target) => file !== 'world/readonly-world.ts' || !/desc-world|options/.test(target),
    );
    if (!finished.has(file)) for (const target of targets) visit(target, [...trail, file]);
    finished.add(file);
  };
  visit('index.ts', []);
  expect([...finished].sort()).toEqual([...sources.keys()].sort());
});

it('reads no clock and no Math.random', () => {
  expect([...sources].filter(([, text]) => /Math\.random\(|\bDate\b/.test(text))).toEqual([]);
});

it('has no lookbehind and no static block, which need Safari 16.4', () => {
  expect([...sources].filter(([, text]) => /\(\?<[=!]|\bstatic \{/.test(text))).toEqual([]);
});
