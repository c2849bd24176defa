// The answer to a question in words.

import { href } from "../address.js";
import { getOnce, orProblem, post } from "../api.js";
import { bullets, el, section } from "../dom.js";
import { describeDeck, describeDraft } from "../editor/description.js";
import { draftOf } from "../editor/draft.js";
import { tableFigure } from "../editor/figure.js";
import { chosenLanguage, languageOf, say } from "../language.js";
import { pack } from "../packing.js";
import { cardHits, ruleHits } from "../parts/hits.js";
import { rulingView, spoken, verdictName } from "../parts/ruling.js";

export async function askView({ q: question = "", edition }) {
  // Unless the reader chose a language, the answer is in the question's.
  const answer = await post("v1/ask", { question, edition, lang: chosenLanguage() ?? undefined });
  const unread = answer.not_understood.map((words) => el("q", { lang: languageOf(words) }, words));
  const node = el(
    "div.column",
    el("p.question", { lang: languageOf(question) }, question),
    rulingView(answer, {
      heading: "h1",
      actions: await editorLink(answer),
      details: section(say("Not understood", "Что не удалось понять"), bullets(unread), unread.length > 0 && advice()),
    }),
    answer.understood && section(say("How the question was read", "Как понят вопрос"), await reading(answer, edition)),
    cardHits(answer.cards),
    ruleHits(say("Related rules", "Связанные правила"), answer.related),
    el(
      "p.part",
      el(
        "a",
        { href: href({ view: "search", q: question }) },
        say("Search the rules for these words", "Искать эти слова в правилах"),
      ),
    ),
  );
  return { title: `${verdictName(answer.verdict)}: ${question}`, node, announcement: spoken(answer) };
}

function advice() {
  return el(
    "p.quiet",
    say(
      "A word that isn’t understood could change the verdict, so none is given. Put it another way, or set the situation up at the table.",
      "Непонятое слово может изменить ответ, поэтому решение не выносится. Сформулируйте вопрос иначе или расставьте ситуацию на столе.",
    ),
  );
}

async function editorLink({ understood, route }) {
  if (!understood)
    return el("a.button", { href: href({ view: "table" }) }, say("Set it up at the table", "Расставить на столе"));
  const isDeck = route === "/v1/decks/check";
  const label = isDeck
    ? say("Correct the deck", "Исправить колоду")
    : say("Correct at the table", "Исправить на столе");
  return el(
    "a.button",
    {
      href: href({
        view: isDeck ? "deck" : "table",
        r: await pack(understood),
        ...(understood.edition && { edition: understood.edition }),
      }),
    },
    label,
  );
}

async function reading({ understood, situations }, edition) {
  const several =
    situations > 1 &&
    el(
      "p.quiet",
      say(
        `${situations} situations fit the question, and each was ruled on. This is the plainest.`,
        `Подходящих под вопрос ситуаций: ${situations}. Проверена каждая, здесь показана самая простая.`,
      ),
    );
  if (!understood.game) return [several, describeDeck(understood)];
  const [forms, overview] = await Promise.all([
    getOnce("page/forms"),
    orProblem(post("v1/table", { game: understood.game, edition })),
  ]);
  const figure = tableFigure();
  figure.show(overview, understood.action?.player);
  return [several, el("div.reading", describeDraft(draftOf(understood, forms), forms), figure.node)];
}
