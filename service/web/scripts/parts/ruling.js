// A ruling. Its first screen holds the answer, the reason, the read-back and the one rule that decides.

import { bullets, button, disclosure, el, section, tag } from "../dom.js";
import { language, say, sayIn } from "../language.js";
import { message } from "./message.js";
import { bilingual, ownLanguageAlone, ruleLink } from "./rule-text.js";
import { shareButton } from "./share.js";

const VERDICTS = {
  legal: { sign: "✓", words: ["Legal", "По правилам"] },
  illegal: { sign: "✕", words: ["Illegal", "Не по правилам"] },
  decided: { sign: "→", words: ["Decided", "Исход определён"] },
  depends: { sign: "~", words: ["It depends", "Зависит от выбора"] },
  unknown: { sign: "?", words: ["Unknown", "Неизвестно"] },
};
const ROLES = {
  decisive: ["decisive", "решающее"],
  supporting: ["supporting", "вспомогательное"],
  overridden: ["overridden", "перекрыто исключением"],
};

export const verdictName = (verdict) => say(...VERDICTS[verdict].words);

export const spoken = (ruling) => `${headline(ruling)}. ${ruling.summary}`;

/** The answer to the question as it was worded, where there is one, and else the verdict. */
export function headline({ answer, verdict }, lang = language()) {
  if (typeof answer === "boolean") return answer ? sayIn(lang, "Yes", "Да") : sayIn(lang, "No", "Нет");
  return String(answer ?? verdictName(verdict));
}

/**
 * `title` replaces the headline, and `note` follows the summary. `lead` stands before the deciding rule, `details`
 * after the `actions`. `locate(reason)` may give a button that leads to where a need is met.
 */
export function rulingView(ruling, { heading = "h2", title, note, lead, details, actions, locate, basis } = {}) {
  const lang = ruling.lang ?? language();
  const deciding = decidingStep(ruling);
  const needs = ruling.needs
    .map((need, index) => ({ need, fix: ruling.reasons?.[index] && locate?.(ruling.reasons[index]) }))
    .filter(({ need, fix }) => fix || !ruling.summary.includes(need))
    .map(({ need, fix }) => [message(need), fix && [" ", fix]]);
  const steps = merged(ruling.chain);
  return el(
    "article.ruling",
    el(
      "div.first-screen",
      verdictView(ruling, { heading, title, note, lang }),
      lead,
      deciding && decidingView(deciding, ruling, lang),
    ),
    ruling.warnings?.length > 0 &&
      el("div.notice", section(say("Warnings", "Предупреждения"), bullets(ruling.warnings.map(message), { lang }))),
    section(say("Needed for a verdict", "Чего не хватает для решения"), bullets(needs, { lang })),
    el("div.actions", actions, shareButton()),
    details,
    section(say("Assumptions", "Допущения"), bullets(ruling.assumptions.map(message), { lang })),
    steps.length > 0 &&
      disclosure(
        `${say("The whole chain of rules", "Вся цепочка правил")} (${steps.length})`,
        () => chainView(steps, lang),
        { class: "part" },
      ),
    el("p.quiet", basis ?? say(`Rules of ${ruling.edition}`, `Правила от ${ruling.edition}`)),
  );
}

/** On a phone the form is below the whole ruling. */
export function jumpTo(form, label) {
  const jump = () => {
    form.querySelector("select").focus({ preventScroll: true });
    form.scrollIntoView();
  };
  return button(label, jump, { class: "to-form" });
}

/** What first forbids an act, or what last settles an outcome. With `unknown`, the rule that must be read anew. */
function decidingStep({ verdict, chain }) {
  if (verdict === "unknown") return chain.find((step) => !step.verified);
  const decisive = chain.filter((step) => step.role === "decisive");
  return verdict === "depends" ? undefined : decisive.at(verdict === "illegal" ? 0 : -1);
}

function verdictView(ruling, { heading, title, note, lang }) {
  const { verdict, summary, answer, futile, read_back: readBack } = ruling;
  // "No" to "Is it illegal?" mustn't be green, nor "Yes" red.
  const isTurned = typeof answer === "boolean" && verdict !== "decided" && answer !== (verdict === "legal");
  const tone = futile ? "futile" : isTurned ? "decided" : verdict;
  // A worded answer's summary begins with the answer, which is the heading here.
  const said = `${headline(ruling, lang)}.`;
  const reason = answer != null && !title && summary.startsWith(said) ? summary.slice(said.length).trim() : summary;
  const marks = [
    answer != null && verdict !== "decided" && verdictName(verdict),
    futile && say("but it won’t work", "но не сработает"),
  ].filter(Boolean);
  return el(
    `div.verdict.${tone}`,
    el(
      heading,
      el("span.sign", { "aria-hidden": "true" }, VERDICTS[tone]?.sign ?? "!"),
      el("span", title ?? headline(ruling), marks.length > 0 && [" ", el("small", marks.join(", "))]),
    ),
    reason && el("p.summary", { lang }, message(reason)),
    likelyView(ruling),
    note && el("p.likely", note),
    readBack && el("p.read-back", el("strong", say("Read as: ", "Как понят вопрос: ")), el("span", { lang }, readBack)),
  );
}

function likelyView({ likely, chain, reasons = [] }) {
  if (!likely) return null;
  return el(
    "p.likely",
    el("strong", say("Likely: ", "Вероятно: "), verdictName(likely).toLowerCase(), ". "),
    chain.some((step) => !step.verified) &&
      say(
        "That is the verdict under the wording that was checked. This edition words a rule otherwise: read the rules marked unverified. ",
        "Таким было бы решение по сверенной формулировке. В этой редакции правило звучит иначе: прочитайте правила с пометкой «не сверено». ",
      ),
    reasons.some(({ code }) => code === "stale_legalities") &&
      say(
        "That is the verdict under the ban list that is imported.",
        "Таким было бы решение по загруженному списку запретов.",
      ),
  );
}

const unverified = (step) =>
  !step.verified && [" ", tag(say("unverified in this edition", "в этой редакции не сверено"), "caution")];

function decidingView(step, { summary }, lang) {
  return el(
    "section.deciding",
    el(
      "h2",
      step.verified ? say("The deciding rule ", "Решающее правило ") : "",
      ruleLink(step.rule),
      unverified(step),
    ),
    !summary.toLowerCase().includes(step.because.slice(0, -1).toLowerCase()) &&
      el("p.because", { lang }, message(step.because)),
    ownLanguageAlone(step.text, lang),
  );
}

function chainView(steps, lang) {
  const quoted = new Set();
  const stepView = (step) => {
    const isRepeat = quoted.has(step.rule);
    quoted.add(step.rule);
    return el(
      `li.step.${step.role}`,
      el(
        "h3",
        ruleLink(step.rule),
        " ",
        tag(say(...ROLES[step.role]), step.role === "decisive" ? "strong" : "plain"),
        unverified(step),
      ),
      step.reasons.map((because) => el("p.because", { lang }, message(because))),
      !isRepeat && bilingual(step.text),
    );
  };
  return el("ol.chain", steps.map(stepView));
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
