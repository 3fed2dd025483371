import { byId, setTexts } from './dom.js';

const SECONDS_SHOWN = 15;
let timer;

/** Shows what went wrong at the foot of the window, until the user does something else. */
export function showMessage(message) {
  show(message, '');
}

/** The same for news that is no fault. It follows any notice that is already there. */
export function showNotice(notice) {
  const { className, textContent } = byId('message');
  const earlier = className === 'notice' ? textContent.replace(notice, '').trim() : '';
  show(`${earlier} ${notice}`.trim(), 'notice');
}

export function hideMessage() {
  setTexts({ message: '' });
}

function show(message, className) {
  byId('message').className = className;
  setTexts({ message });
  clearTimeout(timer);
  timer = setTimeout(hideMessage, 1000 * SECONDS_SHOWN);
}

// These listen first, so that an act does not hide the very message that it gives.
for (const type of ['pointerdown', 'keydown']) addEventListener(type, hideMessage, true);
