import { readFileSync } from 'node:fs';

export function knownCases(name) {
  const cases = JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
  return cases.map((known) => ({ ...known, level: known.level.join('\n') }));
}
