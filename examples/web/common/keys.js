/** The key's name in lower case. With Alt, Control or Command, the key is the browser's. */
export function keyOf({ key, altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey ? '' : key.toLowerCase();
}

/** The direction of an arrow key. */
export function arrowOf(event) {
  return /^arrow(.+)/.exec(keyOf(event))?.[1];
}

/** `'undo'` for Control+Z, and `'redo'` for Control+Shift+Z or Control+Y. Command does as well. */
export function undoOrRedo({ key, ctrlKey, metaKey, shiftKey }) {
  if ((ctrlKey || metaKey) && key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return ctrlKey && key.toLowerCase() === 'y' ? 'redo' : undefined;
}
