// The table editor's form. Its parts change the draft in place, then call `changed`, or `redraw` for a new shape.

import { button, el, fill } from "../dom.js";
import { say } from "../language.js";
import { fieldName } from "../words/naming.js";
import { candidates } from "./draft.js";
import { cardsPart, playersPart, variantPart } from "./game-form.js";
import { questionPart } from "./question-form.js";

const SMALL_TABLE = 30;

export function tableEditor(draft, forms, { onChange, onSubmit }) {
  const form = el("form.editor", { onsubmit: (event) => (event.preventDefault(), onSubmit()) });
  const at = (path) => form.querySelector(`[data-path="${CSS.escape(path)}"]`);
  let watchers;
  const editor = {
    draft,
    forms,
    unfolded: new Set(),
    isSmall: () => candidates(draft, "target").length <= SMALL_TABLE,
    onChange: (watcher) => watchers.push(watcher),
    changed() {
      for (const watcher of watchers) watcher();
      for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
      onChange();
    },
    redraw(focusPath) {
      draw();
      at(focusPath)?.focus();
      editor.changed();
    },
  };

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

  /** A button that leads to the field which a problem document names, or to the nearest one round it. */
  function locate(field) {
    const place = draft.game.objects.findIndex(({ id }) => `${field}.`.startsWith(`game.objects.${id}.`));
    const steps = (
      place < 0 ? field : field.replace(`objects.${draft.game.objects[place].id}`, `objects.${place}`)
    ).split(".");
    const found = steps.map((_, cut) => at(steps.slice(0, steps.length - cut).join("."))).find(Boolean);
    const control = found?.matches("input, select, textarea") ? found : found?.querySelector("input, select");
    if (!control) return null;
    control.setAttribute("aria-invalid", "true");
    const owner = found.closest(".item")?.getAttribute("aria-label");
    const name = found.matches(".item")
      ? null
      : fieldName(
          found.dataset.path.split(".").findLast((step) => !/^\d+$/.test(step)),
          draft.question.type,
        );
    return button(`${[owner, name].filter(Boolean).join(", ")}:`, () => (unfoldTo(control), control.focus()), {
      class: "link",
    });
  }

  form.addEventListener("invalid", (event) => unfoldTo(event.target), true);
  draw();
  return { form, locate };
}

function unfoldTo(control) {
  control.closest("details")?.setAttribute("open", "");
}
