import { element } from './dom.js';

/** Longer than the usual limit between the two halves of a double click. */
const SHIELD_MILLISECONDS = 600;

/**
 * Shows a dialog with these contents, above a button named `verb` and one to cancel. That button,
 * `accept`, does nothing while it is grayed out. `answer` resolves to whether it was pressed.
 */
export function showModal(title, verb, ...contents) {
  const accept = element('button', { value: 'yes', class: 'primary' }, verb);
  const cancel = element('button', { type: 'button' }, 'Cancel');
  const buttons = element('div', { class: 'row' }, accept, cancel);
  const heading = element('h2', {}, title);
  const form = element('form', { method: 'dialog', novalidate: '' }, heading, ...contents, buttons);
  const dialog = element('dialog', { 'aria-label': title }, form);

  accept.addEventListener('click', (event) => {
    if (accept.getAttribute('aria-disabled') === 'true') event.preventDefault();
    else shield(event);
  });
  cancel.addEventListener('click', (event) => {
    shield(event);
    dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // An Enter that is still held from opening the dialog is no answer.
    if (event.repeat) return event.preventDefault();
    if (event.target.matches('button, summary, option')) return;
    event.preventDefault();
    accept.click();
  });
  document.body.append(dialog);
  dialog.showModal();

  const answer = new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
  return { accept, answer };
}

/** Covers a button's place for a moment, or a double click would end on the page behind it. */
function shield({ target, detail: clickCount }) {
  if (clickCount === 0) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  const cover = document.body.appendChild(element('div', { class: 'shield', style }));
  setTimeout(() => cover.remove(), SHIELD_MILLISECONDS);
}
