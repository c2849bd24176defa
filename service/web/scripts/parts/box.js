// The one box: a question, a search or a rule number.

import { go } from "../address.js";
import { el } from "../dom.js";
import { say } from "../language.js";
import { withCardNames } from "./combobox.js";

const RULE_NUMBER =
  /^(?:cr|rules?|section|правило|раздел|п\.|§|#)?\s*([1-9]\d\d(?:[.,]\d{1,4}[. ]?\p{L}{0,2})?|[1-9])\.?$/iu;
const ASKS =
  /\?|(?:^|[.!,:;]\s+)(?:can|could|may|is|are|am|do|does|must|will|would)\s|(?:^|\s)(?:ли|можно|могу|можем)\s/iu;
const LONGEST_SEARCH = 1000;
const WORDS_IN_A_NAME = 5;

export function questionBox(text) {
  const label = say("A question, a search or a rule number", "Вопрос, поиск или номер правила");
  const input = el("input", {
    type: "text",
    value: text,
    "aria-label": label,
    placeholder: say("Question, search or rule", "Вопрос, поиск, правило"),
    enterkeyhint: "go",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) go(destination(input.value.trim()));
  };
  const submit = el("button.primary", { type: "submit" }, say("Ask", "Спросить"));
  return { input, form: el("form.box", { role: "search", onsubmit }, withCardNames(input, nameStarts), submit) };
}

function destination(text) {
  const number = text.match(RULE_NUMBER)?.[1];
  if (number) return { view: "rule", subject: number };
  return { view: ASKS.test(text) || text.length > LONGEST_SEARCH ? "ask" : "search", q: text };
}

/** Longest first. A short lower-case word in mid-sentence is too seldom a card's to interrupt for. */
function nameStarts(typed) {
  if (!/[\p{L}'’,]$/u.test(typed)) return [];
  const words = [...typed.matchAll(/[\p{L}\d][^\s]*/gu)].slice(-WORDS_IN_A_NAME);
  const isLikely = ({ 0: word, index }) => typed.length - index >= (index === 0 || /^\p{Lu}/u.test(word) ? 3 : 5);
  return words.filter(isLikely).map((word) => word.index);
}
