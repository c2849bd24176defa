// The part of the editor that asks: an action ("is this legal?") or an event ("what happens?").

import { el, labelled } from "../dom.js";
import { say } from "../language.js";
import { questionName } from "../words/naming.js";
import { ACTIONS, EVENTS } from "../words/questions.js";
import { questionForm } from "./draft.js";
import { recordFields } from "./fields.js";
import { part } from "./items.js";

export function questionPart(editor) {
  const { draft, forms } = editor;
  const options = (kind, label, order) => {
    const types = [...new Set([...Object.keys(order), ...Object.keys(forms[kind])])].filter(
      (type) => forms[kind][type],
    );
    const option = (type) =>
      el(
        "option",
        { value: `${kind}.${type}`, selected: kind === draft.kind && type === draft.question.type },
        questionName(kind, type),
      );
    return el("optgroup", { label }, types.map(option));
  };
  const select = el(
    "select",
    { "data-path": "question", onchange: () => changeQuestion(editor, ...select.value.split(".")) },
    options("action", say("Is this legal?", "Это по правилам?"), ACTIONS),
    options("event", say("What happens?", "Что произойдёт?"), EVENTS),
  );
  const { fields } = questionForm(draft, forms);
  const first = Object.keys(fields).filter((name) => name !== "choices");
  return part(
    say("Question", "Вопрос"),
    labelled(say("Action or event", "Действие или событие"), select),
    recordFields(editor, draft.question, fields, draft.kind, { first }),
  );
}

/** What the two questions share is kept. */
function changeQuestion(editor, kind, type) {
  const { draft, forms } = editor;
  const before = questionForm(draft, forms).fields;
  const question = { type };
  for (const [name, form] of Object.entries(forms[kind][type].fields)) {
    if (JSON.stringify(form) === JSON.stringify(before[name])) question[name] = draft.question[name];
    if (form.required) question[name] ??= firstGuess(name, form, draft.game);
  }
  Object.assign(draft, { kind, question });
  editor.redraw("question");
}

function firstGuess(name, form, game) {
  if (name === "player") return game.active ?? game.players[0];
  if (form.kind === "object" && game.objects.length === 1) return game.objects[0];
  if (form.kind === "list") return [undefined];
  if (form.kind === "map") return [[undefined, form.value.kind === "list" ? [undefined] : undefined]];
  return undefined;
}
