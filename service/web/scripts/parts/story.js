// What a story's ruling says beyond any ruling: its outcomes, or what happened and the board before and after.

import { button, el, joined, section } from "../dom.js";
import { language, languageOf, say } from "../language.js";
import { cardName, cardsOf, learnNames } from "../words/names.js";
import { valueName } from "../words/naming.js";
import { boardView } from "./board.js";
import { ruleLink } from "./rule-text.js";

/** `onPick(choices)` rules on one outcome. */
export function outcomesView({ outcomes = [], more_outcomes: hasMore, lang = language() }, onPick) {
  // What is chosen alike in all of them tells none apart.
  const isShared = ({ says }) => outcomes.every(({ choices }) => choices.some((each) => each.says === says));
  const outcome = ({ summary, choices }) => {
    const own = choices.filter((choice) => !isShared(choice)).map(({ says }) => says);
    const label = [own.length > 0 && el("strong", own.join(" ")), " ", el("span", summary)];
    return el(
      "li",
      button(label, () => onPick(choices), { lang }),
    );
  };
  return section(
    say("Pick an outcome", "Выберите исход"),
    outcomes?.length > 0 && el("ul.examples", outcomes.map(outcome)),
    hasMore &&
      el(
        "p.quiet",
        say(
          "There may be other outcomes: not every way could be tried.",
          "Возможны и другие исходы: перебрать все варианты не удалось.",
        ),
      ),
  );
}

/** `request` is what was ruled on, and `seats` are its table's, with the life totals that it began with. */
export async function storyView(api, ruling, request, seats) {
  const sources = (ruling.timeline ?? []).map(({ source }) => source?.card);
  const made = Object.keys(ruling.after?.objects ?? {}).filter((id) => !Object.hasOwn(request.game.objects ?? {}, id));
  await learnNames(api, [...cardsOf(request), ...sources, ...made]);
  // For an object that is only described, the source's `card` is an English phrase.
  const called = ({ object, card }) => (request.game.objects?.[object]?.type_line ? object : cardName(card));
  const title =
    ruling.verdict === "illegal"
      ? say("What happened before that", "Что было до этого")
      : say("Timeline", "Ход событий");
  return [
    section(
      title,
      momentsOf(ruling.timeline ?? []).map((lines) => momentView(lines, ruling.lang ?? language(), called)),
    ),
    ruling.after && boardView(request, ruling.after, seats),
  ];
}

function momentsOf(timeline) {
  const moments = [];
  for (const line of timeline) {
    const last = moments.at(-1)?.[0];
    if (last?.turn === line.turn && last.step === line.step) moments.at(-1).push(line);
    else moments.push([line]);
  }
  return moments;
}

function momentView(lines, lang, called) {
  const [{ turn, step }] = lines;
  const lineView = ({ what, rules, source }) =>
    el(
      "li",
      el(
        "div",
        el("p", { lang }, what),
        source?.sentence &&
          !what.includes(source.sentence) &&
          el(
            "p.sentence",
            source.card && `${called(source)}: `,
            el("q", { lang: languageOf(source.sentence) }, source.sentence),
          ),
      ),
      el(
        "span.links",
        joined(
          rules.map((rule) => ruleLink(rule)),
          " ",
        ),
      ),
    );
  return [
    el("h3.caption", say(`Turn ${turn}`, `Ход ${turn}`), step && ` · ${valueName("step", step)}`),
    el("ol.timeline", lines.map(lineView)),
  ];
}
