// All that the reader has typed: one JSON value for each form, with its undo history. It lasts as long as the tab.

const MOST_STEPS = 100;
const MOST_HISTORY = 1_000_000;

const stores = new Map();

export function storeOf(name) {
  if (!stores.has(name)) stores.set(name, new Store(`rulechain.${name}`));
  return stores.get(name);
}

class Store {
  #key;
  #state;
  #field;

  constructor(key) {
    this.#key = key;
    this.#state = { text: "null", past: [], future: [], isRuled: false, ...stored(key) };
  }

  /** A copy; null until something is set. */
  get value() {
    return JSON.parse(this.#state.text);
  }

  /** Whether a ruling was asked for since the last change. */
  get isRuled() {
    return this.#state.isRuled;
  }

  set isRuled(isRuled) {
    this.#save({ isRuled });
  }

  get canUndo() {
    return this.#state.past.length > 0;
  }

  get canRedo() {
    return this.#state.future.length > 0;
  }

  /** A run of keystrokes in one `field` is undone as one. */
  set(value, field) {
    const [text, { text: before, past }] = [JSON.stringify(value), this.#state];
    if (text === before) return;
    const isSameRun = field !== undefined && field === this.#field;
    this.#field = field;
    this.#save({ text, past: isSameRun ? past : trimmed([...past, before]), future: [], isRuled: false });
  }

  undo() {
    this.#travel("past", "future");
  }

  redo() {
    this.#travel("future", "past");
  }

  #travel(from, to) {
    const { text, [from]: source, [to]: target } = this.#state;
    this.#field = undefined;
    if (source.length)
      this.#save({ text: source.at(-1), [from]: source.slice(0, -1), [to]: [...target, text], isRuled: false });
  }

  #save(changes) {
    Object.assign(this.#state, changes);
    try {
      // If there is no room for the new state, the old one mustn't come back in its place.
      sessionStorage.removeItem(this.#key);
      sessionStorage.setItem(this.#key, JSON.stringify(this.#state));
    } catch {
      // With storage blocked or full, the work is still in memory and in the address.
    }
  }
}

function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

function trimmed(past) {
  const kept = past.slice(-MOST_STEPS);
  while (kept.length > 1 && kept.reduce((size, text) => size + text.length, 0) > MOST_HISTORY) kept.shift();
  return kept;
}
