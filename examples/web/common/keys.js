/** The key's name in lower case. With Alt, Control or Command, the key is the browser's. */
export function keyOf({ key, altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey ? '' : key.toLowerCase();
}

/** The direction of an arrow key. */
export function arrowOf(event) {
  return /^arrow(.+)/.exec(keyOf(event))?.[1];
}

export function isUndo({ key, ctrlKey, metaKey, shiftKey }) {
  return (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === 'z';
}
