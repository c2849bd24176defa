// The penalty form: the judge picks the infraction and ticks the facts, and the penalty follows every change.

import { Problem } from "../api.js";
import { button, el, fill, labelled } from "../dom.js";
import { removeButton } from "../editor/fields.js";
import { say } from "../language.js";
import { pack } from "../packing.js";
import { penaltyName, penaltyParts } from "../parts/penalty.js";
import { ruleLink } from "../parts/rule-text.js";
import { headline, rulingView, spoken } from "../parts/ruling.js";
import { workbench } from "../parts/workbench.js";
import { storeOf } from "../store.js";
import { valueName } from "../words/naming.js";

const RELS = ["regular", "competitive", "professional"];
const PENALTIES = ["none", "warning", "game_loss", "match_loss", "disqualification"];

const callOf = ({ rel = "competitive", infraction = "", earlier = [], facts = {} }) => {
  if (!RELS.includes(rel) || typeof infraction !== "string") throw new TypeError("not a call");
  return { rel, infraction, earlier: earlier.map(({ infraction, penalty }) => ({ infraction, penalty })), facts };
};

export async function penaltyView(address, api) {
  if (address.subject) {
    const call = callOf({ rel: storeOf("penalty").value?.rel, infraction: address.subject });
    return { redirect: { view: "penalty", r: await pack(call) } };
  }
  const pages = await Promise.all(RELS.map((rel) => api.getOnce("v1/infractions", { rel })));
  const listed = Object.fromEntries(pages.map(({ rel, infractions }) => [rel, infractions]));
  const bench = await workbench(address, api, { blank: () => callOf({}), check: callOf });
  const fields = el("div.editor");
  // On a phone the ruling is below the form, so the penalty is repeated where it stays in sight.
  const readout = el("p.readout", { "aria-hidden": "true" });
  const form = el("form.editor.panel", fields, bench.bar(readout));

  /** Only facts that are on the screen are kept. */
  function change(changes, focus) {
    const call = { ...bench.state(), ...changes };
    const ticked = questionsOf(call, listed).filter(({ id }) => call.facts[id]);
    bench.replace({ ...call, facts: Object.fromEntries(ticked.map(({ id }) => [id, true])) });
    form.elements[focus].focus();
  }

  async function judge(asking) {
    const { earlier, ...call } = bench.state();
    const ruling = await asking
      .post("v1/penalty", { ...call, ...(call.rel !== "regular" && { earlier }) })
      .catch(inPlainWords);
    asking.signal.throwIfAborted();
    fill(readout, ruling.penalty ? penaltyName(ruling.penalty) : headline(ruling));
    const { remedy, ...parts } = penaltyParts(ruling);
    return { node: rulingView(ruling, { ...parts, lead: remedy }), announcement: spoken(ruling) };
  }

  const shown = bench.attach({
    form,
    judge,
    isLive: true,
    draw() {
      fill(readout);
      fill(fields, callFields(bench.state(), listed, change));
    },
    refusal: () => !bench.state().infraction && { node: null },
  });
  const title = say("Penalty", "Наказание");
  const node = [
    el("div.heading", el("h1", title), bench.restart(say("New call", "Новый вызов"))),
    el("div.workbench", form, bench.outcome.node),
  ];
  return { title, node, shown };
}

/** The server names facts by their ids, which the form doesn't show. */
function inPlainWords(problem) {
  if (problem.field !== "facts") throw problem;
  const detail = say(
    "Two of the ticked facts can’t both be so.",
    "Два отмеченных обстоятельства исключают друг друга.",
  );
  throw new Problem({ status: problem.status, detail });
}

function questionsOf({ rel, infraction, facts }, listed) {
  const { questions = [] } = listed[rel].find(({ id }) => id === infraction) ?? {};
  return questions.filter(({ needs }) => !needs || facts[needs]);
}

function callFields(call, listed, change) {
  const { rel, infraction, earlier, facts } = call;
  const all = listed[rel];
  const chosen = all.find(({ id }) => id === infraction);
  const select = (name, value, options, changes) => {
    const node = el("select", { name, onchange: () => change(changes(node.value), name) }, options);
    return Object.assign(node, { value });
  };
  const option = (value, label) => el("option", { value }, label);
  const infractions = () =>
    [...new Set(all.map(({ category }) => category))].map((label) =>
      el(
        "optgroup",
        { label },
        all
          .filter(({ category }) => category === label)
          .map(({ id, name, initials: [short] }) => option(id, short ? `${name} (${short})` : name)),
      ),
    );
  const fact = ({ id, question, effect }) => {
    const onchange = ({ target }) => change({ facts: { ...facts, [id]: target.checked } }, id);
    const note = effect === "upgrade" ? say("upgrade", "повышение") : say("downgrade", "понижение");
    return el(
      "label.check",
      el("input", { type: "checkbox", name: id, checked: Boolean(facts[id]), onchange }),
      el("span", question, " ", el("span.quiet", `(${note})`)),
    );
  };
  const earlierRow = (each, index) => {
    const edited = (key) => (value) => ({ earlier: earlier.with(index, { ...each, [key]: value || undefined }) });
    const penalties = [
      option("", say("The usual one", "Обычное")),
      PENALTIES.map((one) => option(one, penaltyName(one))),
    ];
    const title = say(`Earlier infraction ${index + 1}`, `Прежнее нарушение ${index + 1}`);
    return el(
      "div.row",
      el(
        "div.fields",
        labelled(title, select(`earlier-${index}`, each.infraction, infractions(), edited("infraction"))),
        labelled(
          say("It got", "Наказание за него"),
          select(`got-${index}`, each.penalty ?? "", penalties, edited("penalty")),
        ),
      ),
      removeButton(title, () => change({ earlier: earlier.toSpliced(index, 1) }, "more")),
    );
  };
  const questions = questionsOf(call, listed);
  const levels = RELS.map((each) => option(each, valueName("rel", each)));
  const choices = [option("", say("Choose…", "Выберите…")), infractions()];
  return [
    labelled(
      say("Rules enforcement level", "Уровень применения правил"),
      select("rel", rel, levels, (rel) => ({ rel })),
    ),
    labelled(
      say("Infraction", "Нарушение"),
      select("infraction", infraction, choices, (infraction) => ({ infraction, facts: {} })),
    ),
    chosen && el("p.quiet", chosen.sign, " ", ruleLink(chosen.id)),
    questions.length > 0 &&
      el("fieldset", el("legend", say("Tick what is so", "Отметьте, что верно")), questions.map(fact)),
    chosen &&
      rel !== "regular" && [
        earlier.map(earlierRow),
        button(
          say("+ An earlier infraction of this player’s", "+ Прежнее нарушение этого игрока"),
          () => change({ earlier: [...earlier, { infraction }] }, "more"),
          { class: "link", name: "more" },
        ),
      ],
  ];
}
