export const byId = (id) => document.getElementById(id);

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Writes only what has changed, since a screen reader announces every write. */
export function setTexts(textsById) {
  for (const [id, text] of Object.entries(textsById)) {
    if (byId(id).textContent !== `${text}`) byId(id).textContent = text;
  }
}

/** Grays out each button that has nothing to do. Unlike `disabled`, this lets it keep the focus. */
export function setEnabled(flagsById) {
  for (const [id, isEnabled] of Object.entries(flagsById)) {
    byId(id).setAttribute('aria-disabled', !isEnabled);
  }
}

/** The value of the radio button that says what a click does. */
export const chosenTool = () => document.querySelector('[name=tool]:checked').value;

/** The page behind a dialog rests: its game stands still, and its keys do nothing. */
export const isDialogOpen = () => document.querySelector('dialog') !== null;

export const numeral = (number) => number.toLocaleString('en-US');

/** As in "1 step" and "1,200 steps". */
export function counted(count, noun) {
  return `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Calls `act(seconds)` before each frame, with the time since the last. A tab that was hidden does
 * not race to catch up.
 */
export function everyFrame(act) {
  let lastTime = 0;
  requestAnimationFrame(function tick(time) {
    act(Math.min(0.1, (time - lastTime) / 1000));
    lastTime = time;
    requestAnimationFrame(tick);
  });
}
