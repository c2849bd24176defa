// Changes between editions, with the words that changed: of one rule through them all, or of many between two.

import { href } from "../address.js";
import { el, joined, tag } from "../dom.js";
import { say } from "../language.js";
import { ruleLink } from "./rule-text.js";

const CHANGES = {
  added: ["added", "добавлено"],
  removed: ["removed", "удалено"],
  moved: ["renumbered", "новый номер"],
  reworded: ["reworded", "изменён текст"],
};

/** Newest first. Where it `isQuoted`, the first wording is given whole. */
export function historyView(stages, { isQuoted = true } = {}) {
  const views = stages.map((stage, index) => stageView(stage, stages[index - 1], isQuoted));
  return stages.length > 1 && el("ol.history", views.reverse());
}

export function changeCounts(changes) {
  const counts = Object.keys(CHANGES).map((kind) => [kind, changes.filter((each) => each.kind === kind).length]);
  return countWords(Object.fromEntries(counts));
}

export function changeView(change, { from, to }) {
  const { old, new: now, kind, title, words } = change;
  const numbers = [old && old !== now && linkIn(from, old), now && linkIn(to, now)].filter(Boolean);
  return el(
    "li",
    el("h3", joined(numbers, " → "), " ", title && [el("span.quiet", title), " "], joined(marksOf(kind, change), " ")),
    lineage(change, to),
    wordsView(words),
  );
}

function stageView(stage, before, isQuoted) {
  const within = countWords(stage.changes_within ?? {});
  const marks = marksOf(stage.change, stage);
  if (within) marks.push(tag(say("changed within", "есть изменения внутри"), "strong"));
  if (!marks.length && !stage.number) marks.push(tag(say("no such rule", "такого правила нет")));
  if (!marks.length && before) marks.push(tag(say("unchanged", "без изменений")));
  const isFirst = isQuoted && stage.text && !before?.number;
  const runs = stage.words.length ? stage.words : isFirst ? [{ change: "same", text: stage.text.en.text }] : [];
  const changes = within && href({ view: "changes", from: before.edition, to: stage.edition, under: stage.number });
  return el(
    "li",
    el("h3", joined([el("time", stage.edition), stage.number && linkIn(stage.edition, stage.number), ...marks], " ")),
    lineage(stage, stage.edition),
    wordsView(runs),
    within && el("p.links", el("a", { href: changes }, within)),
  );
}

/** A policy section's page always shows today's edition. */
const linkIn = (edition, number) => ruleLink(/^\d/.test(number) ? `${edition}/${number}` : number, number);

const countWords = (counts) =>
  Object.entries(CHANGES)
    .filter(([kind]) => counts[kind])
    .map(([kind, words]) => `${say(...words)}: ${counts[kind]}`)
    .join(", ");

function marksOf(kind, { reworded }) {
  const kinds = [kind, reworded && kind === "moved" && "reworded"].filter(Boolean);
  return kinds.map((each) => tag(say(...CHANGES[each]), "strong"));
}

function lineage({ split_from: origin, merged_into: successor }, edition) {
  return [
    origin && el("p.quiet", say(`Split from ${origin}.`, `Выделено из правила ${origin}.`)),
    successor && el("p.quiet", say("Merged into ", "Вошло в правило "), linkIn(edition, successor)),
  ];
}

const wordsView = (runs) => runs.length > 0 && el("p.quoted", { lang: "en" }, runs.map(runView));

function runView({ change, text }) {
  if (change === "same") return text;
  // Few screen readers announce <ins> and <del>.
  return el(
    change === "added" ? "ins" : "del",
    el("span.unseen", `[${say(...CHANGES[change])}: `),
    text,
    el("span.unseen", "]"),
  );
}
