/** Refuses a start, finish or body that a file gives outside its grid, which would else be lost. */
import type { IndexedLevel } from '../../../board/indexed-level.js';
import type { Point } from '../../../board/point.js';
import type { Lines } from '../line-index.js';
import { parseError, quote } from '../messages.js';
import type { Range } from '../options.js';
import { isInComment } from './array.js';

/** `start`, `entrance`, or `source: [` but not `source: my book` */
const START =
  /start|begin(?!ner)|entry|entrance|spawn|player|agent|(?:source|origin)(?=\W{2,4}[[{])/;
/** `goal` or `end` */
const FINISH = /finish|goal|target|dest|end|exit/;
/** `body`, or `food: [` but not `food: 3` */
const OTHER = /body|snake|(?:food|spam)(?=\W{2,4}[[{])/;

/** After the name, `Pos": anything`, but not `": null` or a symbol such as `": "S"` */
const AS_KEY = /\w{0,20}["']\s*:\s*(?![\s\]]|null|true|false|"."|\[\s*\])/;
/** After the name, `_x = 1` */
const AS_AXIS = /_?(?:x|row) ?[:=] ?(?=\d)/;
/** Between the name and a pair, ` cell:` or `ing position`, but not the ` level` of a title */
const LINK = /[a-z_ ]{0,12}[:=([{]|(?:ing|ination)?[_ ]?(?:(?:is )?at|pos(?:ition)?|point|cell)?/;
/** Before each number of a pair, `row ` or `x=` */
const AXIS = /(?:(?:"?[xy]"?|row|col(?:umn)?|\w{1,6} ?[:=])[:= ]{0,3})?/;

/** Refuses `start = (1, 2)` or `"goal": [3, 4]` outside the `rows`, unless the level has just that. */
export function refuseLostPlace(lines: Lines, level: IndexedLevel, rows?: Range): void {
  const [{ text }, { grid, body, start, finish }] = [lines, level];
  const [gridStart, gridEnd] = rows ? [lines.start(rows[0]), lines.end(rows[1])] : [0, 0];
  const pattern = namedPlace();
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const { 0: name, 1: isStart, 2: isFinish, index } = match;
    if (index >= gridStart && index < gridEnd) pattern.lastIndex = gridEnd;
    else if (isEndOfWord(text, index)) pattern.lastIndex = index + 1;
    else if (!isInComment(text, index)) {
      const square = isFinish ? finish : ((isStart ? start : undefined) ?? body?.[0]);
      const value = text.slice(pattern.lastIndex, pattern.lastIndex + 999);
      if (square !== undefined && isPoint(value, grid.pointAt(square))) continue;
      const reason = `found ${quote(name.split(/\W/)[0])} with coordinates that the grid does not mark`;
      const hint = rows
        ? `Mark it with S or F. To leave it out, use the option lines: [${rows.join(', ')}]`
        : 'Mark it with S or F or, in valid JSON, give a square such as { "x": 1, "y": 0 }';
      throw parseError(text, index, reason, hint);
    }
  }
}

function namedPlace(): RegExp {
  const pair = `(?:${LINK.source})[ \\t([{]{0,9}(?=${AXIS.source}\\d+(?:\\.0)?[ ,;]+${AXIS.source}\\d)`;
  const name = `(${START.source})|(${FINISH.source})|${OTHER.source}`;
  return new RegExp(`(?:${name})(?:${AS_KEY.source}|${pair}|${AS_AXIS.source})`, 'gi');
}

/** The `end` of `legend` */
function isEndOfWord(text: string, index: number): boolean {
  return index > 0 && /^[a-z](?:end|exit)/i.test(text.slice(index - 1, index + 4));
}

/** Unless a value says which number is x, it may have either first, and count from 0 or from 1. */
function isPoint(value: string, { x, y }: Point): boolean {
  const numbers = value.match(/\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi);
  const written = `${numbers?.slice(0, 2).map(Number)}`;
  const forms = [`${x},${y}`, `${y},${x}`, `${x + 1},${y + 1}`, `${y + 1},${x + 1}`];
  return forms.slice(0, /^\W*x\b/.test(value) ? 1 : 4).includes(written);
}
