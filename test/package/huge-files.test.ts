// These inputs take seconds each, so they are kept out of `npm test`.
import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('refuses input past a limit within a small heap', () => {
  const script = `
    import { parseLevel } from 'desc-sim';
    const sources = [
      () => '.'.repeat(2 ** 26 + 1),
      () => new Uint8Array(2 ** 26 + 1).fill(46),
      () => new Uint8Array(2 ** 28),
      () => new Uint8Array(3 * 2 ** 26).fill(0x80),
      () => ('#'.padEnd(4999, '\\u00a0') + '#\\n').repeat(3400),
      () => ('.'.repeat(8000) + '\\n').repeat(8000),
      () => '#\\n'.repeat(2 ** 24 + 1),
      () => '#'.repeat(2 ** 20) + '\\n S'.padEnd(4) + '\\n#'.repeat(2 ** 20),
      () => ('0,'.repeat(5000) + '\\n').repeat(5000),
      () => '#' + (','.repeat(8000) + '\\n').repeat(8000) + '#',
      () => '[' + ('[' + '0,'.repeat(5000) + '],').repeat(3400) + ']',
      () => 'type octile\\nheight 100000\\nwidth 100000\\nmap\\n',
    ];
    for (const source of sources) {
      try {
        parseLevel(source());
      } catch (error) {
        console.log(error.code);
      }
    }`;
  const flags = ['--max-old-space-size=256', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe(
    'too-large\n'.repeat(12),
  );
});
