// Ways to get about in the texts: their shelves, tables of contents, and the next and previous rule.

import { href } from "../address.js";
import { button, el, focusOn } from "../dom.js";
import { say } from "../language.js";

const SHELVES = {
  rules: ["Contents", "Оглавление"],
  glossary: ["Glossary", "Глоссарий"],
  policy: ["Tournament policy", "Турнирные документы"],
  changes: ["What changed", "Что изменилось"],
};

export function shelves(current) {
  const link = ([view, words]) =>
    el("a.button", { href: href({ view }), "aria-current": view === current && "page" }, say(...words));
  return el("nav.actions.shelves", { "aria-label": say("Texts", "Тексты") }, Object.entries(SHELVES).map(link));
}

/** A button for each of the `parts` of a long page. */
export function jumps(labels, parts) {
  const jump = (part) => {
    focusOn(part.querySelector("h2"));
    part.scrollIntoView();
  };
  return el(
    "div.actions",
    { role: "group", "aria-label": say("Jump to", "Перейти к") },
    parts.map((part, index) => button(labels[index], () => jump(part))),
  );
}

export function contentsEntry(address, number, ...title) {
  return el("li", el("a", { href: href(address) }, number && [el("span.number", number), " "], title));
}

export function neighbours(view, { previous, next }) {
  const link = (subject, label) => subject && el("a.button", { href: href({ view, subject }) }, label);
  return el(
    "nav.actions.neighbours",
    { "aria-label": say("Read on", "Читать дальше") },
    link(previous, `← ${say("Previous:", "Назад:")} ${previous}`),
    link(next, `${say("Next:", "Далее:")} ${next} →`),
  );
}
