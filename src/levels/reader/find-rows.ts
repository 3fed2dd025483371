/** Finds the grid's first and last line. A line is dropped only if it cannot be a row. */
import { findWord, isBlank, MAX_JUDGED, NUMBERS, sampleOf } from './core.js';
import { isCommon } from './dialects.js';
import type { Range } from './options.js';
import { filled, Profile } from './profile.js';

/** `unclear` is likelier text than a row. `numbers` are a size, coordinates or a damaged row. */
type Kind = 'row' | 'blank' | 'text' | 'unclear' | 'numbers';
const RULED_LINE = /^\s*(?:([-=~_*#])\1{2,}|#)[\s,;]*$/;

/** Also gives the lines of numbers around the grid, which are judged once its size is known. */
export function findRows(profile: Profile): [lines: Range, numbers: number[]] {
  const { reading, core, separator } = profile;
  const doubt = (n: number, reason: string, condition?: string): void =>
    reading.doubt(reading.startOf(n), reason, 'lines', condition);
  const dropped: Record<string, number[]> = { blank: [], text: [], unclear: [], numbers: [] };
  const peel = (from: number, step: number, limit: number): number => {
    for (let n = from; n !== limit; n += step) {
      const kind = kindOf(profile, n);
      if (kind === 'row') return n;
      if (dropped[kind].length < MAX_JUDGED) dropped[kind].push(n);
    }
    return limit;
  };
  let top = peel(1, 1, core[1]);
  let bottom = peel(reading.lineCount, -1, Math.max(top, core[0]));
  const isBare = profile.rowsWith.size === 1 || NUMBERS.test(sampleOf(reading, top));
  if (top === bottom && isBare && dropped.text[1]) throw reading.noLevel(0, 'it has no grid');
  // Other text between it and the rows shows that an unclear line is text too.
  const isInner = (n: number) => kindOf(profile, n < top ? n + 1 : n - 1) !== 'text';
  const unclear = dropped.unclear.find(isInner);
  if (unclear) doubt(unclear, 'this line may be a title or a row', `line ${unclear} is a title`);

  const labels = filled(profile.cellsIn(sampleOf(reading, top)));
  const hasCorner = /^(?:"")?[,;\t]/.test(reading.line(top)) && !profile.isOpen;
  const gap = kindOf(profile, top + 1) === 'blank' ? 1 : 0;
  if (top < bottom && labels.length >= (hasCorner ? 2 : 3) && countsUp(labels)) {
    doubt(top++, 'this line counts up, so it may be a header of labels', 'it is a header');
  } else if (top < bottom && isSize(profile, [top], [profile.width, bottom - top - gap])) {
    if (!gap) doubt(top, "this may be the grid's size or its first row", 'it is the size');
    top += 1 + gap;
  }

  // Past other text, the likeliest grid is the part with the core.
  let [empty, text] = [0, 0];
  for (let n = top + 1; n < bottom; n = n >= core[0] ? Math.max(n + 1, core[1]) : n + 1) {
    const kind = kindOf(profile, n);
    if (kind === 'blank' && !isBlankRow(profile, n)) empty ||= n;
    if (kind !== 'text' || (n >= core[0] && n <= core[1])) continue;
    text ||= n;
    if (n < core[0]) top = n + 1;
    else bottom = n - 1;
  }
  while (top < core[0] && kindOf(profile, top) === 'blank') top++;
  while (bottom > core[1] && kindOf(profile, bottom) === 'blank') bottom--;
  if (text) doubt(text, 'there is other text between the rows');
  const condition = profile.isOpen ? 'the empty line is a row' : undefined;
  if (empty && !text) doubt(empty, 'this empty line may be a row, or part two grids', condition);

  const isOpen = () => profile.isOpen || new Profile(reading, [top, bottom], separator).isOpen;
  const edge = [top - 1, bottom + 1].find((n) => isBlankRow(profile, n) && isOpen());
  if (edge) doubt(edge, 'this blank row may be squares or a margin', 'the blank row is squares');
  while (edge && isBlankRow(profile, top - 1)) top--;
  while (edge && isBlankRow(profile, bottom + 1)) bottom++;
  return [[top, bottom], dropped.numbers];
}

function kindOf(profile: Profile, n: number): Kind {
  const { reading, width, isOpen, separator } = profile;
  const { legend } = reading.stated;
  const line = sampleOf(reading, n);
  if (isBlank(reading.line(n), legend)) return 'blank';
  // A comment may stand beside a sheet's row of blanks.
  if (isBlank(line, legend)) return isOpen && /[,;\t]/.test(line) ? 'unclear' : 'text';
  const cells = profile.cellsIn(line);
  const fits = cells.length === width;
  const share = profile.shareKnown(isOpen ? cells : cells.slice(0, width), n);
  const isKnown = (...some: string[]): boolean => profile.shareKnown(some, n) === 1;
  const hasWord = (at: number): boolean => findWord(sampleOf(reading, at), legend) >= 0;

  if (NUMBERS.test(line) && line.length < MAX_JUDGED) {
    // pandas writes a header as `⇥0⇥1⇥2`, where ⇥ is a tab, and a blank row after row 2 as `3,,,`.
    const isIndex = line.replace(/[,;\t]+$/, ',') === `${parseInt(reading.line(n - 1), 10) + 1},`;
    if (isIndex || (/^\t\d+\t\d/.test(line) && countsUp(cells))) return 'row';
    const isAmongDigits = !profile.rowsWith.has(' ') && profile.has((symbol) => /\d/.test(symbol));
    return (fits && (isAmongDigits || share > 0.5)) || (isOpen && share === 1) ? 'row' : 'numbers';
  }
  if (RULED_LINE.test(line)) {
    const isUnderline = hasWord(n - 1) || hasWord(n + 1);
    const isAlien = share === 0 && !(fits && isCommon(cells[0]));
    if (isAlien && (isUnderline || !(fits || isCommon(cells[0])))) return 'text';
    if (!isUnderline || fits) return 'row';
    return isOpen || cells.length > 1 ? 'unclear' : 'text';
  }
  // `V1,V2,V3` is a header, unless the grid has such names too.
  const isName = (cell: string): boolean => cell.length > 1 && /\p{L}/u.test(cell);
  if (separator !== '' && fits && width > 1) {
    if (share > 0 || new Set(cells.filter(isName)).size < Math.min(width, 3)) return 'row';
    return profile.has((symbol) => isName(symbol) && isKnown(symbol)) ? 'unclear' : 'text';
  }
  const isAllCommon = filled(cells).every(isCommon);
  if (!hasWord(n)) {
    if (fits || share >= 0.5 || isAllCommon || !/[\p{L}\d]/u.test(line)) return 'row';
    return isOpen ? 'unclear' : 'text';
  }

  // A line with a word may still be a row, such as `#exit#`, or a row with a remark.
  const lead = profile.cellsIn(line.slice(0, findWord(line, legend)));
  const isHeading = /^(?:#{1,6}|A) \p{L}/u.test(line) && lead.length < width;
  if (isHeading && !(fits && share > 0.4)) return isOpen && isKnown(cells[0]) ? 'unclear' : 'text';
  const isRowLike = (part: string[]): boolean =>
    profile.shareKnown(part, n) >= 0.5 && (isOpen || part.length >= 0.75 * width);
  const isWalledIn = /^\s*\W\S*\s*$/.test(line) && isKnown(cells[0], cells[cells.length - 1]);
  if (isWalledIn || isRowLike(lead) || (share > 0.5 && isRowLike(cells.slice(0, width))))
    return 'row';
  // In a sheet, whole fields before the word may be a row with a note beside it.
  if (/[,;\t]/.test(separator) && lead.length > 1) return 'unclear';
  const mayFit = fits || (isOpen && (separator !== '' || isAllCommon));
  return mayFit && (/^[,;\t]/.test(line) || !/\S\s+\S/.test(line)) ? 'unclear' : 'text';
}

/** Whether the labels go up by one from the first, as in `0 1 2`, `a b c` or `row1 row2`. */
export function countsUp(labels: readonly string[]): boolean {
  const ranks = labels.map((label) =>
    /^[a-z]$/i.test(label) ? Number.parseInt(label, 36) - 9 : Number(/\d{1,9}$/.exec(label)?.[0]),
  );
  return ranks[0] <= 1 && ranks.every((rank, at) => rank % 10 === (ranks[0] + at) % 10);
}

/** A blank line that is as wide as the grid, or has a sheet's separators, may be empty squares. */
function isBlankRow({ reading, separator, width }: Profile, n: number): boolean {
  const line = reading.line(n);
  const isWide = /[^ ]/.test(separator) ? line.includes(separator) : line.length >= width;
  return isWide && isBlank(line, reading.stated.legend);
}

/** A size is the width, the height, or both in either order. */
function isSize({ reading }: Profile, lines: number[], [width, height]: Range): boolean {
  const text = lines.map((n) => sampleOf(reading, n)).join(' ');
  const size = NUMBERS.test(text) ? `${text.match(/\d+/g)?.map(Number)}` : '';
  const sizes = [width, height, [width, height], [height, width]].map(String);
  return size !== '1' && sizes.includes(size);
}

/** Doubts the lines of numbers around the grid, unless they are its size. */
export function doubtNumbers(profile: Profile, numbers: number[], top: number, size: Range): void {
  const { reading } = profile;
  const isSizeIn = (count: number): boolean =>
    numbers[count - 1] < top && isSize(profile, numbers.slice(0, count), size);
  const others = numbers.slice([2, 1].find(isSizeIn) ?? 0);
  if (others.length === 0) return;
  const mayBeRow = (n: number): boolean => {
    const cells = profile.cellsIn(sampleOf(reading, n));
    return profile.shareKnown(cells, n) > (Math.abs(cells.length - size[0]) > 1 ? 0.99 : 0.5);
  };
  const reason = `these numbers may be coordinates: they are neither a whole row nor the size, ${size.join('×')}`;
  const condition = others.some(mayBeRow) ? undefined : 'the numbers may be left out';
  reading.doubt(reading.startOf(Math.min(...others)), reason, 'lines', condition);
}
