// A deck check, by paste or upload.

import { go } from "../address.js";
import { getOnce, orProblem, post, Problem, upload } from "../api.js";
import { announce, el, fill, labelled } from "../dom.js";
import { forgetDraft, saveSoon } from "../drafts.js";
import { language, say } from "../language.js";
import { pack, unpack } from "../packing.js";
import { withCardNames } from "../parts/combobox.js";
import { deckDetails } from "../parts/deck-report.js";
import { problemView } from "../parts/problem.js";
import { jumpTo, rulingView, spoken, withdraw } from "../parts/ruling.js";
import { fieldName, valueName } from "../words/naming.js";

const LED = ["commander", "brawl", "commander_draft"];
const MOST_COMMANDERS = 2;

export async function deckView({ r, ruled, edition }) {
  const { formats } = await getOnce("page/forms");
  const request = r ? await unpack(r, deckRequest) : { format: "commander", list: "" };
  const answer = ruled && (await orProblem(post("v1/decks/check", { ...request, edition, lang: language() })));
  const outcome = el("div.outcome");
  const form = deckForm(request, formats, outcome);
  if (answer instanceof Problem)
    fill(
      outcome,
      problemView(answer, { locate: (field) => el("strong", fieldName(field.split(".")[0], "deck"), ":") }),
    );
  else if (answer)
    fill(
      outcome,
      rulingView(answer, {
        actions: jumpTo(form, say("Edit", "Изменить")),
        details: deckDetails(answer, form.elements.list),
      }),
    );
  const title = say("Deck check", "Проверка колоды");
  return {
    title,
    node: [el("h1", title), el("div.workbench", outcome, form)],
    focus: outcome.querySelector("h2"),
    announcement: answer?.verdict && spoken(answer),
  };
}

function deckRequest({ edition, lang, ...request }) {
  if (typeof request.list !== "string" || !Array.isArray(request.commanders ?? [])) throw new TypeError("not a deck");
  return request;
}

function deckForm(request, formats, outcome) {
  const input = (name, attributes) => el("input", { name, type: "text", value: request[name], ...attributes });
  const check = (label, attributes) => el("label.check", el("input", { type: "checkbox", ...attributes }), label);
  const options = [...new Set([...formats, request.format])].map((value) =>
    el("option", { value, selected: value === request.format }, valueName("format", value)),
  );
  const format = el("select", { name: "format" }, options);
  const list = el("textarea.list", {
    name: "list",
    rows: 12,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "Commander\n1 …\n\nDeck\n1 …",
  });
  list.value = request.list;
  const commanders = Array.from({ length: Math.max(MOST_COMMANDERS, request.commanders?.length ?? 0) }, (_, index) =>
    input("commander", { value: request.commanders?.[index] }),
  );
  const formatFields = [
    ...commanders.map((each, index) => [
      LED,
      labelled(index ? say("Second commander", "Второй командир") : say("Commander", "Командир"), withCardNames(each)),
    ]),
    [["communal_planar"], labelled(fieldName("players", "deck"), input("players", { type: "number", min: 2 }))],
    [
      ["commander_draft"],
      check(fieldName("commander_masters"), { name: "commander_masters", checked: request.commander_masters }),
    ],
  ];
  const file = el("input", { type: "file", onchange: load });
  const form = el(
    "form.editor.panel",
    { oninput: changed, onsubmit: submit },
    el("div.fields", labelled(fieldName("format"), format), labelled(say("Upload a file", "Загрузить файл"), file)),
    labelled(fieldName("list"), list),
    el(
      "p.quiet",
      say(
        "Paste or upload an export from any deck site or client, in English or Russian. Name a commander or companion below only if the list doesn’t mark it.",
        "Вставьте или загрузите список из любого сайта или клиента, на русском или английском. Командира и компаньона указывайте ниже, только если они не отмечены в списке.",
      ),
    ),
    el(
      "div.fields",
      formatFields.map(([, field]) => field),
      labelled(fieldName("companion"), withCardNames(input("companion"))),
      check(say("Ignore ban lists and set legality", "Не учитывать запреты и легальность выпусков"), {
        name: "any_pool",
        checked: request.card_pool === "any",
      }),
    ),
    el("div.actions", el("button.primary", { type: "submit" }, say("Check the deck", "Проверить колоду"))),
  );

  /** A field that the format has no use for is hidden and isn't sent. */
  function fitFormat() {
    for (const [users, field] of formatFields) {
      const control = field.querySelector("input");
      const wasStated = format.value === request.format && (control.defaultValue || control.defaultChecked);
      field.hidden = control.disabled = !users.includes(format.value) && !wasStated;
    }
  }

  function stated() {
    const data = new FormData(form);
    const leaders = data
      .getAll("commander")
      .map((name) => name.trim())
      .filter(Boolean);
    return {
      format: data.get("format"),
      list: list.value,
      commanders: leaders.length ? leaders : undefined,
      companion: data.get("companion").trim() || undefined,
      players: Number(data.get("players")) || undefined,
      card_pool: data.has("any_pool") ? "any" : undefined,
      commander_masters: form.elements.commander_masters.disabled ? undefined : data.has("commander_masters"),
    };
  }

  function changed() {
    withdraw(outcome, form);
    fitFormat();
    saveSoon("deck", form, stated);
  }

  async function load() {
    const [chosen] = file.files;
    if (!chosen) return;
    const answer = await orProblem(upload("page/deck-text", chosen));
    if (answer instanceof Problem) {
      file.value = "";
      fill(outcome, problemView(answer, { locate: () => el("strong", chosen.name, ":") })).scrollIntoView({
        block: "nearest",
      });
      return;
    }
    list.value = answer.text;
    changed();
    announce(say(`${chosen.name} was read.`, `Файл ${chosen.name} прочитан.`));
  }

  async function submit(event) {
    event.preventDefault();
    forgetDraft();
    go({ view: "deck", r: await pack(stated()), ruled: 1 });
  }

  fitFormat();
  return form;
}
