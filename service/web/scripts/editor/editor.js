// The table editor's form. Its parts change the draft in place, then call `changed`, or `redraw` for a new shape.

import { button, el, fill } from "../dom.js";
import { say } from "../language.js";
import { fieldName } from "../words/naming.js";
import { candidates } from "./draft.js";
import { cardsPart, playersPart, variantPart } from "./game-form.js";
import { questionPart } from "./question-form.js";

const SMALL_TABLE = 30;

export function tableEditor(draft, forms, { onChange, onSubmit }) {
  const form = el("form.editor", { onsubmit: submitted });
  const at = (path) => form.querySelector(`[data-path="${CSS.escape(path)}"]`);
  let watchers;
  const editor = {
    draft,
    forms,
    unfolded: { item: new Set(), more: new Set() },
    isSmall: () => candidates(draft, "target").length <= SMALL_TABLE,
    onChange: (watcher) => watchers.push(watcher),
    changed() {
      for (const watcher of watchers) watcher();
      for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
      onChange();
    },
    redraw(focusPath) {
      draw();
      reveal(focusPath)?.focus();
      editor.changed();
    },
  };

  function submitted(event) {
    event.preventDefault();
    onSubmit();
  }

  function draw() {
    watchers = [];
    const submit = el("button.primary", { type: "submit" }, say("Get the ruling", "Получить решение"));
    fill(
      form,
      variantPart(editor),
      playersPart(editor),
      cardsPart(editor),
      questionPart(editor),
      el("div.actions", submit),
    );
  }

  /** The element at a path, with the item and the "More" that hide it opened. */
  function reveal(path) {
    const owner = at(path.split(".").slice(0, 3).join("."));
    for (const depth of [0, 1]) {
      if (!at(path) && owner?.matches(".item")) owner.querySelectorAll("details")[depth]?.unfold();
    }
    unfoldAround(at(path));
    return at(path);
  }

  /** A button that leads to the field which a problem document names, or to the nearest one round it. */
  function locate(field) {
    const { objects } = draft.game;
    const place = objects.findIndex(({ id }) => `${field}.`.startsWith(`game.objects.${id}.`));
    const steps = (place < 0 ? field : field.replace(`objects.${objects[place].id}`, `objects.${place}`)).split(".");
    let found;
    for (let length = steps.length; length > 0 && !found; length -= 1) found = reveal(steps.slice(0, length).join("."));
    const control = found?.matches("input, select, textarea") ? found : found?.querySelector("input, select, summary");
    if (!control) return null;
    control.setAttribute("aria-invalid", "true");
    const name = found.dataset.path.split(".").findLast((step) => !/^\d+$/.test(step));
    const words = [
      found.closest(".item")?.getAttribute("aria-label"),
      !found.matches(".item") && fieldName(name, draft.question.type),
    ];
    return button(`${words.filter(Boolean).join(", ")}:`, () => control.focus(), { class: "link" });
  }

  form.addEventListener("invalid", (event) => unfoldAround(event.target), true);
  draw();
  return { form, locate };
}

function unfoldAround(node) {
  for (let details = node?.closest("details"); details; details = details.parentNode.closest("details"))
    details.unfold();
}
