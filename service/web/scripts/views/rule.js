// A rule, a section or a chapter, with all that is known about it.

import { href } from "../address.js";
import { el, joined, section } from "../dom.js";
import { language, say } from "../language.js";
import { coverageOf, statusMeaning, statusTag } from "../parts/coverage.js";
import { historyView } from "../parts/history.js";
import { neighbours } from "../parts/reading.js";
import { bilingual, inOwnLanguage, ruleLink, sourceNote } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";
import { later } from "../parts/slot.js";

const LONGEST_TITLE = 45;
const LONGEST_EXCERPT = 140;

export async function ruleView({ subject, edition, numbered }, api) {
  if (numbered) return { redirect: await counterpart(api, subject, numbered, edition) };
  const [{ rule, above, below, citing }, coverage, { editions }] = await Promise.all([
    api.get(`page/reading/${encodeURIComponent(subject)}`, { edition }),
    coverageOf(api, edition),
    api.getOnce("v1/editions"),
  ]);
  const history = async (asking) =>
    historyView((await asking.get(`v1/rules/${rule.number}/history`, { edition })).history);
  const status = coverage[rule.number];
  const translators = rule.text.ru?.translators ?? [];
  const node = el(
    "div.column",
    crumbs(above),
    el("h1", rule.number, isTitle(rule) && [" ", inOwnLanguage(rule.text)], status && [" ", statusTag(status)]),
    !isTitle(rule) && bilingual(rule.text, rule.references),
    examplesView(rule),
    el(
      "p.quiet",
      say(`Edition of ${rule.edition}. `, `Редакция от ${rule.edition}. `),
      status && statusMeaning(status),
      translators.length > 0 && [say(" Translated by ", " Перевод: "), translators.join(", "), "."],
    ),
    el("div.actions", shareButton()),
    section(
      rule.kind === "rule" ? say("Subrules", "Подпункты") : say("Contents", "Содержание"),
      below.map((each) => subruleView(each, coverage[each.number])),
    ),
    section(
      say("Cites", "Ссылается на"),
      rule.cites.length > 0 &&
        el(
          "p.links",
          joined(
            rule.cites.map((number) => ruleLink(number)),
            " ",
          ),
        ),
    ),
    section(
      say("Cited by", "На него ссылаются"),
      citing.length > 0 &&
        el(
          "ul.hits",
          citing.map(({ number, text }) =>
            el(
              "li",
              ruleLink(number),
              " ",
              inOwnLanguage(text, LONGEST_EXCERPT),
              sourceNote(text[language()] ?? text.en),
            ),
          ),
        ),
    ),
    section(say("History", "История"), editions.length > 1 && later(api, history)),
    rule.predicates.length > 0 &&
      el(
        "details.part",
        el("summary", say("Checks that apply it", "Проверки, которые его применяют")),
        el("p", { lang: "en" }, joined(rule.predicates.map((name) => el("code", name)))),
      ),
    neighbours("rule", { previous: rule.previous, next: onward(rule, below) }),
  );
  return { title: rule.number, node };
}

/** Past all that is on the page already. */
function onward(rule, below) {
  const last = below.at(-1);
  return last?.children.length === 0 ? last.next : rule.next;
}

/** Where the rule that has this number in one edition is in another. Only its history can say that it is nowhere. */
async function counterpart(api, subject, numbered, edition) {
  const [{ history }, { default: usual }] = await Promise.all([
    api.get(`v1/rules/${encodeURIComponent(subject)}/history`, { edition: numbered }),
    api.getOnce("v1/editions"),
  ]);
  const { number } = history.find((stage) => stage.edition === (edition ?? usual)) ?? {};
  return number ? { view: "rule", subject: number } : { view: "rules", absent: subject };
}

/** A keyword's rule is a bare name, as a section's is. */
function isTitle({ kind, text }) {
  return (
    kind === "chapter" || kind === "section" || (text.en.text.length < LONGEST_TITLE && !/[.:”)]$/.test(text.en.text))
  );
}

function crumbs(above) {
  const links = above.map((each) =>
    ruleLink(each.number, [each.number, isTitle(each) && [" ", inOwnLanguage(each.text)]]),
  );
  return el(
    "nav.crumbs",
    { "aria-label": say("Where this rule is", "Место в правилах") },
    joined([el("a", { href: href({ view: "rules" }) }, say("Contents", "Оглавление")), ...links], " › "),
  );
}

function subruleView(rule, status) {
  if (isTitle(rule)) return el("h3.subrule.title", ruleLink(rule.number, [rule.number, " ", inOwnLanguage(rule.text)]));
  return el(
    `div.subrule.of-kind-${rule.kind}`,
    el("h3", ruleLink(rule.number), status?.status === "executable" && [" ", statusTag(status)]),
    bilingual(rule.text, rule.references),
    examplesView(rule),
  );
}

function examplesView({ examples, examples_ru: translated, references, text: whole }) {
  const view = (title, en, spans, ru) =>
    el(
      "div.example",
      el("p.caption", title),
      bilingual({ en: { text: en, source: whole.en.source }, ru }, { en: spans, ru: ru?.references }),
    );
  return [
    examples.map((text, index) =>
      view(
        say("Example", "Пример"),
        text,
        references.examples[index],
        translated.find(({ position }) => position === index + 1),
      ),
    ),
    translated
      .filter(({ position }) => position === null)
      .map((ru) =>
        view(say("An example that this edition has dropped", "Пример, которого в этой редакции уже нет"), "", [], ru),
      ),
  ];
}
