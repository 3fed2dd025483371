import { element } from '../dom.js';
import { Surface } from '../surface.js';
import { LayoutFields } from './layout-fields.js';
import { Listing } from './listing.js';
import { read } from './reading.js';
import { SymbolMenus } from './symbol-menus.js';

/** Longer than the usual limit between the two halves of a double click. */
const SHIELD_MILLISECONDS = 600;

/**
 * Shows a file beside the level that it gives, and lets the user correct each of the reader's
 * guesses. Resolves to what `page.adapt` gives for that level, or to `undefined` if the user cancels.
 */
export async function review(file, page) {
  const listing = new Listing(file.text);
  const symbols = new SymbolMenus(update);
  const layout = new LayoutFields(update);
  const canvas = element('canvas', { role: 'img', 'aria-label': 'Preview' });
  const verdict = element('p', { class: 'verdict', role: 'status' });
  const advice = element('p', { class: 'advice' });
  const accept = element('button', { value: 'open', class: 'primary' }, 'Open');
  const cancel = element('button', { type: 'button' }, 'Cancel');
  const form = element(
    'form',
    { method: 'dialog', novalidate: '' },
    element('h2', {}, file.name),
    element('div', { class: 'panes' }, listing.element, element('div', {}, canvas)),
    element('div', { class: 'findings' }, verdict, advice),
    symbols.element,
    layout.element,
    element('div', { class: 'row' }, accept, cancel),
  );
  const dialog = element('dialog', { 'aria-label': `Open ${file.name}` }, form);
  const surface = new Surface(canvas, drawPreview);
  let reading;
  // The squares of a level's own JSON have fixed meanings.
  symbols.element.hidden = file.isLevelJson;

  function update() {
    const options = { legend: symbols.legend, ...layout.stated };
    reading = layout.fault ? { verdict: layout.fault } : read(file.bytes, options, page.adapt);
    if (reading.report) {
      listing.show(reading.report.lines, reading.faultyLines);
      symbols.show(reading.report.symbols, reading.marked);
      layout.show(reading.report);
    }
    verdict.textContent = reading.verdict;
    verdict.classList.toggle('fault', !reading.canOpen);
    advice.textContent = reading.advice ?? '';
    accept.setAttribute('aria-disabled', !reading.canOpen);
    canvas.hidden = !reading.level;
    drawPreview();
  }

  function drawPreview() {
    const { level } = reading;
    if (!level) return;
    surface.fit(level.grid, 48 * level.grid.width, 400);
    page.draw(surface, level);
  }

  form.addEventListener('submit', (event) => reading.canOpen || event.preventDefault());
  accept.addEventListener('click', (event) => reading.canOpen && shield(event));
  cancel.addEventListener('click', (event) => {
    shield(event);
    dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.target.matches('button, summary, option')) return;
    event.preventDefault();
    accept.click();
  });
  document.body.append(dialog);
  dialog.showModal();
  update();
  if (symbols.firstMarked) symbols.firstMarked.focus();
  else accept.focus({ preventScroll: true });

  await new Promise((closed) => dialog.addEventListener('close', closed));
  surface.close();
  dialog.remove();
  return dialog.returnValue === 'open' ? page.adapt(reading.report.level) : undefined;
}

/** Covers a button's place for a moment, or a double click would end on the page behind it. */
function shield({ target, detail: clickCount }) {
  if (clickCount === 0) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  const cover = document.body.appendChild(element('div', { class: 'shield', style }));
  setTimeout(() => cover.remove(), SHIELD_MILLISECONDS);
}
