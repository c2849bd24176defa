// Search results.

import { href } from "../address.js";
import { get } from "../api.js";
import { el } from "../dom.js";
import { language, languageOf, say } from "../language.js";
import { cardHits, ruleHits, termHits } from "../parts/hits.js";

const FIRST_HITS = 15;
const MOST_HITS = 100;

export async function searchView({ q = "", edition, all }) {
  const { hits, glossary, cards, corrected } = await get("v1/search", {
    q,
    edition,
    lang: language(),
    limit: all ? MOST_HITS : FIRST_HITS,
  });
  const count = hits.length + glossary.length + cards.length;
  const outcome = count
    ? say(`Results: ${count}.`, `Найдено: ${count}.`)
    : say(
        "Nothing was found. Try fewer or other words.",
        "Ничего не найдено. Попробуйте другие слова или сократите запрос.",
      );
  const node = el(
    "div.column",
    el("h1", say("Search: ", "Поиск: "), el("span", { lang: languageOf(q) }, q)),
    el(
      "p.quiet",
      corrected && [say("Read as ", "Запрос исправлен: "), el("q", { lang: languageOf(corrected) }, corrected), ". "],
      outcome,
      " ",
      el("a", { href: href({ view: "ask", q }) }, say("Ask this as a question", "Задать как вопрос")),
    ),
    cardHits(cards),
    termHits(glossary),
    ruleHits(say("Rules", "Правила"), hits),
    !all &&
      hits.length === FIRST_HITS &&
      el("p.part", el("a.button", { href: href({ view: "search", q, all: 1 }) }, say("Show more", "Показать больше"))),
  );
  return { title: q, node, announcement: outcome };
}
