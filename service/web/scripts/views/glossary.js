// The glossary: all its terms by letter, and one entry.

import { href } from "../address.js";
import { el, facts, joined, section } from "../dom.js";
import { language, languageOf, ownLanguageFirst, say } from "../language.js";
import { inBothLanguages, termLink } from "../parts/hits.js";
import { contentsEntry, jumps, shelves } from "../parts/reading.js";
import { bilingual, ruleLink } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";

export async function glossaryView({ subject, edition }, api) {
  if (!subject) return termsView((await api.getOnce("page/glossary", { edition })).terms);
  const entry = await api.get(`v1/glossary/${encodeURIComponent(subject)}`, { edition });
  const names = (byLanguage) =>
    joined(ownLanguageFirst().flatMap((lang) => byLanguage[lang].map((name) => el("span", { lang }, name))));
  const node = el(
    "div.column",
    el("p.crumbs", el("a", { href: href({ view: "glossary" }) }, say("Glossary", "Глоссарий"))),
    el("h1", inBothLanguages(entry.term, entry.term_ru)),
    bilingual(entry.text, { en: entry.references }),
    facts([
      [say("Rules", "Правила"), joined(entry.rules.map((rule) => ruleLink(rule)))],
      [say("Also called", "Другие названия"), names(entry.synonyms)],
      [say("Slang", "Сленг"), names(entry.slang)],
      [say("See also", "См. также"), joined(entry.see_also.map((term) => termLink(term)))],
    ]),
    el("div.actions", shareButton()),
  );
  return { title: entry.term, node };
}

function termsView(terms) {
  const named = terms.map(({ term, term_ru: russian }) => {
    const [name, other] = say([term, russian], russian ? [russian, term] : [term]);
    return { term, name, other, key: name.replace(/^[^\p{L}\d]+/u, "") || name };
  });
  named.sort((one, other) => one.key.localeCompare(other.key, language()));
  const letters = new Map();
  for (const each of named) {
    const letter = each.key[0].toUpperCase();
    letters.set(letter, [...(letters.get(letter) ?? []), each]);
  }
  const entry = ({ term, name, other }) =>
    contentsEntry(
      { view: "glossary", subject: term },
      "",
      el("span", { lang: languageOf(name) }, name),
      other && [" ", el("span.quiet", { lang: languageOf(other) }, other)],
    );
  const parts = [...letters].map(([letter, each]) => section(letter, el("ul.contents", each.map(entry))));
  const title = say("Glossary", "Глоссарий");
  return {
    title,
    node: el("div.column", shelves("glossary"), el("h1", title), jumps([...letters.keys()], parts), parts),
  };
}
