// A glossary entry.

import { get } from "../api.js";
import { el, facts, joined } from "../dom.js";
import { language, ownLanguageFirst, say } from "../language.js";
import { termLink } from "../parts/hits.js";
import { bilingual, ruleLink } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";

export async function glossaryView({ subject, edition }) {
  const entry = await get(`v1/glossary/${encodeURIComponent(subject)}`, { edition, lang: language() });
  const names = (byLanguage) =>
    joined(ownLanguageFirst().flatMap((lang) => byLanguage[lang].map((name) => el("span", { lang }, name))));
  const node = el(
    "div.column",
    el("p.caption", say("Glossary", "Глоссарий")),
    el(
      "h1",
      el("span", { lang: "en" }, entry.term),
      " ",
      entry.term_ru && el("span.quiet", { lang: "ru" }, entry.term_ru),
    ),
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
