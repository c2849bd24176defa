// The table editor, the drawn table and the ruling on it.

import { go, href } from "../address.js";
import { getOnce, orProblem, post, Problem } from "../api.js";
import { el, fill } from "../dom.js";
import { forgetDraft, saveSoon } from "../drafts.js";
import { draftOf, requestOf } from "../editor/draft.js";
import { tableEditor } from "../editor/editor.js";
import { tableFigure } from "../editor/figure.js";
import { usualPlayers } from "../editor/seating.js";
import { language, say } from "../language.js";
import { pack, unpack } from "../packing.js";
import { aftermathView } from "../parts/aftermath.js";
import { problemView } from "../parts/problem.js";
import { jumpTo, rulingView, spoken, withdraw } from "../parts/ruling.js";

const PAUSE = 150;

export async function tableView({ r, ruled, edition }) {
  const forms = await getOnce("page/forms");
  const draft = r
    ? await unpack(r, (stated) => draftOf(stated, forms))
    : draftOf({ game: { players: usualPlayers() } }, forms);
  const request = () => requestOf(draft, forms);
  const figure = tableFigure();
  const outcome = el("div.outcome");
  let timer;
  let round = 0;

  async function drawSeats() {
    const mine = ++round;
    const { game, action, event } = request();
    const overview = await orProblem(post("v1/table", { game: seatsAlone(game), edition }));
    if (mine === round) figure.show(overview, (action ?? event).player);
  }

  const { form, locate } = tableEditor(draft, forms, {
    onChange() {
      withdraw(outcome, form);
      saveSoon("table", form, request);
      clearTimeout(timer);
      timer = setTimeout(drawSeats, PAUSE);
    },
    async onSubmit() {
      forgetDraft();
      go({ view: "table", r: await pack(request()), ruled: 1 });
    },
  });
  const route = draft.kind === "event" ? "v1/resolve" : "v1/adjudicate";
  const [answer] = await Promise.all([
    ruled && orProblem(post(route, { ...request(), edition, lang: language() })),
    drawSeats(),
  ]);
  if (answer instanceof Problem) fill(outcome, problemView(answer, { locate }));
  else if (answer)
    fill(
      outcome,
      rulingView(answer, {
        actions: jumpTo(form, say("Edit", "Изменить")),
        details: aftermathView(answer.after, draft.question.type),
      }),
    );

  const title = say("At the table", "За столом");
  const restart = el("a.button", { href: href({ view: "table" }) }, say("New table", "Новый стол"));
  return {
    title,
    node: [el("div.heading", el("h1", title), restart), el("div.workbench.with-figure", outcome, figure.node, form)],
    focus: outcome.querySelector("h2"),
    announcement: answer?.verdict && spoken(answer),
  };
}

/** The drawing reads no card, so a card that is half filled in mustn't stop it. */
function seatsAlone({ objects, effects, players, ...game }) {
  return { ...game, players: players.map(({ commander_damage, mana, ...player }) => player) };
}
