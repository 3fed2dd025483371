import { DescWorld, SAMPLE_LEVELS } from 'desc-sim';

const OWN = 'your level';

/** The Grid menu: the samples, and every level that the user has opened, been sent or drawn. */
export class LevelMenu {
  #select;
  /** `{ name, level }` for each option, in order. */
  #entries = [];

  constructor(select) {
    this.#select = select;
    for (const [id, text] of Object.entries(SAMPLE_LEVELS)) {
      this.add(id.replace(/[A-Z]/g, ' $&').toLowerCase(), new DescWorld(text).toLevel(), id);
    }
  }

  get first() {
    return this.#entries[0].level;
  }

  get chosen() {
    return this.#selected.level;
  }

  get chosenName() {
    return this.#select.selectedOptions[0].text;
  }

  get isOnOwnLevel() {
    return this.#selected.name === OWN;
  }

  /** Adds a level and selects it. A name that is taken gets a number: "maze.txt (2)". */
  add(name, level, id = undefined) {
    const taken = this.#entries.filter((entry) => entry.name === name).length;
    this.#entries.push({ name, level });
    this.#select.add(new Option(taken ? `${name} (${taken + 1})` : name, id, false, true));
  }

  /** Selects this level, and says whether the menu has it. */
  select(level) {
    const json = JSON.stringify(level);
    const isSame = (entry) => JSON.stringify(entry.level) === json;
    const index = this.#entries.findIndex(isSame);
    if (index >= 0 && !isSame(this.#selected)) this.#select.selectedIndex = index;
    return index >= 0;
  }

  /** An edit changes the user's own level. Any other level stays as it is, beside an edited copy. */
  showEdited(level) {
    if (this.select(level)) return;
    if (this.isOnOwnLevel) this.#selected.level = level;
    else this.add(OWN, level);
  }

  get #selected() {
    return this.#entries[this.#select.selectedIndex];
  }
}
