// A deck check, by paste or upload.

import { announce, button, el, fill, labelled } from "../dom.js";
import { say } from "../language.js";
import { withCardNames } from "../parts/combobox.js";
import { deckDetails } from "../parts/deck-report.js";
import { missingNotice } from "../parts/missing.js";
import { jumpTo, rulingView, spoken } from "../parts/ruling.js";
import { slot } from "../parts/slot.js";
import { workbench } from "../parts/workbench.js";
import { fieldName, valueName } from "../words/naming.js";

const LED = ["commander", "brawl", "commander_draft"];
// The fields that only some formats have a use for.
const USERS = { commanders: LED, players: ["communal_planar"], commander_masters: ["commander_draft"] };
const MOST_COMMANDERS = 2;

export async function deckView(address, api) {
  const [{ formats }, health] = await Promise.all([api.getOnce("page/forms"), api.getOnce("v1/health")]);
  const bench = await workbench(address, api, { blank: () => ({ format: "commander", list: "" }), check: deckOf });
  const fields = el("div.editor");
  const submit = el("button.primary", { type: "submit" }, say("Check the deck", "Проверить колоду"));
  const form = el("form.editor.panel", fields, bench.bar(submit));
  const news = slot(el("div.news"), api);
  let upload = null;
  // The list that the commanders and the companion were named for. It outlasts the emptying of the field.
  let namedFor;

  function draw() {
    const deck = bench.state();
    namedFor = deck.list;
    stopUpload();
    fill(fields, deckFields(deck, formats, news.node));
    form.elements.list.value = deck.list;
    form.elements.file.addEventListener("change", ({ target }) => target.files[0] && load(target.files[0]));
    fitFormat(form);
  }

  function stopUpload() {
    upload = null;
    news.clear();
  }

  /** Another deck doesn't inherit the commanders and the companion that were typed for the last one. */
  function withList(list, words) {
    const { commanders = [], companion, ...deck } = bench.state();
    const names = [...commanders, companion].filter(Boolean).join("; ");
    bench.replace({ ...deck, list });
    const restore = () => bench.replace({ ...bench.state(), commanders, companion });
    const cleared =
      names &&
      say(
        `Cleared, as it was typed for another list: ${names}.`,
        `Очищено, так как было указано для другого списка: ${names}.`,
      );
    news.clear(
      el(
        names ? "p.notice" : "p.quiet",
        words,
        " ",
        cleared && [cleared, " ", button(say("Put it back", "Вернуть на место"), restore, { class: "link" })],
      ),
    );
    announce(news.node.textContent);
  }

  function load(file) {
    bench.edit(bench.state());
    // So that the same file can be picked again.
    form.elements.file.value = "";
    upload = { isWanted: false };
    const show = ({ text }) => {
      const isWanted = upload?.isWanted;
      withList(text, say(`${file.name} was read.`, `Файл ${file.name} прочитан.`));
      if (isWanted) bench.rule();
      else form.elements.file.focus();
    };
    news.load((asking) => asking.upload("page/deck-text", file), show);
  }

  form.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    if (target.name === "list") {
      const deck = bench.state();
      stopUpload();
      if ((deck.commanders?.length || deck.companion) && isAnotherDeck(namedFor, target.value)) {
        withList(target.value);
        form.elements.list.focus();
        return;
      }
      if (target.value.trim()) namedFor = target.value;
    }
    fitFormat(form);
    bench.edit(stated(form), target.name);
  });

  async function judge(asking) {
    const ruling = await asking.post("v1/decks/check", { ...asked(bench.state()), edition: address.edition });
    const checkAsOf = (day) => {
      bench.replace({ ...bench.state(), as_of: day });
      bench.rule();
    };
    const day = ruling.card_data.map(({ date }) => date).find(Boolean);
    const node = rulingView(ruling, {
      actions: jumpTo(form, say("Edit", "Изменить")),
      lead:
        day &&
        ruling.reasons.some(({ code }) => code === "stale_legalities") &&
        el(
          "div.actions",
          button(say(`Check it as of ${day}`, `Проверить на ${day}`), () => checkAsOf(day)),
        ),
      details: await deckDetails(asking, ruling, form.elements.list, health),
    });
    return { node, announcement: spoken(ruling) };
  }

  /** While a file is on its way, the list on the screen is the last deck's. The check follows the upload. */
  function refusal() {
    if (!upload || !news.node.hasAttribute("aria-busy")) return null;
    upload.isWanted = true;
    announce(say("The deck will be checked once the file is read.", "Колода будет проверена, когда файл загрузится."));
    return { node: null, focus: news.node.querySelector("button") };
  }

  const locate = (field) => field !== "body" && el("strong", fieldName(field.split(".")[0], "deck"), ":");
  const shown = bench.attach({ form, draw, judge, refusal, locate });
  const title = say("Deck check", "Проверка колоды");
  const node = [
    el("div.heading", el("h1", title), bench.restart(say("New deck", "Новая колода"))),
    missingNotice(health),
    el("div.workbench", bench.outcome.node, form),
  ];
  return { title, node, shown };
}

function deckOf({ edition, lang, ...deck }) {
  if (typeof deck.list !== "string" || !Array.isArray(deck.commanders ?? [])) throw new TypeError("not a deck");
  return deck;
}

/** Several new lines at once, and most of the old ones gone. */
function isAnotherDeck(before, after) {
  const [old, now] = [before, after].map(
    (list) =>
      new Set(
        list
          .split("\n")
          .map((line) => line.trim())
          .filter(Boolean),
      ),
  );
  const kept = [...old].filter((line) => now.has(line)).length;
  return now.size - kept > 1 && kept * 2 < old.size;
}

function deckFields(deck, formats, news) {
  const input = (name, attributes) => el("input", { name, type: "text", value: deck[name], ...attributes });
  const check = (label, attributes) => el("label.check", el("input", { type: "checkbox", ...attributes }), label);
  const options = [...new Set([...formats, deck.format])].map((value) =>
    el("option", { value, selected: value === deck.format }, valueName("format", value)),
  );
  const list = el("textarea.list", {
    name: "list",
    rows: 12,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "Commander\n1 …\n\nDeck\n1 …",
  });
  const commander = (_, index) =>
    labelled(
      index ? say("Second commander", "Второй командир") : say("Commander", "Командир"),
      withCardNames(input("commanders", { value: deck.commanders?.[index] })),
    );
  return [
    el(
      "div.fields",
      labelled(fieldName("format"), el("select", { name: "format" }, options)),
      labelled(say("Upload a file", "Загрузить файл"), el("input", { type: "file", name: "file" })),
    ),
    news,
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
      Array.from({ length: Math.max(MOST_COMMANDERS, deck.commanders?.length ?? 0) }, commander),
      labelled(fieldName("players", "deck"), input("players", { type: "number", min: 2 })),
      check(fieldName("commander_masters"), { name: "commander_masters", checked: deck.commander_masters }),
      labelled(fieldName("companion"), withCardNames(input("companion"))),
      labelled(
        say("Ban lists as of (today, if empty)", "Списки запретов на дату (пусто — сегодня)"),
        input("as_of", { type: "date" }),
      ),
      check(say("Ignore ban lists and set legality", "Не учитывать запреты и легальность выпусков"), {
        name: "any_pool",
        checked: deck.card_pool === "any",
      }),
    ),
  ];
}

/** A field that the format has no use for keeps its value, but is hidden and isn't sent. */
function fitFormat(form) {
  for (const [name, users] of Object.entries(USERS))
    for (const control of form.querySelectorAll(`[name=${name}]`))
      control.closest(".field, .check").hidden = !users.includes(form.elements.format.value);
}

const asked = (deck) => ({
  commander_masters: USERS.commander_masters.includes(deck.format) ? false : undefined,
  ...Object.fromEntries(Object.entries(deck).filter(([name]) => USERS[name]?.includes(deck.format) ?? true)),
});

function stated(form) {
  const data = new FormData(form);
  const commanders = data
    .getAll("commanders")
    .map((name) => name.trim())
    .filter(Boolean);
  return {
    format: data.get("format"),
    list: form.elements.list.value,
    commanders: commanders.length ? commanders : undefined,
    companion: data.get("companion").trim() || undefined,
    players: Number(data.get("players")) || undefined,
    as_of: data.get("as_of") || undefined,
    card_pool: data.has("any_pool") ? "any" : undefined,
    commander_masters: data.has("commander_masters") || undefined,
  };
}
