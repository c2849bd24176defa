// What a search finds: rules, tournament policy, glossary entries and cards.

import { href } from "../address.js";
import { bullets, el, joined, section } from "../dom.js";
import { language, languageOf, say } from "../language.js";
import { cardName } from "../words/names.js";
import { ruleLink, sourceName, sourceNote, spliced } from "./rule-text.js";

export const cardLink = (name, label = cardName(name)) =>
  el("a", { href: href({ view: "card", subject: name }), lang: languageOf(label) }, label);

export const termLink = (term, label = term) =>
  el("a", { href: href({ view: "glossary", subject: term }), lang: languageOf(label) }, label);

/** A name in the reader's language, as `view` shows it, with the other at hand. */
export function inBothLanguages(english, russian, view = (name) => el("span", { lang: languageOf(name) }, name)) {
  const [own, other] = say([english, russian], [russian, english]).filter(Boolean);
  return [view(own), other && [" ", el("span.quiet", { lang: languageOf(other) }, other)]];
}

export function ruleHits(title, hits) {
  return section(title, hits.length > 0 && el("ol.hits", hits.map(ruleHit)));
}

export function policyHits(hits) {
  return section(
    say("Tournament policy", "Турнирные документы"),
    hits.length > 0 && el("ol.hits", hits.map(policyHit)),
  );
}

/** The one passage that is likeliest to answer a question that got no verdict. */
export function bestPassage({ card, rule, id, date, text }, { related, policy = [] }) {
  const source = rule
    ? related.find((hit) => hit.rule === rule)?.snippet_source
    : policy.find((hit) => hit.id === id)?.source;
  return el(
    "section.deciding",
    el("h2", say("This may answer it: ", "Возможно, ответ здесь: "), card ? cardLink(card) : ruleLink(rule ?? id)),
    el("p.quoted", { lang: languageOf(text) }, text),
    card
      ? el("p.source", say("Official ruling", "Официальное разъяснение"), date && `, ${date}`)
      : source && sourceNote({ source }),
  );
}

export function cardHits(cards) {
  return section(say("Cards", "Карты"), cards.map(cardHit));
}

export function termHits(entries) {
  return section(say("Glossary", "Глоссарий"), entries.map(termHit));
}

export function rulingsList(rulings) {
  return bullets(rulings.map(({ date, text }) => [el("span", { lang: "en" }, text), " ", el("time.quiet", date)]));
}

function snippetView({ snippet, snippet_lang: lang, marks }) {
  return el(
    "p.quoted",
    { lang },
    spliced(snippet, marks, (words) => el("mark", words)),
  );
}

function ruleHit(hit) {
  const { rule, heading, snippet_source: source } = hit;
  return el(
    "li",
    el("h3", ruleLink(rule), " ", el("span.quiet", { lang: languageOf(heading) }, heading)),
    snippetView(hit),
    sourceNote({ source }),
  );
}

function policyHit(hit) {
  const [document] = hit.id.split(" ");
  const label = /^\w+ ([\d.]+|[A-Z])$/.test(hit.id) ? hit.id : document;
  return el("li", el("h3", ruleLink(hit.id, `${label} ${hit.title}`)), snippetView(hit), sourceNote(hit));
}

function termHit({ term, term_ru: russian, text, rules }) {
  const lang = text[language()] ? language() : "en";
  return el(
    "div.panel",
    el(
      "h3",
      inBothLanguages(term, russian, (label) => termLink(term, label)),
    ),
    text[lang] && el("p.quoted", { lang }, text[lang].text),
    el(
      "p.source",
      joined(
        [
          text[lang] && sourceName(text[lang].source),
          text[lang]?.status === "outdated" && say("may be outdated", "могло устареть"),
          ...rules.map((rule) => ruleLink(rule)),
        ].filter(Boolean),
        " · ",
      ),
    ),
  );
}

function cardHit(card) {
  const keywords = card.keywords
    .filter((each) => each.rule)
    .map((each) => ruleLink(each.rule, `${each[language()]} ${each.rule}`));
  const counts = say(
    `${card.rulings.length} of ${card.ruling_count}`,
    `${card.rulings.length} из ${card.ruling_count}`,
  );
  return el(
    "div.panel",
    el(
      "h3",
      inBothLanguages(card.name, card.name_ru, (label) => cardLink(card.name, label)),
    ),
    el("p.quiet", { lang: "en" }, [card.mana_cost, card.type_line].filter(Boolean).join(" · ")),
    el("p.quoted", { lang: "en" }, card.text),
    keywords.length > 0 && el("p.links", joined(keywords, " ")),
    card.rulings.length > 0 &&
      el(
        "details",
        el("summary", say("Official rulings", "Официальные разъяснения"), ` (${counts})`),
        rulingsList(card.rulings),
      ),
  );
}
