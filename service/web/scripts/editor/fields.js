// Labelled fields for any record, from its form: plain values, lists, mappings and groups.

import { button, disclosure, el, fill, labelled } from "../dom.js";
import { say } from "../language.js";
import { fieldName, valueName } from "../words/naming.js";
import { isStated } from "./draft.js";
import { checkbox, inputFor } from "./inputs.js";

const PAIR_NAMES = {
  attackers: [
    ["Creature", "Существо"],
    ["Attacks", "Атакует"],
  ],
  blockers: [
    ["Creature", "Существо"],
    ["Blocks", "Блокирует"],
  ],
};
const KIND_NAMES = {
  player: ["Player", "Игрок"],
  object: ["Card", "Карта"],
  target: ["Player or card", "Игрок или карта"],
  number: ["Amount", "Количество"],
  text: ["Kind", "Вид"],
  flag: ["Yes or no", "Да или нет"],
};

function slotOf(record, name, form, path, owner = record.type) {
  const set = (value) => void (record[name] = value);
  return {
    form,
    name,
    owner,
    path: path ? `${path}.${name}` : name,
    required: form.required,
    get: () => record[name],
    set,
  };
}

/**
 * The `first` fields and all that are stated are in sight; the rest wait under "More".
 * `setters` replace the plain assignment of a field, and `blanks` say what leaving it out means.
 */
export function recordFields(
  editor,
  record,
  fields,
  path,
  { first = [], setters = {}, blanks = {}, more, owner } = {},
) {
  const field = (name) =>
    fieldFor(editor, {
      ...slotOf(record, name, fields[name], path, owner),
      blank: blanks[name],
      ...(setters[name] && { set: setters[name] }),
    });
  const names = Object.keys(fields).filter((name) => !first.includes(name));
  const isShown = (name) => fields[name].required || isStated(record[name], fields[name]);
  const rest = names.filter((name) => !isShown(name));
  const shown = [...first, ...names.filter(isShown)];
  return [
    shown.length > 0 && el("div.fields", shown.map(field)),
    rest.length > 0 &&
      folded(editor, record, "more", more ?? say("More", "Ещё"), () => el("div.fields", rest.map(field))),
  ];
}

function fieldFor(editor, slot, label = fieldName(slot.name, slot.owner)) {
  const { form } = slot;
  if (form.kind === "flag" && form.default !== undefined) return checkbox(editor, slot, label);
  if (form.kind === "list" && form.item.kind === "choice")
    return group(slot, label, el("div.checks", choices(editor, slot)));
  if (form.kind === "list") return rows(editor, slot, label, listRow);
  if (form.kind === "map") return rows(editor, slot, label, pairRow);
  if (form.kind !== "group") return labelled(label, inputFor(editor, slot));
  const record = slot.get() ?? {};
  const member = ([name, field]) => {
    const inner = slotOf(record, name, field, slot.path);
    return fieldFor(editor, { ...inner, set: (value) => slot.set(Object.assign(record, { [name]: value })) });
  };
  return group(slot, label, el("div.fields", Object.entries(form.fields).map(member)));
}

export function iconButton(sign, label, onclick, attributes = {}) {
  return button(sign, onclick, { class: "icon", "aria-label": label, title: label, ...attributes });
}

/** The second click of a double one is no second order. */
export function removeButton(title, remove) {
  return iconButton("✕", `${say("Remove", "Убрать")}: ${title}`, (event) => event.detail < 2 && remove());
}

/** It holds the place of what was removed, so that the next one's button doesn't slide under a second tap. */
export const removedNote = (words) => el("p.removed", { tabindex: -1, "data-path": "removed" }, words);

function group(slot, label, ...content) {
  return el("fieldset.wide", { "data-path": slot.path }, el("legend", label), content);
}

/** It stays open through a redraw. */
export function folded(editor, record, kind, label, build) {
  const open = editor.unfolded[kind];
  const details = disclosure(label, () => {
    open.add(record);
    queueMicrotask(editor.flagGaps);
    return build();
  });
  details.addEventListener("toggle", () => details.isConnected && open[details.open ? "add" : "delete"](record));
  if (open.has(record)) details.unfold();
  return details;
}

function choices(editor, slot) {
  return slot.form.item.values.map((value) => {
    const others = () => (slot.get() ?? []).filter((each) => each !== value);
    const member = {
      path: `${slot.path}.${value}`,
      get: () => slot.get()?.includes(value),
      set: (isIn) => slot.set(isIn ? [...others(), value] : others()),
    };
    return checkbox(editor, member, valueName(slot.name, value));
  });
}

function rows(editor, slot, label, row) {
  const items = slot.get() ?? [];
  const list = el("div.rows");
  const add = button([say("+ Add", "+ Добавить"), el("span.what", `: ${label}`)], grow, { class: "link" });
  function draw() {
    const remove = (index) => removeButton(`${label} ${index + 1}`, () => shrink(index));
    fill(
      list,
      items.map((_, index) => el("div.row", el("div.fields", row(editor, slot, items, index, label)), remove(index))),
    );
  }
  function grow() {
    const { kind, value } = slot.form;
    items.push(kind === "map" ? [undefined, value.kind === "list" ? [undefined] : undefined] : undefined);
    slot.set(items);
    draw();
    list.lastChild.querySelector("input, select").focus();
    editor.changed();
  }
  function shrink(index) {
    items.splice(index, 1);
    // In a story, an empty list of targets would say that there are none, not that any will do.
    if (!items.length && !slot.required) slot.set(undefined);
    draw();
    if (index < items.length) list.children[index].before(removedNote(say("Removed.", "Убрано.")));
    add.focus();
    editor.changed();
  }
  draw();
  return group(slot, label, list, add);
}

function partOf(slot, form, holder, index, path) {
  return {
    ...slot,
    form,
    path,
    required: true,
    get: () => holder[index],
    set: (value) => void (holder[index] = value),
  };
}

function listRow(editor, slot, items, index, label) {
  const field = fieldFor(
    editor,
    partOf(slot, slot.form.item, items, index, `${slot.path}.${index}`),
    `${label} ${index + 1}`,
  );
  field.querySelector("label").classList.add("unseen");
  return field;
}

function pairRow(editor, slot, pairs, index) {
  return [slot.form.key, slot.form.value].map((form, side) => {
    const words = PAIR_NAMES[slot.name]?.[side] ?? KIND_NAMES[form.item?.kind ?? form.kind];
    return fieldFor(editor, partOf(slot, form, pairs[index], side, `${slot.path}.${index}.${side}`), say(...words));
  });
}
