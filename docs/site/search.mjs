// A typedoc plugin that lets the site's search find a name in the ways that people write it.
import { IndexEvent, JSX } from 'typedoc';

const SHORT_NAMES = {
  aStarSearch: 'A',
  breadthFirstSearch: 'BFS',
  depthFirstSearch: 'DFS',
  uniformCostSearch: 'UCS',
};
/** Enough for one short name to outweigh all the words of a long page. */
const SHORT_NAME_WEIGHT = 100_000;

/** A member is found by its owner's name too, as in "DescWorld.step". */
function addFields({ searchResults, searchFields, searchFieldWeights }) {
  searchFieldWeights.shortName = SHORT_NAME_WEIGHT;
  searchFieldWeights.owner = searchFieldWeights.name;
  for (const [at, { name, parent }] of searchResults.entries()) {
    if (Object.hasOwn(SHORT_NAMES, name)) searchFields[at].shortName = SHORT_NAMES[name];
    if (!parent.isProject()) searchFields[at].owner = parent.name;
  }
}

/**
 * Runs in the browser. The search takes punctuation for commands: to it, "breadth-first" means
 * "breadth", but not "first". So the box gives it the text with spaces in place of each such mark,
 * and of a call's arguments.
 */
function hidePunctuation() {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  const box = document.getElementById('tsd-search-input');
  const words = () =>
    get.call(box).replace(/\b\(.*|[^\p{L}\d]/gu, ({ length }) => ' '.repeat(length));
  Object.defineProperty(box, 'value', { get: words, set });
}

export function load({ renderer }) {
  renderer.on(IndexEvent.PREPARE_INDEX, addFields);
  renderer.hooks.on('body.end', () =>
    JSX.createElement(
      'script',
      null,
      JSX.createElement(JSX.Raw, { html: `(${hidePunctuation})()` }),
    ),
  );
}
