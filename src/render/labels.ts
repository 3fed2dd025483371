import type { PaddedGrid, SquareIndex } from '../board/padded-grid.js';
import type { Point } from '../board/point.js';
import { WALL } from '../board/square.js';
import { badArgument, checkArray, checkObject, optional } from '../support/checks.js';
import { tooLarge } from './svg-writer.js';
import { type IndexedVisit, readVisits } from './visits.js';

// What the labels say. ./label-layers.ts draws them.

const MAX_LABELS = 1_048_576;
const MAX_CHARACTERS = 16_777_216;
const SCORES = ['cost', 'estimate', 'total'] as const;
const MEASURE_HINT = 'Search with measure: true.';

type Score = (typeof SCORES)[number];
/** The `labels` option. */
type Labeling = boolean | Score | ((point: Point) => unknown);
export type Labels = ReadonlyMap<SquareIndex, string>;

/** A label of an animation, which is there from one step until another, or until the end. */
export interface LabelSpan {
  readonly square: SquareIndex;
  readonly text: string;
  readonly from: number;
  until: number | undefined;
}

export function checkLabels(value: unknown = false): Labeling {
  const isAllowed =
    ['boolean', 'function'].includes(typeof value) || SCORES.includes(value as Score);
  if (isAllowed) return value as Labeling;
  throw badArgument('labels', 'true, false, "cost", "estimate", "total" or a function', value);
}

/** The labels of a still picture. A square with both a visit and a distance shows its visit. */
export function labelsOf(
  grid: PaddedGrid,
  labeling: Labeling,
  visits: readonly unknown[] | undefined,
  distances?: Int32Array,
): Labels {
  const labels = new Map<SquareIndex, string>();
  if (labeling === false) return labels;
  if (typeof labeling === 'function') return askForLabels(grid, labeling);
  if (labeling !== true && visits === undefined) {
    throw badArgument('visits', `an array for the label "${labeling}"`, visits, MEASURE_HINT);
  }
  for (const visit of readVisits(grid, visits ?? [])) {
    if (visit.beginsRound) labels.clear();
    for (const [square, text] of labelsOfVisit(visit, labeling)) put(labels, square, text);
  }
  for (let at = 0; labeling === true && distances && at < grid.area; at++) {
    const square = grid.indexOf(at % grid.width, Math.floor(at / grid.width));
    if (distances[at] >= 0 && !labels.has(square)) put(labels, square, `${distances[at]}`);
  }
  return labels;
}

/** The labels of an animation. Each stays until it changes, or its round ends. */
export function labelSpansOf(
  grid: PaddedGrid,
  labeling: true | Score,
  visits: readonly unknown[],
  visitsPerFrame: number,
): LabelSpan[] {
  const spans: LabelSpan[] = [];
  const showing = new Map<SquareIndex, LabelSpan>();
  for (const visit of readVisits(grid, visits)) {
    const now = visit.step - (visit.step % visitsPerFrame);
    if (visit.beginsRound) {
      for (const span of showing.values()) span.until = now;
      showing.clear();
    }
    for (const [square, text] of labelsOfVisit(visit, labeling)) {
      const old = showing.get(square);
      if (old?.text === text) continue;
      if (old) old.until = now;
      const span = { square, text, from: now, until: undefined };
      showing.set(square, span);
      if (spans.push(span) > MAX_LABELS) throw tooLarge(MAX_LABELS, 'labels');
    }
  }
  return spans.filter(({ from, until }) => from !== until);
}

function askForLabels(grid: PaddedGrid, labelAt: (point: Point) => unknown): Labels {
  const labels = new Map<SquareIndex, string>();
  let characters = 0;
  for (let square = 0; square < grid.squares.length; square++) {
    if (grid.squares[square] === WALL) continue;
    const label = labelAt(grid.pointAt(square)) ?? '';
    if (typeof label !== 'string' && typeof label !== 'number') {
      throw badArgument('the result of labels', 'a string, a number or undefined', label);
    }
    const text = typeof label === 'number' ? formatNumber(label) : label;
    characters += text.length;
    if (characters > MAX_CHARACTERS) throw tooLarge(MAX_CHARACTERS, 'characters of labels');
    if (text !== '') put(labels, square, text);
  }
  return labels;
}

function put(labels: Map<SquareIndex, string>, square: SquareIndex, text: string): void {
  if (labels.set(square, text).size > MAX_LABELS) throw tooLarge(MAX_LABELS, 'labels');
}

/**
 * The labels that one visit writes: on its own square, and on each added square that has a score.
 */
function labelsOfVisit(visit: IndexedVisit, labeling: true | Score): [SquareIndex, string][] {
  const { step, square, depth, added, given } = visit;
  if (labeling === true) return [[square, `${depth ?? step + 1}`]];
  const labels: [SquareIndex, string][] = [[square, formatNumber(scoreOf(given, labeling))]];
  const scores = optional(given.addedScores, "a visit's addedScores", checkArray);
  for (let at = 0; scores && at < added.length; at++) {
    const score = scoreOf(checkObject(scores[at], `a visit's addedScores[${at}]`), labeling);
    labels.push([added[at], formatNumber(score)]);
  }
  return labels;
}

function scoreOf(scores: Record<string, unknown>, name: Score): number {
  if (name === 'total') return scoreOf(scores, 'cost') + scoreOf(scores, 'estimate');
  const score = scores[name];
  if (typeof score === 'number') return score;
  throw badArgument(`a visit's ${name}`, 'a number', score, MEASURE_HINT);
}

/**
 * A square has room for about three digits: 1.41421 gives 1.41, and 123.4 gives 123. NaN gives ?.
 */
function formatNumber(number: number): string {
  if (Number.isNaN(number)) return '?';
  if (!Number.isFinite(number)) return number > 0 ? '∞' : '-∞';
  return `${Math.abs(number) < 100 ? Number(number.toPrecision(3)) : Math.round(number)}`;
}
