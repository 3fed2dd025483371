import { neighbor, parseLevel } from 'desc-sim';

export const byId = (id) => document.getElementById(id);

/** The direction of an arrow key. With Alt, Control or Command, the key is the browser's. */
export function arrowOf({ key, altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey ? undefined : /^Arrow(.+)/.exec(key)?.[1].toLowerCase();
}

/** A keyboard's cursor after one step, kept on the grid. */
export function moveCursor(cursor, direction, grid) {
  const next = neighbor(cursor, direction);
  return grid.contains(next) ? next : cursor;
}

export function showMessage(text) {
  byId('message').textContent = text;
}

/** Hands each level file that the user opens to `use`, and shows why if either refuses it. */
export function onLevelFile(use) {
  const input = byId('file');
  input.addEventListener('change', async () => {
    const [file] = input.files;
    if (!file) return;
    try {
      use(parseLevel(new Uint8Array(await file.arrayBuffer())), file.name);
      showMessage('');
    } catch (error) {
      showMessage(`${file.name}: ${error.message}`);
    }
    // The same file can then be opened again, once it is mended.
    input.value = '';
  });
}
