import { badArgument, checkChoice, checkObject, describe } from '../../support/checks.js';
import { DIALECTS, type Dialect, type LegendEntry, type Meaning, meaningsIn } from './dialects.js';
import { symbolOf, withPlainSpaces } from './source.js';

const LEGEND_ENTRIES: readonly LegendEntry[] = ['empty', 'wall', 'spam', 'start', 'finish'];

/**
 * What characters can mean before a dialect is chosen: the caller's legend first, then any dialect.
 */
export class Alphabet {
  readonly #legend = new Map<number, LegendEntry>();
  readonly #known = new Set<number>();
  readonly #dialectsByWall = new Map<number, Dialect>();

  constructor(legend: unknown = {}) {
    for (const dialect of DIALECTS) {
      for (const [symbol, meaning] of meaningsIn(dialect)) {
        this.#known.add(symbol);
        if (meaning === 'wall') this.#dialectsByWall.set(symbol, dialect);
      }
    }
    const entries = checkLegend(legend);
    // A letter's other case follows the legend only where it has no meaning of its own.
    for (const [character, entry] of entries) {
      for (const twin of [character.toLowerCase(), character.toUpperCase()]) {
        if (twin.length === 1 && !this.#known.has(symbolOf(twin)))
          this.#legend.set(symbolOf(twin), entry);
      }
    }
    for (const [character, entry] of entries) this.#legend.set(symbolOf(character), entry);
    for (const symbol of this.#legend.keys()) this.#dialectsByWall.delete(symbol);
  }

  inLegend(character: string): LegendEntry | undefined {
    return this.#legend.get(symbolOf(character));
  }

  /** The characters that the legend calls empty. */
  emptyCharacters(): string[] {
    const symbols = [...this.#legend.keys()].filter(
      (symbol) => this.#legend.get(symbol) === 'empty',
    );
    return symbols.map((symbol) => String.fromCodePoint(symbol));
  }

  knows(symbol: number): boolean {
    return this.#known.has(symbol) || this.#legend.has(symbol);
  }

  isWall(symbol: number): boolean {
    return this.#dialectsByWall.has(symbol) || this.#legend.get(symbol) === 'wall';
  }

  /** The dialect that has this for a wall, unless the legend has taken the character. */
  dialectWalledBy(symbol: number): Dialect | undefined {
    return this.#dialectsByWall.get(symbol);
  }

  meanings(dialect: Dialect): Map<number, Meaning> {
    return new Map([...meaningsIn(dialect), ...this.#legend]);
  }
}

function checkLegend(legend: unknown): [string, LegendEntry][] {
  if (legend instanceof Map) throw badArgument('legend', 'a plain object, not a Map', legend);
  return Object.entries(checkObject(legend, 'legend')).map(([key, entry]) => {
    if (!/^[^\t\r\n]$/u.test(key) || withPlainSpaces(key) !== key) {
      throw badArgument('a key of legend', 'one character, and no blank but a plain space', key);
    }
    return [key, checkChoice(entry, `legend[${describe(key)}]`, LEGEND_ENTRIES)];
  });
}
