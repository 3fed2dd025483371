import { readFileSync } from 'node:fs';
import * as library from 'desc-sim';

/** The classes of this name in "Building a game". What is tested is the very text of the manual. */
export function classesInManual(name) {
  const recipe = new RegExp(`^import .*?\\n(.*?class ${name} .*?^})`, 'ms');
  const samples = readFileSync('docs/building.md', 'utf8').split('```');
  return samples.flatMap((sample) => {
    const source = recipe.exec(sample)?.[1].replace('export ', '');
    if (source === undefined) return [];
    return new Function(...Object.keys(library), `${source}; return ${name}`)(
      ...Object.values(library),
    );
  });
}
