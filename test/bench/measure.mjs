import { deepStrictEqual } from 'node:assert';

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));
export const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** The median, and half the distance between the quartiles as a share of it. */
export function withSpread(values, unit = '') {
  const spread = (quantile(values, 0.75) - quantile(values, 0.25)) / 2 / median(values);
  return `${rounded(median(values))}${unit} ±${Math.round(100 * spread)}%`;
}

/** Round by round, so that a slow moment of the machine touches both sides alike. */
export const ratios = (above, below) => above.map((value, round) => value / below[round]);

export const repeat = (count, work) => () => {
  // The last result is kept, so that the engine cannot skip making it.
  let result;
  for (let done = 0; done < count; done++) result = work();
  return result;
};

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/**
 * Runs the contenders in turn, round after round, and gives each one's times in milliseconds.
 * Unless `agree` is false, their results must be equal.
 */
export function race(contenders, { rounds = 11, warmUps = 2, agree = true } = {}) {
  const times = contenders.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    const runs = contenders.map(timed);
    for (const [at, { result, ms }] of runs.entries()) {
      if (agree) deepStrictEqual(result, runs[0].result, 'The contenders disagree.');
      if (round >= 0) times[at].push(ms);
    }
  }
  return times;
}

/** Prints a Markdown table as its rows come. */
export function table(...headings) {
  const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  print(...headings);
  print(...headings.map(() => '---'));
  return print;
}

export const nextState = (state) => (Math.imul(state, 1664525) + 1013904223) | 0;
export const seeds = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);
