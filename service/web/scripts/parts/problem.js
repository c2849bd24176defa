// A failure, with its cause and a way on.

import { go, href } from "../address.js";
import { bullets, button, el, joined } from "../dom.js";
import { languageOf, say } from "../language.js";

// The server says these in English only.
const ABSENT_IN_RUSSIAN = {
  rule: "Такого правила в этой редакции нет. Если официальный текст не загружен, доступны только правила из краткого изложения.",
  glossary: "Такого термина в глоссарии нет.",
};

const sentence = (text) => el("span", { lang: languageOf(text) }, /[.?!]$/.test(text) ? text : `${text}.`);

export function problemTitle({ status }) {
  if (status === 404) return say("Not found", "Не найдено");
  if (status === 413) return say("Too large", "Слишком большой объём");
  if (status === 422) return say("Something needs correcting", "Нужно кое-что исправить");
  return say("That didn’t work", "Не получилось");
}

/** With an `address`, suggestions are links. `locate(field)` gives a button that leads to a form's field. */
export function problemView(problem, { heading = "h2", address, locate } = {}) {
  const isLookUp = address?.subject && problem.status === 404 && problem.field !== "edition";
  const causes = problem.errors?.length ? problem.errors : [{ cause: problem.message, suggestions: [] }];
  const told = (cause) =>
    isLookUp && languageOf(cause) === "en" ? say(cause, ABSENT_IN_RUSSIAN[address.view] ?? cause) : cause;
  const suggestion = (subject) =>
    isLookUp ? el("a", { href: href({ view: address.view, subject }) }, subject) : subject;
  const lines = causes.map(({ field, cause, suggestions }) => [
    !address && field && field !== "body" && [locate?.(field) || el("code", field), " "],
    sentence(told(cause)),
    suggestions.length > 0 && [say(" Nearest: ", " Возможно: "), joined(suggestions.map(suggestion))],
  ]);
  const mayPass = address && (problem.status === 0 || problem.status >= 500);
  return el(
    "div.problem",
    { role: "alert" },
    el(heading, problemTitle(problem)),
    lines.length > 1 ? bullets(lines) : el("p", lines),
    mayPass && button(say("Try again", "Повторить"), () => go(address)),
  );
}
