// One rule through the imported editions, newest first, with the words that changed.

import { el, joined, tag } from "../dom.js";
import { say } from "../language.js";
import { ruleLink } from "./rule-text.js";

const CHANGES = {
  added: ["added", "добавлено"],
  removed: ["removed", "удалено"],
  moved: ["renumbered", "новый номер"],
  reworded: ["reworded", "изменён текст"],
};

export function historyView(stages) {
  return stages.length > 1 && el("ol.history", stages.map(stageView).reverse());
}

function stageView(stage, index, stages) {
  const changes = new Set([stage.change, stage.reworded && stage.change === "moved" && "reworded"].filter(Boolean));
  const marks = [...changes].map((change) => tag(say(...CHANGES[change]), "strong"));
  if (!marks.length && !stage.number) marks.push(tag(say("no such rule", "такого правила нет")));
  if (!marks.length && index > 0) marks.push(tag(say("unchanged", "без изменений")));
  const isFirst = stage.text && !stages[index - 1]?.number;
  const runs = stage.words.length ? stage.words : isFirst ? [{ change: "same", text: stage.text.en.text }] : [];
  return el(
    "li",
    el(
      "h3",
      joined(
        [
          el("time", stage.edition),
          stage.number && ruleLink(`${stage.edition}/${stage.number}`, stage.number),
          ...marks,
        ],
        " ",
      ),
    ),
    stage.split_from &&
      el("p.quiet", say(`Split from ${stage.split_from}.`, `Выделено из правила ${stage.split_from}.`)),
    stage.merged_into &&
      el(
        "p.quiet",
        say("Merged into ", "Вошло в правило "),
        ruleLink(`${stage.edition}/${stage.merged_into}`, stage.merged_into),
      ),
    runs.length > 0 && el("p.quoted", { lang: "en" }, runs.map(runView)),
  );
}

function runView({ change, text }) {
  if (change === "same") return text;
  // Few screen readers announce <ins> and <del>.
  return el(
    change === "added" ? "ins" : "del",
    el("span.unseen", `[${say(...CHANGES[change])}: `),
    text,
    el("span.unseen", "]"),
  );
}
