// A ruling: the verdict first, then what it needs, its chain and what it assumes.

import { bullets, button, el, section, tag } from "../dom.js";
import { language, say } from "../language.js";
import { bilingual, ruleLink } from "./rule-text.js";
import { shareButton } from "./share.js";

const VERDICTS = {
  legal: { sign: "✓", words: ["Legal", "По правилам"] },
  illegal: { sign: "✕", words: ["Illegal", "Не по правилам"] },
  decided: { sign: "→", words: ["Decided", "Исход определён"] },
  unknown: { sign: "?", words: ["Unknown", "Неизвестно"] },
};
const ROLES = {
  decisive: ["decisive", "решающее"],
  supporting: ["supporting", "вспомогательное"],
  overridden: ["overridden", "перекрыто исключением"],
};

export const verdictName = (verdict) => say(...VERDICTS[verdict].words);

export const spoken = (ruling) => `${verdictName(ruling.verdict)}. ${ruling.summary}`;

/** `details` stand between the verdict and the chain; `actions` beside the link. */
export function rulingView(ruling, { heading = "h2", details = [], actions = [] } = {}) {
  const lang = ruling.lang ?? language();
  const needs = ruling.needs.filter((need) => !ruling.summary.includes(need));
  return el(
    "article.ruling",
    verdictView(ruling, heading, lang),
    el("div.actions", actions, shareButton()),
    ruling.warnings?.length > 0 &&
      el(
        "div.notice",
        section(say("Warnings", "Предупреждения"), bullets(ruling.warnings.map(withCommands), { lang })),
      ),
    section(say("Needed for a verdict", "Чего не хватает для решения"), bullets(needs.map(withCommands), { lang })),
    details,
    section(say("Chain of rules", "Цепочка правил"), ruling.chain.length > 0 && chainView(ruling.chain, lang)),
    section(say("Assumptions", "Допущения"), bullets(ruling.assumptions, { lang })),
  );
}

/** On a phone the form is below the whole chain. */
export function jumpTo(form, label) {
  const jump = () => {
    form.querySelector("select").focus({ preventScroll: true });
    form.scrollIntoView();
  };
  return button(label, jump, { class: "to-form" });
}

/** A verdict must never stand beside a form that it wasn't given for. The form stays put under the reader's finger. */
export function withdraw(outcome, form) {
  if (!outcome.hasChildNodes()) return;
  const { top } = form.getBoundingClientRect();
  outcome.replaceChildren();
  scrollBy(0, form.getBoundingClientRect().top - top);
}

function verdictView({ verdict, summary, likely, edition, chain }, heading, lang) {
  const deciding = [...new Set(chain.filter((step) => step.role === "decisive").map((step) => step.rule))];
  return el(
    `div.verdict.${verdict}`,
    el(heading, el("span.sign", { "aria-hidden": "true" }, VERDICTS[verdict].sign), verdictName(verdict)),
    el("p.summary", { lang }, withCommands(summary)),
    likely &&
      el(
        "p.likely",
        el("strong", say("Likely: ", "Вероятно: "), verdictName(likely).toLowerCase(), ". "),
        say(
          "That is the verdict under the wording that was checked. This edition words a rule otherwise: read the rules marked unverified.",
          "Таким было бы решение по сверенной формулировке. В этой редакции правило звучит иначе: прочитайте правила с пометкой «не сверено».",
        ),
      ),
    el(
      "p.basis",
      verdict === "illegal" && deciding.slice(0, 4).map((rule) => [ruleLink(rule), " · "]),
      say(`Rules of ${edition}`, `Правила от ${edition}`),
    ),
  );
}

function chainView(chain, lang) {
  const quoted = new Set();
  const steps = merged(chain).map((step) => {
    const isRepeat = quoted.has(step.rule);
    quoted.add(step.rule);
    return el(
      `li.step.${step.role}`,
      el(
        "h3",
        ruleLink(step.rule),
        " ",
        tag(say(...ROLES[step.role]), step.role === "decisive" ? "strong" : "plain"),
        !step.verified && [" ", tag(say("unverified in this edition", "в этой редакции не сверено"), "caution")],
      ),
      step.reasons.map((because) => el("p.because", { lang }, withCommands(because))),
      !isRepeat && bilingual(step.text),
    );
  });
  return el("ol.chain", steps);
}

/** Steps in a row that apply one rule in one role are shown as one. */
function merged(chain) {
  const steps = [];
  for (const step of chain) {
    const last = steps.at(-1);
    if (last?.rule === step.rule && last.role === step.role) last.reasons.push(step.because);
    else steps.push({ ...step, reasons: [step.because] });
  }
  return steps;
}

function withCommands(message) {
  return message.split(/`(rulechain [^`]*)`/).map((piece, index) => (index % 2 ? el("code", piece) : piece));
}
