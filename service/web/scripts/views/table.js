// The table editor, the drawn table and the ruling on it.

import { latest, orProblem } from "../api.js";
import { bullets, button, el, section } from "../dom.js";
import { draftOf } from "../editor/draft.js";
import { tableEditor } from "../editor/editor.js";
import { seatsAlone, tableFigure } from "../editor/figure.js";
import { withImplied } from "../editor/implied.js";
import { usualPlayers } from "../editor/seating.js";
import { say } from "../language.js";
import { message } from "../parts/message.js";
import { missingNotice } from "../parts/missing.js";
import { problemView } from "../parts/problem.js";
import { jumpTo, rulingView, spoken } from "../parts/ruling.js";
import { later } from "../parts/slot.js";
import { outcomesView, storyView } from "../parts/story.js";
import { workbench } from "../parts/workbench.js";
import { cardsOf, learnNames } from "../words/names.js";

const PAUSE = 150;
const MOST_RESPELT = 3;
// The other actions only ask, and change nothing.
const DEEDS = [
  "attack",
  "block",
  "cast",
  "activate",
  "play_land",
  "concede",
  "pay_life",
  "exchange_life",
  "redistribute_life",
  "deploy",
];

export async function tableView(address, api) {
  const { edition } = address;
  const [forms, health] = await Promise.all([api.getOnce("page/forms"), api.getOnce("v1/health")]);
  const bench = await workbench(address, api, {
    blank: () => ({ game: { players: usualPlayers() } }),
    check: (request) => draftOf(request, forms) && request,
  });
  await learnNames(api, cardsOf(bench.state()));
  const figure = tableFigure();
  const drawings = latest(api);
  let timer;
  let drawn;

  const overviewOf = (asking, { game }) => asking.post("v1/table", { game: seatsAlone(game), edition });

  function drawSeats() {
    const request = bench.state();
    const actor = (request.action ?? request.event ?? request.steps?.at(-1))?.player;
    const wanted = JSON.stringify([seatsAlone(request.game), actor]);
    if (wanted === drawn) return;
    drawn = wanted;
    figure.node.setAttribute("aria-busy", "true");
    drawings.run(
      (asking) => overviewOf(asking, request),
      (overview) => {
        figure.node.removeAttribute("aria-busy");
        if (overview instanceof Error) drawn = undefined;
        figure.show(overview, actor);
      },
    );
  }

  const editor = tableEditor(forms, {
    bar: bench.bar(el("button.primary", { type: "submit" }, say("Get the ruling", "Получить решение"))),
    onChange(request, field) {
      bench.edit(request, field);
      clearTimeout(timer);
      timer = setTimeout(drawSeats, PAUSE);
    },
  });

  function pick(choices) {
    const { action, event, steps = [action ?? event], ...rest } = bench.state();
    bench.replace({ ...rest, steps, choices });
    bench.rule();
  }

  async function story(asking, ruling, request) {
    const { seats } = ruling.after ? await orProblem(overviewOf(asking, request)) : {};
    const stated = request.game.objects;
    editor.offer(Object.keys(ruling.after?.objects ?? {}).filter((id) => !Object.hasOwn(stated, id)));
    return storyView(asking, ruling, request, seats);
  }

  /** A legal act is then played out. */
  async function sequel(asking, { action, ...rest }) {
    const request = { ...rest, steps: [action] };
    const played = await asking.post("v1/play", { ...request, edition });
    return [
      section(
        say("What happens next", "Что будет дальше"),
        el("p.summary", message(played.summary)),
        bullets(played.needs.filter((need) => !played.summary.includes(need)).map(message)),
        action.type === "attack" &&
          el(
            "p.quiet",
            say("Nobody blocks, unless you add that step.", "Никто не блокирует, пока вы не добавите блок."),
          ),
      ),
      outcomesView(played, pick),
      await story(asking, played, request),
    ];
  }

  async function spellings(asking, typed) {
    const found = await orProblem(asking.get(`v1/cards/${encodeURIComponent(typed)}`));
    const names = found.correction?.suggestions ?? found.suggestions ?? [];
    const take = (name) => {
      editor.respell(typed, name);
      bench.rule();
    };
    const choices = names.map((name) => button(name, () => take(name)));
    return section(
      say(`Which card is “${typed}”?`, `Какая карта имеется в виду под «${typed}»?`),
      names.length > 0 && el("div.actions", choices),
    );
  }

  async function judge(asking) {
    const request = withImplied(bench.state(), forms);
    const route = request.action ? "v1/adjudicate" : request.event ? "v1/resolve" : "v1/play";
    const ruling = await asking.post(route, { ...request, edition });
    const hasSequel = ruling.verdict === "legal" && DEEDS.includes(request.action?.type);
    const details = hasSequel ? later(asking, (next) => sequel(next, request)) : await story(asking, ruling, request);
    asking.signal.throwIfAborted();
    const node = rulingView(ruling, {
      note: stepsNote(ruling, request, editor),
      lead: [
        outcomesView(ruling, pick),
        misspelt(ruling, request).map((name) => later(asking, (next) => spellings(next, name))),
      ],
      actions: jumpTo(editor.form, say("Edit", "Изменить")),
      details,
      locate: editor.locateNeed,
    });
    return { node, announcement: spoken(ruling) };
  }

  const shown = bench.attach({
    form: editor.form,
    locate: editor.locate,
    judge,
    draw() {
      editor.load(bench.state());
      drawSeats();
    },
    refusal() {
      const { problem, leadTo, focus } = editor.unfinished() ?? {};
      return problem && { node: problemView(problem, { locate: leadTo }), focus };
    },
  });
  const title = say("At the table", "За столом");
  const node = [
    el("div.heading", el("h1", title), bench.restart(say("New table", "Новый стол"))),
    missingNotice(health),
    el("div.workbench.with-figure", bench.outcome.node, figure.node, editor.form),
  ];
  return { title, node, shown };
}

function misspelt({ reasons = [] }, { game }) {
  const stated = new Set(Object.values(game.objects).map(({ card }) => card));
  const unknown = reasons.filter(
    ({ code, card }) => ["unknown_card", "ambiguous_card"].includes(code) && card && stated.has(card),
  );
  return [...new Set(unknown.map(({ card }) => card))].slice(0, MOST_RESPELT);
}

function stepsNote({ verdict, failed_step: failed }, { steps = [] }, editor) {
  if (steps.length < 2) return null;
  if (verdict === "illegal" && failed != null)
    return editor.leadTo(
      `steps.${failed}`,
      say(`Step ${failed + 1} can’t be taken.`, `Действие ${failed + 1} невозможно.`),
    );
  return ["decided", "depends"].includes(verdict) && say("Every step is legal.", "Все действия — по правилам.");
}
