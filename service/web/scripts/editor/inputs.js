// The control for one plain value. A slot is `{form, name, owner, path, required, get, set}`.

import { el, fill, newId } from "../dom.js";
import { say } from "../language.js";
import { withCardNames } from "../parts/combobox.js";
import { valueName } from "../words/naming.js";
import { BLANK, candidates, isLoose, labelOf, nameOf, REFERENCES } from "./draft.js";

const CARD_NAMES = ["card", "vanguard", "face"];
const COLORS = ["white", "blue", "black", "red", "green"];
const SAMPLES = {
  type_line: "Creature — Bear",
  gains: "flying",
  counters: "+1/+1",
};
const NO_MANA = "0";

export function inputFor(editor, slot) {
  const { form, name, owner } = slot;
  if (REFERENCES.includes(form.kind)) return referenceSelect(editor, slot);
  if (form.kind === "choice")
    return select(
      editor,
      slot,
      () => form.values,
      (value) => valueName(name, value),
    );
  if (form.kind === "flag")
    return select(
      editor,
      slot,
      () => [true, false],
      (value) => (value ? say("Yes", "Да") : say("No", "Нет")),
    );
  if (form.kind === "number")
    return typed(editor, slot, { type: "number", min: form.min, max: form.max, placeholder: form.default }, Number);
  if (form.numeric)
    return typed(editor, slot, { type: "text", placeholder: form.default }, (text) =>
      /^\s*\d+\s*$/.test(text) ? Number(text) : text.trim(),
    );
  if (isLoose(owner, name)) return looseInput(editor, slot);
  if (name === "mana") return manaInput(editor, slot);
  if (name === "mana_cost") return typed(editor, slot, { type: "text", placeholder: "1G" }, symbols);
  const input = typed(editor, slot, { type: "text", placeholder: SAMPLES[name] });
  return CARD_NAMES.includes(name) || (owner === "query" && name === "name") ? withCardNames(input) : input;
}

export function checkbox(editor, slot, label) {
  const onchange = ({ target }) => {
    slot.set(target.checked);
    editor.changed();
  };
  return el(
    "label.check",
    el("input", { type: "checkbox", "data-path": slot.path, checked: Boolean(slot.get()), onchange }),
    label,
  );
}

function select(editor, slot, values, label) {
  const node = el("select", { "data-path": slot.path, required: slot.required });
  let offered;
  function refill() {
    const value = slot.get();
    offered = [
      ...new Set([...(slot.form.default === undefined ? [undefined] : []), ...values(), value ?? slot.form.default]),
    ];
    const unstated = slot.required ? say("Choose…", "Выберите…") : (slot.blank?.() ?? say("Not stated", "Не указано"));
    const text = (each) => (each === BLANK ? say("Removed: choose again", "Убрано: выберите заново") : label(each));
    fill(
      node,
      offered.map((each, index) =>
        el(
          "option",
          { value: each === undefined || each === BLANK ? "" : index },
          each === undefined ? unstated : text(each),
        ),
      ),
    );
    node.selectedIndex = offered.indexOf(value ?? slot.form.default);
  }
  node.addEventListener("change", () => {
    slot.set(offered[node.selectedIndex]);
    editor.changed();
  });
  refill();
  if (slot.blank) editor.onChange(() => node !== document.activeElement && refill());
  return Object.assign(node, { refill });
}

/** The options are made when they are wanted: a board of hundreds has as many lists of hundreds. */
function referenceSelect(editor, slot) {
  let isOpened = editor.isSmall();
  const made = () => (slot.form.kind !== "player" && !slot.path.startsWith("game.") ? editor.made : []);
  const offers = () => (isOpened ? [...candidates(editor.draft, slot.form.kind), ...made()] : []);
  const node = select(editor, slot, offers, labelOf);
  const open = () => {
    if (isOpened && !made().length) return;
    isOpened = true;
    node.refill();
  };
  for (const event of ["focus", "pointerdown"]) node.addEventListener(event, open);
  editor.onChange(() => node !== document.activeElement && node.refill());
  return node;
}

function typed(editor, slot, attributes, parse = (text) => text.trim()) {
  const node = el(slot.name === "text" ? "textarea" : "input", {
    ...attributes,
    "data-path": slot.path,
    required: slot.required,
    spellcheck: "false",
  });
  if (slot.name === "text") node.removeAttribute("type");
  node.value = nameOf(slot.get()) ?? "";
  node.addEventListener("input", () => {
    slot.set(node.value.trim() === "" ? undefined : parse(node.value));
    editor.changed(slot.path);
  });
  // The field then shows what was made of it, such as "Anna 2" of a name that is taken.
  node.addEventListener("change", () => node.validity.badInput || (node.value = nameOf(slot.get()) ?? ""));
  return node;
}

/** An empty field means "enough", so no mana at all needs a sign of its own. */
function manaInput(editor, slot) {
  const shown = { ...slot, get: () => (slot.get() === "" ? NO_MANA : slot.get()) };
  const placeholder = `RRC ${say("or", "или")} ${NO_MANA}`;
  return typed(editor, shown, { type: "text", placeholder }, (text) => (text.trim() === NO_MANA ? "" : symbols(text)));
}

/** Braces are hard to reach on a phone, so "2gg" will do for "{2}{G}{G}". */
function symbols(text) {
  return text
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/\{[^}]*\}|\d+|[A-Z]/g, (symbol) => (symbol.startsWith("{") ? symbol : `{${symbol}}`));
}

function looseInput(editor, slot) {
  const entities = () => candidates(editor.draft, "target");
  const offers = el("datalist", { id: newId() });
  const input = typed(
    editor,
    slot,
    { type: "text", list: offers.id },
    (text) => entities().find((each) => nameOf(each) === text.trim()) ?? text.trim(),
  );
  const refill = () => {
    if (input === document.activeElement) return;
    fill(
      offers,
      [...entities().map(nameOf), ...COLORS].map((value) => el("option", { value })),
    );
    input.value = nameOf(slot.get()) ?? "";
  };
  editor.onChange(refill);
  refill();
  return el("div", input, offers);
}
