import { formatLevel } from 'desc-sim';
import { byId, counted, element, setEnabled, setTexts } from '../dom.js';
import { showMessage } from '../message.js';
import { showModal } from '../modal.js';

const MAX_NAME_LENGTH = 80;
/** As in "maze.csv" and "maze.csv (2)". */
const FILE_EXTENSION = /\.[a-z]{2,4}(?=( \(\d+\))?$)/i;

/** The levels that were saved as files, just as they were then. */
const saved = new WeakSet();

/** Puts a shelf behind the Grid menu and the buttons Rename, Delete and Save. */
export function connectControls(shelf) {
  byId('levels').addEventListener('change', ({ target }) => shelf.open(shelf.find(target.value)));
  byId('rename').addEventListener('click', () => rename(shelf));
  byId('delete').addEventListener('click', () => shelf.isOwn && confirmDelete(shelf));
  byId('save').addEventListener('click', () => save(shelf.current));
  for (const type of ['change', 'refresh']) {
    shelf.addEventListener(type, () => {
      fillMenu(shelf);
      warn(shelf);
      setEnabled({ delete: shelf.isOwn });
    });
  }
  addEventListener('beforeunload', (event) => {
    if (!shelf.own.all.some(({ fault, level }) => fault && !saved.has(level))) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}

function fillMenu({ own, visitors, samples, current }) {
  const optionOf = ({ id, name, fault }) => new Option(fault ? `${name} (not kept)` : name, id);
  const groups = Object.entries({
    'Your levels': own.all,
    'Just visiting': visitors,
    Samples: samples,
  })
    .filter(([, entries]) => entries.length > 0)
    .map(([label, entries]) => element('optgroup', { label }, ...entries.map(optionOf)));
  byId('levels').replaceChildren(...groups);
  byId('levels').value = current.id;
}

/** The warning stays beside the menu for as long as it is true. */
function warn({ own, current }) {
  const unkept = current.fault ? current : own.all.find(({ fault }) => fault);
  const loss = unkept ? describeFault(unkept, unkept === current) : '';
  const unread = own.unreadable
    ? `This page cannot read ${counted(own.unreadable, 'stored level')}, perhaps from a newer release. Nothing was removed.`
    : '';
  // On a phone the menu may be out of view.
  if (current.fault && !byId('warning').textContent.includes(loss)) showMessage(loss);
  setTexts({ warning: `${loss} ${unread}`.trim() });
}

function describeFault({ name, fault }, isOpen) {
  const remedy = `${isOpen ? 'Press' : 'Choose it, and press'} Save to get it as a file`;
  const other = fault === 'full' ? ', or delete other levels' : '';
  return `This browser's storage is ${fault}, so “${name}” is not kept. ${remedy}${other}.`;
}

async function rename(shelf) {
  const { id, name } = shelf.current;
  const field = element('input', {
    type: 'text',
    'aria-label': 'Name',
    maxlength: MAX_NAME_LENGTH,
  });
  const { accept, answer } = showModal('Name this level', 'Rename', field);
  field.addEventListener('input', () => accept.setAttribute('aria-disabled', !field.value.trim()));
  Object.assign(field, { value: name }).select();
  // Meanwhile, Back or another tab may have opened another level.
  if ((await answer) && shelf.current.id === id) shelf.rename(field.value.trim());
}

async function confirmDelete(shelf) {
  const { current } = shelf;
  const { answer } = showModal(`Delete “${current.name}” from this browser?`, 'Delete');
  if ((await answer) && shelf.current === current) shelf.delete();
}

/** Native text cannot say that the back head leads, but a level's JSON can. */
function save({ name, level }) {
  const [text, extension] =
    level.dominant === 'back' ? [JSON.stringify(level), 'json'] : [formatLevel(level), 'txt'];
  const href = URL.createObjectURL(new Blob([`${text}\n`]));
  const download = `${name.replace(FILE_EXTENSION, '')}.${extension}`;
  element('a', { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  saved.add(level);
}
