// A player, a card or an effect in the editor: one line that says all that is stated, and opens into its fields.

import { el, fill } from "../dom.js";
import { say } from "../language.js";
import { folded, iconButton } from "./fields.js";

export function part(title, ...content) {
  return el("section.panel", el("h2", title), content);
}

/** `outline()` gives its name and its facts; `fields(path)` is called when it is opened. */
export function item(editor, list, index, { path, title, outline, fields, remove }) {
  const line = el("span");
  const refresh = () => {
    const [name, facts] = outline();
    if (line.textContent !== `${name} ${facts}`) fill(line, el("strong", name), " ", el("span.quiet", facts));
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
    remove();
    editor.redraw(`add.${path}`);
  };
  return el(
    "div.item",
    { role: "group", "aria-label": title, "data-path": `${path}.${index}` },
    folded(editor, list[index], "item", line, () => fields(`${path}.${index}`)),
    el(
      "div.tools",
      mover("↑", -1, say("Move up", "Поднять")),
      mover("↓", 1, say("Move down", "Опустить")),
      remove && iconButton("✕", `${say("Remove", "Убрать")}: ${title}`, drop),
    ),
  );
}
