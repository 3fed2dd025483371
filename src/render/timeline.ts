import type { SvgWriter } from './svg-writer.js';

const USUAL_STEPS_PER_SECOND = 8;
/** The end is held this long before the loop starts again. */
const SECONDS_AT_END = 3;

/** An attribute's value at a step. */
export type Keyframe = readonly [step: number, value: string | number];

/**
 * The clock of a looping picture. It writes SVG's own `<animate>` elements (SMIL). They need no
 * script, so they play in an `<img>`. They need no ids, so several pictures can share a page.
 *
 * Every element lasts for the whole loop, which keeps them all in step. An element's `keyTimes` say
 * when it takes each of its `values`, as fractions of the loop. In a loop of 10 seconds, a thing
 * that appears after 4 has `values="hidden;inherit" keyTimes="0;.4"`.
 */
export class Timeline {
  readonly stepsPerSecond: number;
  readonly #seconds: number;
  /** The loop's length in steps, with the pause at its end. */
  readonly #length: number;

  /** Without a speed, it goes as fast as it must to show all the steps in `mostSeconds`. */
  constructor(steps: number, stepsPerSecond: number | undefined, mostSeconds: number) {
    this.stepsPerSecond = stepsPerSecond ?? Math.max(USUAL_STEPS_PER_SECOND, steps / mostSeconds);
    this.#seconds = steps / this.stepsPerSecond + SECONDS_AT_END;
    this.#length = this.#seconds * this.stepsPerSecond;
  }

  /**
   * Shows the parent element from one step until another, or until the loop ends. It sets
   * `inherit`, because a `visible` element would show even where the page hides the whole picture.
   * Do not put one of these inside another: Chromium updates the inner one a frame late.
   */
  show(from: number, until?: number | undefined): string {
    const keyframes: Keyframe[] = from > 0 ? [[0, 'hidden']] : [];
    keyframes.push([from, 'inherit']);
    if (until !== undefined) keyframes.push([until, 'hidden']);
    return this.jump('visibility', keyframes);
  }

  /** Sets the parent's attribute at each keyframe. The first is at step 0. */
  jump(attribute: string, keyframes: readonly Keyframe[]): string {
    const changes = keyframes.filter(([, value], at) => value !== keyframes[at - 1]?.[1]);
    return this.#element(attribute, changes, 'discrete');
  }

  /** Changes the parent's attribute evenly between keyframes. Two at one step make a jump. */
  glide(attribute: string, keyframes: readonly Keyframe[]): string {
    const [, last] = keyframes[keyframes.length - 1];
    return this.#element(attribute, [...keyframes, [this.#length, last]], 'linear');
  }

  #element(attribute: string, keyframes: readonly Keyframe[], mode: string): string {
    const target = ['translate', 'rotate'].includes(attribute)
      ? `animateTransform attributeName="transform" type="${attribute}"`
      : `animate attributeName="${attribute}"`;
    const values = keyframes.map(([, value]) => value).join(';');
    const times = keyframes.map(([step]) => this.#fractionAt(step)).join(';');
    const loop = `dur="${+this.#seconds.toFixed(3)}s" repeatCount="indefinite"`;
    return `<${target} values="${values}" keyTimes="${times}" calcMode="${mode}" ${loop}/>`;
  }

  /** A step as a fraction of the loop, such as ".25". It is exact to a hundredth of a step. */
  #fractionAt(step: number): string {
    const digits = Math.max(0, Math.ceil(Math.log10(this.#length))) + 2;
    return (step / this.#length).toFixed(digits).replace(/^0|\.?0+$/g, '') || '0';
  }
}

/**
 * Wraps the layers of an animation. A layer may have a still form and a moving form, and the still
 * form shows by default. A style swaps the two, but only if all of these hold:
 *
 * - The picture is on a screen, not on paper.
 * - The user has not asked for reduced motion.
 * - The viewer runs `<animate>` elements. One of those sets the class that the style looks for.
 */
export function drawAnimation(svg: SvgWriter, timeline: Timeline, drawLayers: () => void): void {
  const swap = '.desc-playing .desc-still{display:none}.desc-playing .desc-moving{display:inline}';
  svg.add(`<style>@media screen and (prefers-reduced-motion:no-preference){${swap}}</style>`);
  svg.group('', () => {
    svg.add(timeline.jump('class', [[0, 'desc-playing']]));
    drawLayers();
  });
}

/** Draws both forms of one layer of an animation. */
export function drawStillAndMoving(svg: SvgWriter, still: () => void, moving: () => void): void {
  svg.group('class="desc-still"', still);
  svg.group('class="desc-moving" display="none"', moving);
}
