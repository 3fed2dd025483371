import { formatLevel, inspectLevel } from 'desc-sim';
import { byId } from '../dom.js';
import { hideMessage, showMessage, showNotice } from '../message.js';
import { review } from './dialog.js';
import { TOO_LARGE } from './reading.js';

/** No level is this large, and a browser may not have the memory to read such a file. */
const MAX_BYTES = 2 ** 28;

/**
 * Opens each level file that the user picks. A page gives three functions:
 *
 *     adapt(level)          `{ level, notes, advice }`: the level as the page takes it, what that
 *                           changed, and what the user can do about the change
 *     draw(surface, level)  draws a preview of that level
 *     open(level, name)     goes on with it
 */
export function onLevelFile(page) {
  const input = byId('file');
  input.addEventListener('change', async () => {
    const [file] = input.files;
    if (!file) return;
    hideMessage();
    try {
      const { level, advice } = (await readFile(file, page)) ?? {};
      if (advice) showNotice(advice);
      if (level) page.open(level, file.name);
    } catch (error) {
      showMessage(`${file.name}: ${error.message}`);
    }
    // The same file can then be opened again, once it is mended.
    input.value = '';
  });
}

/** Gives `undefined` if the user cancels. */
async function readFile(file, page) {
  if (file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  const [bytes, text] = await Promise.all([file.arrayBuffer(), textOf(file)]);
  const { level, error } = inspectLevel(bytes);
  if (error?.code === 'too-large') throw new Error(TOO_LARGE);

  // A file opens at once if it is just as the library would write it, and the page changes nothing.
  const rows = !/[^\s.#$SF@^>v<]/.test(text) && text.trim().replace(/\s+/g, '\n');
  const isNative = level && rows && rows === formatLevel(level);
  const isLevelJson = /"grid"\s*:\s*"[.#$\\n]+"/.test(text);
  const adapted = level && (isNative || isLevelJson) && page.adapt(level);
  if (adapted && adapted.notes.length === 0) return adapted;
  return review({ name: file.name, bytes, text, isLevelJson }, page);
}

/** Unlike `file.text()`, this also reads UTF-16, which spreadsheets save. */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsText(file);
  });
}
