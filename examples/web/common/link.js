// The part of an address after "#". It is a stored format, which docs/applets.md describes: every
// later release must read what this one writes.
//
//     v=1&policy=planner&size=6x2&level=rh3em2w4e     is     >@...$
//                                                            ##....
import { formatLevel, inspectLevel } from 'desc-sim';

const VERSION = '1';
const MAX_SQUARES = 2 ** 20;
const MAX_LETTERS = 50_000;
const DAMAGED = 'its level is damaged, or cut short.';
/** Native text's characters, and the letters that stand for them where no escaping is wanted. */
const CHARACTERS = '#.$SF@^>v<';
const LETTERS = 'wemsfhurdl';
/** What a link picks up from the sentence around it: `.` or `),` or a quote, which comes as `%22`. */
const PUNCTUATION_AT_END = /(?:%[\dA-F]{2}|[^a-z\d]){1,20}$/i;

/** `undefined` for a level that is too large for a link. */
export function writeLink(level, settings) {
  const { width, height } = level.grid;
  if (width * height > MAX_SQUARES) return undefined;
  const letters = formatLevel(level)
    .replaceAll('\n', '')
    .replace(/(.)\1*/g, ({ length }, character) => {
      return `${length > 1 ? length : ''}${LETTERS[CHARACTERS.indexOf(character)]}`;
    });
  if (letters.length > MAX_LETTERS) return undefined;
  // The level comes last, so that a link which was cut short does not pass for a whole one.
  return `#${new URLSearchParams({
    v: VERSION,
    ...settings,
    ...(level.dominant === 'back' && { dominant: 'back' }),
    size: `${width}x${height}`,
    level: letters,
  })}`;
}

/**
 * The link's level, and those of its settings that `choices` names. `choices` has the allowed
 * values of each. Throws for a link that cannot be read.
 */
export function readLink(link, choices) {
  const fields = new URLSearchParams(link.slice(1).replace(PUNCTUATION_AT_END, ''));
  if (fields.get('v') !== VERSION) throw new Error('it is damaged, or from a newer release.');
  const { dominant, ...settings } = settingsOf(fields, { ...choices, dominant: ['front', 'back'] });
  const { level } = inspectLevel(textOf(fields.get('size') ?? '', fields.get('level') ?? ''));
  if (!level) throw new Error(DAMAGED);
  return { level: { ...level, dominant }, settings };
}

function settingsOf(fields, choices) {
  const settings = {};
  for (const [name, allowed] of Object.entries(choices)) {
    if (!fields.has(name)) continue;
    settings[name] = fields.get(name);
    if (!allowed.includes(settings[name])) throw new Error(`its "${name}" has an unknown value.`);
  }
  return settings;
}

function textOf(size, letters) {
  const [width, height] = /^([1-9]\d*)x([1-9]\d*)$/.exec(size)?.slice(1).map(Number) ?? [];
  const area = width * height;
  if (area > MAX_SQUARES || letters.length > MAX_LETTERS)
    throw new Error('its level is too large.');

  let squares = '';
  for (const [, count, letter] of letters.matchAll(/(?=.)(\d*)(\D?)/gs)) {
    const character = letter && CHARACTERS[LETTERS.indexOf(letter)];
    const length = Number(count || 1);
    if (!character || !(squares.length + length <= area)) throw new Error(DAMAGED);
    squares += character.repeat(length);
  }
  if (squares.length !== area) throw new Error(DAMAGED);
  return Array.from({ length: height }, (_, y) => squares.substr(y * width, width)).join('\n');
}
