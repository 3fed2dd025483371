import { element } from '../dom.js';
import { showModal } from '../modal.js';
import { Surface } from '../surface.js';
import { LayoutFields } from './layout-fields.js';
import { Listing } from './listing.js';
import { read } from './reading.js';
import { SymbolMenus } from './symbol-menus.js';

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
  const { accept, answer } = showModal(
    file.name,
    'Open',
    element('div', { class: 'panes' }, listing.element, element('div', {}, canvas)),
    element('div', { class: 'findings' }, verdict, advice),
    symbols.element,
    layout.element,
  );
  accept.closest('dialog').classList.add('wide');
  const surface = new Surface(canvas, drawPreview);
  let reading;

  function update() {
    const options = { legend: symbols.legend, ...layout.stated };
    reading = layout.fault ? { verdict: layout.fault } : read(file.bytes, options, page.adapt);
    if (reading.report) {
      listing.show(reading.report.lines, reading.faultyLines);
      // The squares of a level's own JSON have fixed meanings.
      symbols.show(file.isLevelJson ? [] : reading.report.symbols, reading);
      layout.show(reading.report);
    }
    verdict.textContent = reading.verdict;
    verdict.classList.toggle('fault', !reading.canOpen);
    advice.textContent = reading.advice || '';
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

  update();
  if (symbols.firstMarked) symbols.firstMarked.focus();
  else accept.focus({ preventScroll: true });

  const isAccepted = await answer;
  surface.close();
  return isAccepted ? page.adapt(reading.report.level) : undefined;
}
