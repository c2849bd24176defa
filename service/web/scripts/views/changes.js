// What changed between two editions of the rules, or of a policy document, chapter by chapter.

import { go, href } from "../address.js";
import { disclosure, el, fill, labelled } from "../dom.js";
import { say } from "../language.js";
import { changeCounts, changeView } from "../parts/history.js";
import { shelves } from "../parts/reading.js";
import { inOwnLanguage } from "../parts/rule-text.js";
import { later } from "../parts/slot.js";

const FEW_CHANGES = 30;

export async function changesView({ subject, from, to, under }, api) {
  const [{ editions }, { documents }] = await Promise.all([api.getOnce("v1/editions"), api.getOnce("v1/policy")]);
  const texts = [
    { id: "", title: say("Comprehensive Rules", "Полные правила"), editions: editions.map(({ id }) => id) },
    ...documents,
  ];
  const text = texts.find(({ id }) => id === subject) ?? texts[0];
  const span = { from: from ?? text.editions.at(-2), to: to ?? text.editions.at(-1) };
  const select = (label, options, chosen, address) => {
    const node = el(
      "select",
      options.map(([value, words]) => el("option", { value, selected: value === chosen }, words)),
    );
    return labelled(label, Object.assign(node, { address }));
  };
  const dates = text.editions.map((id) => [id, id]);
  const here = { view: "changes", subject: text.id, ...span };
  const hasTwo = text.editions.length > 1;
  const choosers = el(
    "div.fields.editions",
    { onchange: ({ target }) => go(target.address(target.value)) },
    select(
      say("Text", "Документ"),
      texts.map(({ id, title }) => [id, title]),
      text.id,
      (id) => ({ view: "changes", subject: id }),
    ),
    hasTwo && [
      select(say("From", "С редакции"), dates, span.from, (id) => ({ ...here, from: id })),
      select(say("To", "По редакцию"), dates, span.to, (id) => ({ ...here, to: id })),
    ],
  );
  const title = say("What changed", "Что изменилось");
  const node = el(
    "div.column",
    shelves("changes"),
    el("h1", title, under && `: ${under}`),
    choosers,
    under && el("p.links", el("a", { href: href(here) }, say("All chapters", "Все главы"))),
    hasTwo
      ? later(api, (asking) => (text.id ? policyChanges(asking, text.id, span) : ruleChanges(asking, span, under)))
      : el(
          "p.notice",
          say(
            "It takes two editions to compare. Add another with ",
            "Для сравнения нужны две редакции. Добавьте ещё одну командой ",
          ),
          el("code", "rulechain import"),
          ".",
        ),
  );
  return { title, node };
}

async function ruleChanges(api, span, under) {
  const [{ changes, headings }, { chapters }] = await Promise.all([
    api.get("v1/diff", { ...span, under }),
    api.getOnce("v1/rules", { edition: span.to }),
  ]);
  const numberOf = (change) => change.new ?? change.old;
  const all = [...headings, ...changes].sort((one, other) =>
    numberOf(one).localeCompare(numberOf(other), "en", { numeric: true }),
  );
  const chapterView = (number) => {
    const own = all.filter((change) => numberOf(change)[0] === number);
    const chapter = chapters.find((each) => each.number === number);
    const label = [`${number}. `, chapter && inOwnLanguage(chapter.text), el("span.quiet", ` · ${changeCounts(own)}`)];
    const details = disclosure(label, () => listView(own, span));
    if (under || all.length <= FEW_CHANGES) details.unfold();
    return details;
  };
  return [countView(all), [...new Set(all.map((change) => numberOf(change)[0]))].sort().map(chapterView)];
}

async function policyChanges(api, document, span) {
  const { changes } = await api.get("v1/policy/diff", { document, ...span });
  return [countView(changes), listView(changes, span)];
}

const countView = (changes) => el("h2.part", changeCounts(changes) || say("Nothing changed.", "Изменений нет."));

/** A rule that only has a new number is seldom what the reader is after. */
function listView(changes, span) {
  const isBare = ({ kind, words }) => kind === "moved" && words.length === 0;
  const list = (some) =>
    fill(
      el("ul.hits"),
      some.map((change) => changeView(change, span)),
    );
  const bare = changes.filter(isBare);
  return [
    list(changes.filter((change) => !isBare(change))),
    bare.length > 0 &&
      disclosure(`${say("Only renumbered", "Изменился только номер")} (${bare.length})`, () => list(bare)),
  ];
}
