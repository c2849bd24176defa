// The one box: a question, a search or a rule number. What is typed there stays until it is sent or erased.

import { go } from "../address.js";
import { el } from "../dom.js";
import { say } from "../language.js";
import { storeOf } from "../store.js";
import { withCardNames } from "./combobox.js";

const RULE_NUMBER =
  /^(?:cr|rules?|section|правило|раздел|п\.|§|#)?\s*([1-9]\d\d(?:[.,]\d{1,4}[. ]?\p{L}{0,2})?|[1-9])\.?$/iu;
const POLICY_SECTION = /^(mtr|ipg)\s*(\d{1,2}(?:\.\d{1,2})?|[a-f])\.?$/i;
const OPENINGS =
  "can|could|may|is|are|am|do|does|must|will|would|who|how (?:many|much|big)|what(?: happens| if|['’]s| is the)";
const RUSSIAN_SIGNS = "ли|можно|могу|можем|сколько|кто|какое наказание|что (?:будет|произойд[её]т|если)";
const ASKS = new RegExp(`\\?|(?:^|[.!,:;]\\s+)(?:${OPENINGS})\\s|(?:^|\\s)(?:${RUSSIAN_SIGNS})[\\s,]`, "iu");
const LONGEST_SEARCH = 1000;
const WORDS_IN_A_NAME = 5;

export function questionBox() {
  const unsent = storeOf("box");
  const input = el("textarea", {
    rows: 1,
    "aria-label": say("A question, a search or a rule number", "Вопрос, поиск или номер правила"),
    placeholder: say("Question, search or rule", "Вопрос или поиск"),
    enterkeyhint: "go",
  });
  const ask = say("Ask", "Спросить");
  const submit = el("button.primary", { type: "submit", "aria-label": ask }, el("span", ask));
  const form = el("form.box", { role: "search" }, withCardNames(input, nameStarts), submit);

  function fit() {
    form.classList.toggle("unsent", Boolean(unsent.value));
    input.style.height = "0";
    input.style.height = `${input.value ? input.scrollHeight + 2 : 0}px`;
  }

  function keep(text) {
    unsent.set(text, "text");
    fit();
  }

  input.addEventListener("input", () => keep(input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    keep("");
    go(destination(input.value.trim()));
  });

  /** The question on the screen is shown unless another is being typed. */
  function follow(question = "") {
    const text = unsent.value || question;
    if (input.value !== text) input.value = text;
    fit();
  }

  return { form, follow };
}

function destination(text) {
  const [number, section] = [text.match(RULE_NUMBER), text.match(POLICY_SECTION)];
  if (number) return { view: "rule", subject: number[1] };
  if (section) return { view: "policy", subject: `${section[1]} ${section[2]}`.toUpperCase() };
  return { view: ASKS.test(text) || text.length > LONGEST_SEARCH ? "ask" : "search", q: text };
}

/** Longest first. A short lower-case word in mid-sentence is too seldom a card's to interrupt for. */
function nameStarts(typed) {
  if (!/[\p{L}'’,]$/u.test(typed)) return [];
  const words = [...typed.matchAll(/[\p{L}\d][^\s]*/gu)].slice(-WORDS_IN_A_NAME);
  const isLikely = ({ 0: word, index }) => typed.length - index >= (index === 0 || /^\p{Lu}/u.test(word) ? 3 : 5);
  return words.filter(isLikely).map((word) => word.index);
}
