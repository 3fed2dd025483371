import { DescError, formatLevel, inspectLevel, parseLevel } from 'desc-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { errorOf } from '../support/helpers.js';
import { encodings, oddFiles, usualFiles } from './files.js';
import { optionsIn } from './reading.js';

it('opens an ordinary file as it is', () => {
  const ordinary = usualFiles.filter(({ isUnclear }) => !isUnclear);
  fc.assert(
    fc.property(ordinary, encodings, ({ text, legend, level }, encode) => {
      expect(formatLevel(parseLevel(encode(text), { legend }))).toBe(level);
    }),
    { numRuns: 1500 },
  );
});

it('misreads no file, and offers only options that open it', () => {
  const counts = { read: 0, followed: 0 };
  fc.assert(
    fc.property(fc.oneof(usualFiles, oddFiles), ({ text, legend, level }) => {
      const report = inspectLevel(text, { legend });
      if (report.level) {
        counts.read++;
        expect(formatLevel(report.level)).toBe(level);
        return;
      }
      expect(report.error.code).toBe('bad-level');
      const offered = optionsIn(report.error.message);
      if (Object.keys(offered).length === 0) return;
      counts.followed++;
      expect(inspectLevel(text, { legend, ...offered }).error).toBeUndefined();
    }),
    { numRuns: 2000 },
  );
  expect(Math.min(counts.read, counts.followed)).toBeGreaterThan(300);
});

it('gives a level or a DescError for any text or bytes', () => {
  const pieces = fc.constantFrom(
    ...'##..  $SF@<>^vP*%01129,,;\t\n\n\r"[]\\é🧱',
    '1.0',
    '2 2\n',
    'sep=;\n',
    '// ',
    'type octile\n',
    'height 1\n',
    'width 2\n',
    'map\n',
  );
  const sources = fc.oneof(
    { weight: 6, arbitrary: fc.string({ unit: pieces, maxLength: 16 }) },
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
  );
  let read = 0;
  fc.assert(
    fc.property(sources, fc.boolean(), (source, lenient) => {
      const error = errorOf(() => parseLevel(source, { lenient }));
      if (error === undefined) {
        const text = formatLevel(parseLevel(source, { lenient }));
        expect(formatLevel(text)).toBe(text);
        read++;
      } else {
        expect(error).toBeInstanceOf(DescError);
        expect(error.message).toMatch(/^line [1-9]\d*, column [1-9]\d*: .+\. [A-Z].+\.$/s);
      }
    }),
    { numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(200);
});
