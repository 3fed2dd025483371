// Reads the library's pictures, and plays their animations as SMIL says. It shares no code with src.
import { key } from './model.js';

/** The elements of a picture, as a tree of { name, children, text, ...attributes }. */
export function parseSvg(svg) {
  const open = [{ children: [] }];
  for (const [, closes, name, list, isEmpty, text] of svg.matchAll(
    /<(\/?)(\w+)(.*?)(\/?)>([^<]*)/g,
  )) {
    if (closes) {
      if (open.pop().name !== name) throw new Error(`</${name}> closes another element`);
      continue;
    }
    const pairs = Array.from(list.matchAll(/([\w-]+)="(.*?)"/g), ([, ...pair]) => pair);
    const element = { ...Object.fromEntries(pairs), name, text, children: [] };
    open.at(-1).children.push(element);
    if (!isEmpty) open.push(element);
  }
  return open[0].children[0];
}

function valueAt({ values, keyTimes, calcMode, dur }, seconds) {
  const [list, times] = [values.split(';'), keyTimes.split(';').map(Number)];
  const isValid =
    list.length === times.length &&
    times.every((time, at) => (at === 0 ? time === 0 : time >= times[at - 1])) &&
    (calcMode === 'discrete' || times.at(-1) === 1);
  if (!isValid) throw new Error(`A browser would ignore keyTimes="${keyTimes}"`);
  const now = (seconds / Number.parseFloat(dur)) % 1;
  const at = times.findLastIndex((time) => time <= now);
  if (calcMode === 'discrete') return list[at];
  const share = (now - times[at]) / (times[at + 1] - times[at]);
  const [from, to] = [list[at], list[at + 1]].map((value) => value.split(' ').map(Number));
  return from.map((number, i) => number + (to[i] - number) * share).join(' ');
}

/**
 * The shapes that show, in the order that they are painted, each with all that it inherits. With no
 * time it is the still.
 */
export function shapesAt(element, seconds, inherited = {}) {
  if (element.class === (seconds === undefined ? 'desc-moving' : 'desc-still')) return [];
  const shape = { ...inherited, ...element };
  for (const child of element.children.filter(({ name }) => name.startsWith('animate'))) {
    shape[child.type ?? child.attributeName] = valueAt(child, seconds);
  }
  if (shape.visibility === 'hidden') return [];
  if (!['svg', 'g'].includes(shape.name)) return [shape];
  const drawn = element.children.filter(({ name }) => !name.startsWith('animate'));
  return drawn.flatMap((child) => shapesAt(child, seconds, shape));
}

/** The squares that path data covers or passes, by key. */
export function squaresOf(data) {
  const boxes = Array.from(data.matchAll(/M(\S+) (\S+?)h([\d.]+)v/g), ([, x, y, side]) =>
    key({ x: Math.round(+x + side / 2), y: Math.round(+y + side / 2) }),
  );
  if (boxes.length > 0) return boxes;
  const squares = [];
  const pen = { x: 0, y: 0 };
  for (const [, command, ...numbers] of data.matchAll(/([MmhHVL])(-?[\d.]+)(?: (-?[\d.]+))?/g)) {
    const [first, second] = numbers.map(Number);
    if ('ML'.includes(command)) Object.assign(pen, { x: first, y: second });
    if (command === 'm') pen.x += first;
    if (command === 'L' || (command === 'h' && first === 0)) squares.push(key(pen));
    for (let left = command === 'h' ? first : 0; left > 0; left--) {
      squares.push(key({ x: pen.x++ + 0.5, y: pen.y }));
    }
    for (const axis = { H: 'x', V: 'y' }[command]; axis && pen[axis] !== first; ) {
      pen[axis] += Math.sign(first - pen[axis]);
      squares.push(key(pen));
    }
  }
  return squares;
}

/** What a picture of a search shows: the frontier's squares, and the color of each visited one. */
export function searchShown(shapes) {
  const shown = { colors: {}, frontier: new Set() };
  for (const { d, fill, stroke, opacity } of shapes) {
    const isTile = [fill, stroke].includes('#ffc94d') && stroke !== 'none';
    const color = opacity ?? (stroke === 'none' ? fill : undefined);
    for (const square of d && (isTile || color) ? squaresOf(d) : []) {
      if (isTile) shown.frontier.add(square);
      else shown.frontier.delete(square);
      if (!isTile) shown.colors[square] = color;
    }
  }
  return shown;
}

/** What it should show after these visits: the frontier, and each visited square's depth. */
export function searchAfter(visits) {
  const after = { depths: {}, frontier: new Set() };
  for (const { state, depth, added } of visits.filter(
    ({ limit }) => limit === visits.at(-1).limit,
  )) {
    after.depths[key(state)] = depth;
    after.frontier.delete(key(state));
    for (const next of added) after.frontier.add(key(next));
  }
  return after;
}
