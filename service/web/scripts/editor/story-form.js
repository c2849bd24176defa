// The part of the editor that says what the players do, step by step, and what is asked of the end.

import { bullets, button, el, labelled } from "../dom.js";
import { say } from "../language.js";
import { fieldName, stepName, valueName } from "../words/naming.js";
import { COMMON_STEPS, STEP_GROUPS } from "../words/questions.js";
import { details } from "./description.js";
import { KIND, kindInStory, stepForm } from "./draft.js";
import { folded, recordFields } from "./fields.js";
import { checkbox } from "./inputs.js";
import { items, part } from "./items.js";

const RESPONSES = ["cast", "activate"];
const SELDOM_STATED = ["choices", "x", "modes", "order", "face", "turn", "step", "in_response"];
const OF_A_PLAYER = ["life", "poison", "status"];
const QUERY_FIELDS = {
  ...Object.fromEntries(OF_A_PLAYER.map((ask) => [ask, ["player"]])),
  events: ["event", "object", "player"],
  delayed: [],
  turn: [],
  count: ["zone", "player", "name"],
  counters: ["kind", "object"],
  has: ["object", "quality"],
  cost: ["object", "player"],
};

// The steps whose player the reader hasn't picked, each with the one that was guessed.
const guesses = new WeakMap();

/** Until the reader picks a step's player, it is whoever controls the card that acts. */
export function followActors({ steps }) {
  for (const step of steps) {
    if (!guesses.has(step) || guesses.get(step) !== step.player) continue;
    step.player = actorOf(step) ?? step.player;
    guesses.set(step, step.player);
  }
}

/** A stored table doesn't say which players were picked. One who doesn't control the card that acts surely was. */
export function resumeGuessing({ steps }) {
  for (const step of steps)
    if (step.player && (actorOf(step) ?? step.player) === step.player) guesses.set(step, step.player);
}

const actorOf = (step) => (step.object ?? (step.attackers ?? step.blockers)?.[0]?.[0])?.controller || undefined;

export function storyPart(editor) {
  const { draft } = editor;
  const [first, second] = draft.steps;
  const playsOn = { path: "playsOn", get: () => draft.playsOn, set: (value) => void (draft.playsOn = value) };
  return part(
    "steps",
    fieldName("steps"),
    el(
      "p.quiet",
      say(
        "Add what the players do, in order. Triggers, the stack and combat damage are worked out.",
        "Добавьте по порядку, что делают игроки. Срабатывания, стек и боевые повреждения будут учтены сами.",
      ),
    ),
    items(editor, draft.steps, "steps", (step, index) => stepEntry(editor, step, index)),
    first?.[KIND] === "event" &&
      first.type in editor.forms.event &&
      !second &&
      checkbox(editor, playsOn, say("Also resolve what it triggers", "Разрешить и сработавшие способности")),
    stepPicker(editor),
    choicesView(editor),
    endPart(editor),
  );
}

function stepEntry(editor, step, index) {
  const { fields } = stepForm(step, editor.forms);
  const first = Object.keys(fields).filter((name) => !SELDOM_STATED.includes(name));
  if (index > 0 && RESPONSES.includes(step.type)) first.push("in_response");
  const player = (picked) => {
    guesses.delete(step);
    step.player = picked;
  };
  return {
    title: say(`Step ${index + 1}`, `Действие ${index + 1}`),
    outline: () => [`${index + 1}. ${stepName(step[KIND], step.type)}`, details(step, fields)],
    fields: (path) => recordFields(editor, step, fields, path, { first, setters: { player } }),
  };
}

function stepPicker(editor) {
  const { draft, forms } = editor;
  const isStory = draft.steps.length > 0;
  const isOffered = ([kind, type]) => !isStory || kind === kindInStory(type, forms);
  const group = ({ words, steps }) =>
    el(
      "optgroup",
      { label: say(...words) },
      steps
        .map((key) => key.split("."))
        .filter(isOffered)
        .map(([kind, type]) => el("option", { value: `${kind}.${type}` }, stepName(kind, type))),
    );
  const other = el("select", STEP_GROUPS.map(group));
  const adder = (label, type, stated) => button(`+ ${label}`, () => addStep(editor, "action", type, stated));
  return [
    el(
      "div.actions",
      { role: "group", "aria-label": say("Add a step", "Добавить действие") },
      COMMON_STEPS.map((type) => adder(stepName("action", type), type)),
      isStory && adder(say("Respond with a spell", "Ответить заклинанием"), "cast", { in_response: true }),
    ),
    folded(editor, "others", "more", say("Other actions and events", "Другие действия и события"), () =>
      el(
        "div.row",
        el("div.fields", labelled(say("Action or event", "Действие или событие"), other)),
        button(say("Add", "Добавить"), () => addStep(editor, ...other.value.split("."))),
      ),
    ),
  ];
}

function addStep(editor, kind, type, stated = {}) {
  const { draft, forms } = editor;
  const step = { type, [KIND]: kind, ...stated };
  const required = Object.entries(stepForm(step, forms).fields).filter(([, form]) => form.required);
  for (const [name, form] of required) step[name] = firstGuess(name, form, step, draft);
  guesses.set(step, step.player);
  // Those before it are done with, and would push it off a phone's screen.
  for (const each of draft.steps) editor.unfolded.item.delete(each);
  editor.unfolded.item.add(step);
  draft.steps.push(step);
  editor.redraw(`steps.${draft.steps.length - 1}`);
}

function firstGuess(name, form, step, { game, steps }) {
  if (name === "player") {
    const actor = steps.at(-1)?.player ?? game.active ?? game.players[0];
    const answers = step.type === "block" || step.in_response;
    return (
      (answers && game.players.find((each) => each !== actor && (!each.team || each.team !== actor.team))) || actor
    );
  }
  if (form.kind === "object" && game.objects.length === 1) return game.objects[0];
  if (form.kind === "list") return Array.from({ length: form.fewest ?? 1 });
  if (form.kind === "map") return [[undefined, form.value.kind === "list" ? [undefined] : undefined]];
  return undefined;
}

/** The choices of a picked outcome can only be forgotten; those that a question stated can be corrected. */
function choicesView(editor) {
  const { draft, forms } = editor;
  if (draft.choices.some((choice) => choice.place))
    return el(
      "div.notice",
      { "data-path": "outcome" },
      el("p", say("One outcome is picked. Any edit forgets it.", "Выбран один исход. Любая правка отменит выбор.")),
      bullets(draft.choices.map(({ says }) => says).filter(Boolean)),
      button(say("Forget it", "Отменить выбор"), () => editor.redraw("steps")),
    );
  const { player, source } = forms.story.fields.choices.item.fields;
  return items(editor, draft.choices, "choices", (choice, index) => {
    const title = say(`Choice ${index + 1}`, `Выбор ${index + 1}`);
    const fields = { player, source };
    const option = [choice.option].flat().map((each) => valueName("option", each ?? ""));
    return {
      title,
      outline: () => [title, choice.says ?? [details(choice, fields), option.join(", ")].filter(Boolean).join(" · ")],
      fields: (path) => recordFields(editor, choice, fields, path, { first: Object.keys(fields) }),
    };
  });
}

function endPart(editor) {
  const { draft, forms } = editor;
  const { queries, choices, ...settings } = forms.story.fields;
  const { fields } = queries.item;
  const { ask, ...others } = fields;
  const entry = (query, index) => {
    const used = (kind) => QUERY_FIELDS[kind] ?? ["object"];
    const changeKind = (kind) => {
      for (const name of Object.keys(others)) if (!used(kind).includes(name)) delete query[name];
      query.ask = kind;
      editor.redraw(`queries.${index}.ask`);
    };
    return {
      title: say(`Question ${index + 1}`, `Вопрос ${index + 1}`),
      outline: () => [query.ask ? `${valueName("ask", query.ask)}?` : "…", details(query, others, "query")],
      fields: (path) =>
        recordFields(editor, query, fields, path, {
          first: ["ask", ...used(query.ask)],
          setters: { ask: changeKind },
          owner: "query",
        }),
    };
  };
  const add = () => {
    draft.queries.push({ ask: "life", player: draft.game.players[0] });
    editor.redraw(`queries.${draft.queries.length - 1}.ask`);
  };
  return [
    items(editor, draft.queries, "queries", entry),
    button(say("+ Ask one thing about the end", "+ Спросить о чём-то одном в конце"), add, { class: "link" }),
    recordFields(editor, draft, settings, "", { more: say("How far to play", "До какого момента играть") }),
  ];
}
