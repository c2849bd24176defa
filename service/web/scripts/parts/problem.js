// A failure, with its cause and a way on.

import { href } from "../address.js";
import { bullets, button, el, joined } from "../dom.js";
import { languageOf, say } from "../language.js";
import { message } from "./message.js";

const sentence = (text) => el("span", { lang: languageOf(text) }, message(/[.?!]$/.test(text) ? text : `${text}.`));

export function problemTitle({ status }) {
  if (status === 404) return say("Not found", "Не найдено");
  if (status === 413) return say("Too large", "Слишком большой объём");
  if (status === 422) return say("Something needs correcting", "Нужно кое-что исправить");
  return say("That didn’t work", "Не получилось");
}

/** With an `address`, suggestions are links. `locate(field)` gives a button that leads to a form's field. */
export function problemView(problem, { heading = "h2", address, locate, retry } = {}) {
  const isLookUp = address?.subject && problem.status === 404 && problem.field !== "edition";
  const causes = problem.errors?.length ? problem.errors : [{ cause: problem.message }];
  const suggestion = (subject) =>
    isLookUp ? el("a", { href: href({ view: address.view, subject }) }, subject) : subject;
  const lines = causes.map(({ field, cause, suggestions = [] }) => [
    field && locate && [locate(field), " "],
    sentence(cause),
    suggestions.length > 0 && [say(" Nearest: ", " Возможно: "), joined(suggestions.map(suggestion))],
  ]);
  const mayPass = retry && !(problem.status >= 400 && problem.status < 500 && ![408, 429].includes(problem.status));
  return el(
    "div.problem",
    { role: "alert" },
    el(heading, problemTitle(problem)),
    lines.length > 1 ? bullets(lines) : el("p", lines),
    mayPass && button(say("Try again", "Повторить"), retry),
  );
}
