// A request in words, so that the reader can check how their question was read.

import { el, facts } from "../dom.js";
import { say } from "../language.js";
import { fieldName, stepName, valueName } from "../words/naming.js";
import { BLANK, isStated, KIND, shownName, stepForm } from "./draft.js";

export function describeDraft(draft, forms) {
  const { game, steps, queries } = draft;
  const { ask, ...ofQuery } = forms.story.fields.queries.item.fields;
  const { players, objects, effects, ...general } = forms.game.fields;
  const { name, team, ...ofPlayer } = players.item.fields;
  const { card, ...ofObject } = objects.value.fields;
  return facts([
    ...steps.map((step) => [
      el("strong", stepName(step[KIND], step.type)),
      details(step, stepForm(step, forms).fields) || "—",
    ]),
    ...queries.map((query) => [
      el("strong", valueName("ask", query.ask), "?"),
      details(query, ofQuery, "query") || "—",
    ]),
    ...Object.entries(general).map(([key, form]) => [
      fieldName(key),
      isStated(game[key], form) && words(key, game[key], form),
    ]),
    ...game.players.map((player) => [called(player), details(player, ofPlayer)]),
    ...game.objects.map((object) => [called(object), details(object, ofObject)]),
    ...game.effects.map((effect) => [say("Effect", "Эффект"), details(effect, effects.item.fields)]),
  ]);
}

export function describeDeck({ format, commanders, companion, list }) {
  return facts([
    [fieldName("format"), valueName("format", format)],
    [fieldName("commanders"), commanders?.join("; ")],
    [fieldName("companion"), companion],
    [fieldName("list"), el("p.quoted", list)],
  ]);
}

const called = (value) => shownName(value) || "…";

export function details(record, fields, owner = record.type) {
  const stated = Object.entries(fields).filter(([key, form]) => isStated(record[key], form));
  const phrase = ([key, form]) => {
    const label = fieldName(key, owner).replace(/ \(.*\)$/, "");
    return record[key] === true ? label : `${label}: ${words(key, record[key], form)}`;
  };
  return stated.map(phrase).join(" · ");
}

function words(key, value, form) {
  if (value === undefined) return "…";
  if (form.kind === "group") return details(value, form.fields);
  if (form.kind === "list") return value.map((item) => words(key, item, form.item)).join(", ");
  if (form.kind === "map")
    return value.map(([from, to]) => `${words(key, from, form.key)} → ${words(key, to, form.value)}`).join("; ");
  if (form.kind === "flag") return value ? say("yes", "да") : say("no", "нет");
  if (value === BLANK && key.startsWith("mana")) return say("none", "нет");
  return form.kind === "choice" ? valueName(key, value) : called(value);
}
