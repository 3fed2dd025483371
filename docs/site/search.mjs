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
/** What people call the thing that a function gives. These are common words, so they weigh less. */
const TOPICS = { findPath: 'shortest paths', distanceMap: 'flow fields' };
const TOPIC_WEIGHT = 1000;

/** A member is found by its owner's name too, as in "DescWorld.step". */
function addFields({ searchResults, searchFields, searchFieldWeights }) {
  searchFieldWeights.shortName = SHORT_NAME_WEIGHT;
  searchFieldWeights.topic = TOPIC_WEIGHT;
  searchFieldWeights.owner = searchFieldWeights.name;
  for (const [at, { name, parent }] of searchResults.entries()) {
    if (Object.hasOwn(SHORT_NAMES, name)) searchFields[at].shortName = SHORT_NAMES[name];
    if (Object.hasOwn(TOPICS, name)) searchFields[at].topic = TOPICS[name];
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

/** Runs in the browser. Enter opens the first result, unless the arrows have chosen another. */
function openFirstOnEnter() {
  const [box, results, status] = ['input', 'results', 'status'].map((part) =>
    document.getElementById(`tsd-search-${part}`),
  );
  box.addEventListener('keydown', async ({ key, isComposing }) => {
    const query = box.value;
    if (key !== 'Enter' || isComposing || results.querySelector('[aria-selected=true]')) return;
    // The list may be that of an earlier text, as the search waits for a pause of 200 ms. While its
    // index loads, it does not answer at all.
    results.replaceChildren();
    do {
      box.dispatchEvent(new Event('input'));
      await new Promise((resolve) => setTimeout(resolve, 250));
      if (!query.trim() || box.value !== query || !box.closest('dialog').open) return;
    } while (!results.firstChild && !status.firstChild);
    results.querySelector('a')?.click();
  });
}

export function load({ renderer }) {
  const html = `(${hidePunctuation})(); (${openFirstOnEnter})()`;
  renderer.on(IndexEvent.PREPARE_INDEX, addFields);
  renderer.hooks.on('body.end', () =>
    JSX.createElement('script', null, JSX.createElement(JSX.Raw, { html })),
  );
}
