// A player, a card or a step in the editor: one line that says all that is stated, and opens into its fields.

import { announce, el, fill, tag } from "../dom.js";
import { say } from "../language.js";
import { folded, iconButton, removedNote, removeButton } from "./fields.js";

export function part(path, title, ...content) {
  return el("section.panel", { "data-path": path }, el("h2", title), content);
}

/** The items of a list, with a note in the place of one that has just been removed. */
export function items(editor, list, path, entry) {
  const views = list.map((record, index) => item(editor, list, index, path, entry(record, index)));
  const { removed } = editor;
  if (removed?.path === path) views.splice(removed.index, 0, removedNote(removed.words));
  return views;
}

/**
 * `outline()` gives its name and its facts; `fields(path)` is called when it is opened. `remove()` returns how many
 * fields it left blank.
 */
function item(editor, list, index, path, { title, outline, fields, remove = () => void list.splice(index, 1) }) {
  const line = el("span");
  const refresh = () => {
    const [name, facts] = outline();
    if (line.dataset.text === name + facts) return;
    line.dataset.text = name + facts;
    fill(line, el("strong", name), " ", tag(say("incomplete", "не заполнено"), "bad"), " ", el("span.quiet", facts));
  };
  editor.onChange(refresh);
  refresh();

  const mover = (sign, step, label) => {
    const move = () => {
      const place = (index + step + list.length) % list.length;
      list.splice(place, 0, ...list.splice(index, 1));
      editor.redraw(`${path}.${place}.move${step}`);
    };
    return (
      list.length > 1 && iconButton(sign, `${label}: ${title}`, move, { "data-path": `${path}.${index}.move${step}` })
    );
  };
  const drop = () => {
    const [name] = outline();
    const blanks = remove();
    const words = [
      say(`Removed: ${name}.`, `Убрано: ${name}.`),
      blanks > 0 && say(`Fields to fill in again: ${blanks}.`, `Полей, которые нужно заполнить заново: ${blanks}.`),
    ];
    editor.removed = { path, index, words: words.filter(Boolean).join(" ") };
    announce(editor.removed.words);
    editor.redraw("removed");
  };
  return el(
    "div.item",
    { role: "group", "aria-label": title, "data-path": `${path}.${index}` },
    folded(editor, list[index], "item", line, () => fields(`${path}.${index}`)),
    el(
      "div.tools",
      mover("↑", -1, say("Move up", "Поднять")),
      mover("↓", 1, say("Move down", "Опустить")),
      remove && removeButton(title, drop),
    ),
  );
}
