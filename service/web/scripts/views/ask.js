// The answer to a question in words.

import { go, href } from "../address.js";
import { orProblem } from "../api.js";
import { bullets, disclosure, el, section } from "../dom.js";
import { describeDeck, describeDraft } from "../editor/description.js";
import { draftOf } from "../editor/draft.js";
import { seatsAlone, tableFigure } from "../editor/figure.js";
import { withNothingImplied } from "../editor/implied.js";
import { chosenLanguage, languageOf, say, sayIn } from "../language.js";
import { pack } from "../packing.js";
import { bestPassage, cardHits, policyHits, ruleHits } from "../parts/hits.js";
import { candidatesView, penaltyParts } from "../parts/penalty.js";
import { headline, rulingView, spoken } from "../parts/ruling.js";
import { later } from "../parts/slot.js";
import { outcomesView, storyView } from "../parts/story.js";
import { cardsOf, learnNames } from "../words/names.js";

const WORDS_IN_A_NAME = 8;
// A question's story asks these to be sure that it is over. The reader didn't.
const OWN_CHECKS = ["delayed", "turn"];

export async function askView({ q: question = "", edition, sure }, api) {
  if (!sure && (await isCardName(api, question))) return { redirect: { view: "search", q: question } };
  // Unless the reader chose a language, the answer is in the question's.
  const answer = await api.post("v1/ask", { question, edition, lang: chosenLanguage() ?? undefined });
  const { understood, penalty } = answer;
  const [scene] = await Promise.all([
    sceneOf(api, answer, edition),
    learnNames(api, [...cardsOf(understood ?? answer.partial ?? {}), answer.best?.card]),
  ]);
  const unread = answer.not_understood.map((words) => el("q", { lang: languageOf(words) }, words));
  const ofPenalty = penalty && penaltyParts(penalty);
  const isPolicy = !understood && (penalty || answer.candidates.length > 0 || answer.best?.kind === "policy");
  const best = answer.verdict === "unknown" && answer.best;
  const offersOutcomes = answer.verdict === "depends" && answer.options.length > 0;
  // The summary would quote the passage, or list the outcomes, that stand right under it.
  const summary = offersOutcomes
    ? sayIn(answer.lang, "The question leaves a choice open.", "В вопросе не сказано, какой сделан выбор.")
    : (best && !isPolicy && answer.needs[0]) || answer.summary;
  const ruling = rulingView(
    { ...answer, summary },
    {
      heading: "h1",
      title: answer.verdict === "decided" && ofPenalty ? ofPenalty.title : undefined,
      note: ofPenalty?.note,
      basis: ofPenalty?.basis,
      lead: [
        optionsView(answer.options),
        ofPenalty?.remedy,
        candidatesView(answer.candidates),
        best && bestPassage(best, answer),
      ],
      actions: isPolicy ? await penaltyLink(penalty) : await editorLink(answer, scene),
      details: [
        !isPolicy &&
          section(say("Not understood", "Что не удалось понять"), bullets(unread), unread.length > 0 && advice()),
        understood?.steps &&
          answer.verdict !== "unknown" &&
          !offersOutcomes &&
          later(api, (asking) => playedOut(asking, answer, scene)),
        understood && disclosure(say("How the question was read", "Как понят вопрос"), () => reading(answer, scene)),
      ],
    },
  );
  const search = el(
    "a.button",
    { href: href({ view: "search", q: question }) },
    say("Search the rules for these words", "Искать эти слова в правилах"),
  );
  const node = el(
    "div.column",
    el("p.question", { lang: languageOf(question) }, question),
    ruling,
    policyHits(answer.policy),
    cardHits(answer.cards),
    ruleHits(say("Related rules", "Связанные правила"), answer.related),
    el("p.part", search),
  );
  return { title: `${headline(answer)}: ${question}`, node, announcement: spoken(answer) };
}

/** "Will Kenrith" only looks like a question. */
async function isCardName(api, text) {
  if (text.split(/\s+/).length > WORDS_IN_A_NAME) return false;
  const { names = [] } = await orProblem(api.get("v1/cards", { prefix: text, limit: 1 }));
  return names.some(({ name }) => !text.includes("?") || name.toLowerCase() === text.toLowerCase());
}

/** The request for the table: the one that was ruled on, or else as much as was read. */
async function sceneOf(api, { understood, partial }, edition) {
  if (!understood) return { request: partial };
  if (!understood.game) return { request: understood };
  const [forms, overview] = await Promise.all([
    api.getOnce("page/forms"),
    orProblem(api.post("v1/table", { game: seatsAlone(understood.game), edition })),
  ]);
  const queries = understood.queries?.filter(({ ask }) => !OWN_CHECKS.includes(ask));
  return { request: withNothingImplied({ ...understood, queries }, forms), forms, overview };
}

/** An answer says how its story ends. The story itself is asked for apart. */
async function playedOut(api, { understood, edition, lang }, { request, overview }) {
  const played = { ...(await api.post("v1/play", { ...understood, edition, lang })), lang };
  return [
    outcomesView(played, (choices) => ruleOnOutcome(request, choices, api)),
    await storyView(api, played, understood, overview.seats),
  ];
}

async function ruleOnOutcome({ action, steps = [action], ...request }, choices, api) {
  const r = await pack({ ...request, steps, choices });
  if (!api.signal.aborted) go({ view: "table", r, ruled: 1 });
}

function optionsView(options) {
  const option = ({ label, question }) =>
    el("li", el("a", { href: href({ view: "ask", q: question, sure: 1 }), lang: languageOf(label) }, label));
  return section(say("Which is it?", "Уточните"), options.length > 0 && el("ul.examples", options.map(option)));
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

async function penaltyLink(penalty) {
  const facts = penalty?.questions.filter(({ answer }) => answer).map(({ id }) => [id, true]);
  const r =
    penalty &&
    (await pack({
      infraction: penalty.infraction,
      rel: penalty.rel,
      earlier: penalty.earlier,
      facts: Object.fromEntries(facts),
    }));
  return el(
    "a.button",
    { href: href({ view: "penalty", r }) },
    say("Open the penalty form", "Открыть форму наказания"),
  );
}

async function editorLink({ understood }, { request }) {
  if (!request) return null;
  const label = !understood
    ? say("Set it up at the table", "Расставить на столе")
    : request.game
      ? say("Correct at the table", "Исправить на столе")
      : say("Correct the deck", "Исправить колоду");
  const address = { view: request.game ? "table" : "deck", r: await pack(request) };
  return el(
    "a.button",
    { href: href({ ...address, ...(understood?.edition && { edition: understood.edition }) }) },
    label,
  );
}

function reading({ understood, situations }, { request, forms, overview }) {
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
  const figure = tableFigure();
  figure.show(overview, understood.action?.player);
  return [several, el("div.reading", describeDraft(draftOf(request, forms), forms), figure.node)];
}
