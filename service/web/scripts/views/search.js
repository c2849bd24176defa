// Search results.

import { href } from "../address.js";
import { el } from "../dom.js";
import { languageOf, say } from "../language.js";
import { cardHits, policyHits, ruleHits, termHits } from "../parts/hits.js";
import { missingNotice } from "../parts/missing.js";
import { jumps } from "../parts/reading.js";

const FIRST_HITS = 15;
const FIRST_SECTIONS = 3;
const MOST_HITS = 100;

export async function searchView({ q = "", edition, all }, api) {
  const { hits, glossary, cards, policy, corrected } = await api.get("v1/search", {
    q,
    edition,
    limit: all ? MOST_HITS : FIRST_HITS,
  });
  const health = await api.getOnce("v1/health");
  const count = hits.length + glossary.length + cards.length + policy.length;
  const sections = all ? policy : policy.slice(0, FIRST_SECTIONS);
  const outcome = count
    ? say(`Results: ${count}.`, `Найдено: ${count}.`)
    : say(
        "Nothing was found. Try fewer or other words.",
        "Ничего не найдено. Попробуйте другие слова или сократите запрос.",
      );
  const lists = [
    cardHits(cards),
    termHits(glossary),
    ruleHits(say("Rules", "Правила"), hits),
    policyHits(sections),
  ].filter(Boolean);
  const node = el(
    "div.column",
    el("h1", say("Search: ", "Поиск: "), el("span", { lang: languageOf(q) }, q)),
    el(
      "p.quiet",
      corrected && [say("Read as ", "Запрос исправлен: "), el("q", { lang: languageOf(corrected) }, corrected), ". "],
      outcome,
      " ",
      el("a", { href: href({ view: "ask", q, sure: 1 }) }, say("Ask this as a question", "Задать как вопрос")),
    ),
    missingNotice(health),
    lists.length > 1 &&
      jumps(
        lists.map((list) => list.querySelector("h2").textContent),
        lists,
      ),
    lists,
    !all &&
      (hits.length === FIRST_HITS || sections.length < policy.length) &&
      el("p.part", el("a.button", { href: href({ view: "search", q, all: 1 }) }, say("Show more", "Показать больше"))),
  );
  return { title: q, node, announcement: outcome };
}
