// The table editor's form. Its parts change the draft in place, then call `changed`, or `redraw` for a new shape.

import { Problem } from "../api.js";
import { button, el, fill } from "../dom.js";
import { say } from "../language.js";
import { fieldName } from "../words/naming.js";
import { candidates, draftOf, requestOf } from "./draft.js";
import { cardsPart, playersPart, setId, variantPart } from "./game-form.js";
import { gapsOf } from "./gaps.js";
import { followActors, resumeGuessing, storyPart } from "./story-form.js";

const SMALL_TABLE = 30;
const MOST_GAPS_TOLD = 10;
const MOST_GAPS_FLAGGED = 200;

/** `onChange(request, field)` is told of every edit. `bar` ends the form. */
export function tableEditor(forms, { onChange, bar }) {
  const body = el("div.editor");
  const form = el("form.editor", body, bar);
  const at = (path) => form.querySelector(`[data-path="${CSS.escape(path)}"]`);
  let watchers;
  let gaps = new Map();
  const editor = {
    forms,
    draft: null,
    /** Where an item has just been removed, and what to say there. */
    removed: null,
    /** The ids of what the last ruling's story made, such as tokens. */
    made: [],
    unfolded: { item: new Set(), more: new Set() },
    isSmall: () => candidates(editor.draft, "target").length <= SMALL_TABLE,
    onChange: (watcher) => watchers.push(watcher),
    flagGaps,
    changed(field) {
      const { draft } = editor;
      followActors(draft);
      // An outcome's choices count the options of the very table that they were found for.
      if (draft.choices.some((choice) => choice.place)) {
        draft.choices = draft.choices.filter((choice) => !choice.place);
        at("outcome")?.remove();
      }
      gaps = gapsOf(draft, forms);
      for (const watcher of watchers) watcher();
      flag();
      onChange(requestOf(draft, forms), field);
    },
    redraw(focusPath) {
      draw();
      const target = reveal(focusPath);
      // An item or a part passes the focus to its first blank control, or else to its first.
      const blank = [...(target?.querySelectorAll("input, select") ?? [])].find((control) => !control.value);
      (target?.matches(".item, .panel") ? (blank ?? target.querySelector("summary, button")) : target)?.focus();
      editor.changed();
    },
  };

  function draw() {
    watchers = [];
    gaps = gapsOf(editor.draft, forms);
    fill(body, variantPart(editor), playersPart(editor), cardsPart(editor), storyPart(editor));
    editor.removed = null;
  }

  /** Shows a request, with the same items open as before. A lone step is open from the start. */
  function load(request) {
    const open = [...form.querySelectorAll(".item:has(> details[open])")].map((item) => item.dataset.path);
    editor.draft = draftOf(request, forms);
    resumeGuessing(editor.draft);
    draw();
    if (editor.draft.steps.length === 1) open.push("steps.0");
    for (const path of open) at(path)?.querySelector("details").unfold();
    flag();
  }

  const itemAt = (path) => at(path.match(/^.*?\.\d+/)?.[0] ?? path)?.closest(".item");

  function flag() {
    for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
    for (const marked of form.querySelectorAll(".incomplete")) marked.classList.remove("incomplete");
    flagGaps();
  }

  function flagGaps() {
    for (const path of [...gaps.keys()].slice(0, MOST_GAPS_FLAGGED)) {
      if (at(path)?.matches("input, select, textarea")) at(path).setAttribute("aria-invalid", "true");
      itemAt(path)?.classList.add("incomplete");
    }
  }

  /** The element at a path, with the item and the "More" that hide it opened. */
  function reveal(path) {
    const owner = itemAt(path) ?? at(path.split(".")[0]);
    for (const depth of [0, 1]) {
      if (!at(path)) owner?.querySelectorAll("details")[depth]?.unfold();
    }
    unfoldAround(at(path));
    return at(path);
  }

  /** The control at a path, or the nearest one round it. */
  function controlAt(path) {
    const steps = path.split(".");
    let found;
    for (let length = steps.length; length > 0 && !found; length -= 1) found = reveal(steps.slice(0, length).join("."));
    const control = found?.matches("input, select, textarea, button")
      ? found
      : found?.querySelector("input, select, summary, button");
    return control && { found, control };
  }

  function leadTo(path, label) {
    const { found, control } = controlAt(path) ?? {};
    if (!control) return null;
    const name = found.dataset.path.split(".").findLast((step) => !/^\d+$/.test(step));
    const owner = editor.draft.steps[path.match(/^steps\.(\d+)/)?.[1]]?.type;
    const words = [
      found.closest(".item")?.getAttribute("aria-label"),
      !found.matches(".item") && fieldName(name, owner),
    ];
    if (!label && control.matches("input, select, textarea")) control.setAttribute("aria-invalid", "true");
    return button(label ?? `${words.filter(Boolean).join(", ")}:`, () => control.focus(), { class: "link" });
  }

  /** A button that leads to the field which a problem document names. */
  function locate(field) {
    const { objects } = editor.draft.game;
    const place = objects.findIndex(({ id }) => `${field}.`.startsWith(`game.objects.${id}.`));
    const path = place < 0 ? field : field.replace(`objects.${objects[place].id}`, `objects.${place}`);
    return leadTo(path.replace(/^(action|event)\b/, "steps.0"));
  }

  /** A button that leads to where a ruling's missing fact or unknown name is stated. */
  function locateNeed({ code, card, player, field }) {
    const { game, steps } = editor.draft;
    const name = ["unknown_card", "ambiguous_card"].includes(code) ? "card" : code === "missing_fact" && field;
    const object = game.objects.findIndex((each) => card && [each.card, each.id].includes(card));
    const seat = game.players.findIndex((each) => each.name === player);
    const paths = [
      object >= 0 && name in forms.game.fields.objects.value.fields && `game.objects.${object}.${name}`,
      seat >= 0 && name in forms.game.fields.players.item.fields && `game.players.${seat}.${name}`,
      steps.length === 1 && name && reveal(`steps.0.${name}`) && `steps.0.${name}`,
      name in forms.game.fields && `game.${name}`,
    ];
    const path = paths.find(Boolean);
    return path && leadTo(path, name === "card" ? say("Correct it", "Исправить") : say("State it", "Указать"));
  }

  function respell(typed, name) {
    for (const object of editor.draft.game.objects.filter(({ card }) => card === typed)) {
      object.card = name;
      setId(editor.draft, object, name);
    }
    editor.redraw("game.objects");
  }

  /** Why the table can't be ruled on yet, with the control to go to; or null. */
  function unfinished() {
    const { steps, queries } = editor.draft;
    const all = [...gaps].slice(0, MOST_GAPS_TOLD);
    if (!steps.length && !queries.length)
      all.push(["steps", say("add what the players do", "добавьте, что делают игроки")]);
    if (!all.length) return null;
    const errors = all.map(([field, cause]) => ({ field, cause }));
    return { problem: new Problem({ status: 422, errors }), leadTo, focus: controlAt(all[0][0])?.control };
  }

  form.addEventListener("invalid", (event) => unfoldAround(event.target), true);
  return { form, load, locate, locateNeed, leadTo, respell, unfinished, offer: (ids) => (editor.made = ids) };
}

function unfoldAround(node) {
  for (let details = node?.closest("details"); details; details = details.parentNode.closest("details"))
    details.unfold();
}
