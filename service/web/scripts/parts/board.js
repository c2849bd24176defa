// The board before and after, player by player. Only what tells something is shown.

import { disclosure, el, facts, joined, section, tag } from "../dom.js";
import { say } from "../language.js";
import { cardName, playerName } from "../words/names.js";
import { fieldName, valueName } from "../words/naming.js";

const MOST_ROWS = 12;
const MOST_PLAYERS = 8;
const TONES = { won: "good", lost: "bad", drew: "caution" };
// For these, "no" and 0 are news too.
const ALWAYS_TOLD = ["range", "information", "hand_size", "max_hand_size", "draws_first_turn"];
const OPENING_FACTS = ["hand_size", "max_hand_size", "draws_first_turn"];
const TURN_EVENTS = ["pass", "leave", "end_turn"];
const OPENING_EVENTS = ["start", "restart", "mulligan", "draw_step"];

export function boardView({ game, event }, after, seats = []) {
  const { players, objects, effects = [], triggered = [], planar_controllers: planar = [], ...general } = after;
  const stated = new Map(Object.entries(game.objects ?? {}));
  const cards = new Map(Object.keys(players).map((name) => [name, []]));
  for (const [id, now] of Object.entries(objects)) {
    // Of several alike objects, the second is "ID (2)".
    const before = stated.get(id) ?? stated.get(id.replace(/ \(\d+\)$/, ""));
    const holder = before?.controller ?? now.controller;
    const words = (state) => stateWords(state, holder, (other) => playerName(cardName(stated.get(other)?.card ?? other)));
    const [was, is] = [before ? words(before) : "—", words(now)];
    cards.get(holder)?.push({ name: cardName(before?.card ?? id), was, is });
  }
  const untold = [
    ...(OPENING_EVENTS.includes(event?.type) ? [] : OPENING_FACTS),
    ...(TURN_EVENTS.includes(event?.type) ? [] : ["priority"]),
    ...(game.variant === "grand_melee" ? [] : ["taking_turn"]),
  ];
  const views = Object.entries(players).map(([name, now]) => {
    const before = { ...game.players.find((each) => each.name === name), ...seats.find((each) => each.name === name) };
    return playerView(name, before, now, cards.get(name), untold);
  });
  const isCrowd = views.length > MOST_PLAYERS;
  const rest = views.filter(({ isChanged }) => isCrowd && !isChanged);
  const tiles = (list) =>
    el(
      "div.tiles",
      list.map(({ view }) => view()),
    );
  return section(
    say("Before and after", "До и после"),
    factsView(
      {
        ...general,
        planar_controllers: planar.length > 1 ? planar : null,
        effects: effects.map((place) => place + 1),
        triggered: triggered.map(
          ({ ability, source, controller }) =>
            `${valueName("ability", ability)} (${[source && cardName(source), playerName(controller)].filter(Boolean).join(", ")})`,
        ),
      },
      untold,
    ),
    tiles(views.filter((each) => !rest.includes(each))),
    rest.length > 0 && disclosure(say("The other players", "Остальные игроки"), () => tiles(rest)),
  );
}

function playerView(name, before, { status, life, poison, ...others }, cards, untold) {
  const total = (key, was, is) => ({ name: fieldName(key), was: String(was ?? "?"), is: String(is ?? "?") });
  const isChanged = ({ was, is }) => was !== is;
  const rows = [
    total("life", before.life, life),
    ...(poison || before.poison ? [total("poison", before.poison ?? 0, poison)] : []),
    ...counted(cards),
  ];
  const shown = rows.length > MOST_ROWS ? rows.filter((row, index) => index === 0 || isChanged(row)) : rows;
  const rowView = (row) =>
    el(
      "tr",
      { class: isChanged(row) && "changed" },
      el("th", { scope: "row" }, row.count > 1 && `${row.count} × `, row.name),
      el("td", row.was),
      el("td", row.is),
    );
  const head = (text) => el("th", { scope: "col" }, text);
  const view = () =>
    el(
      "div.panel",
      el("h3", playerName(name), TONES[status] && [" ", tag(valueName("status", status), TONES[status])]),
      el(
        "table.board",
        el("thead", el("tr", el("td"), head(say("Before", "До")), head(say("After", "После")))),
        el("tbody", shown.map(rowView)),
      ),
      shown.length < rows.length && el("p.quiet", say("Nothing else changed.", "Остальное не изменилось.")),
      status !== "lost" && factsView(others, others.range == null ? [...untold, "in_range"] : untold),
    );
  return { view, isChanged: status !== "playing" || rows.some(isChanged) };
}

function counted(rows) {
  const alike = new Map();
  for (const row of rows) {
    const key = JSON.stringify(row);
    alike.set(key, { ...row, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return alike.values();
}

function stateWords(
  { zone, controller, tapped, damage, counters, attached_to: host, face_down: isFaceDown, protector },
  holder,
  called,
) {
  const notes = [
    controller && controller !== holder && `${fieldName("controller")}: ${playerName(controller)}`,
    tapped && fieldName("tapped").toLowerCase(),
    isFaceDown && say("face down", "рубашкой вверх"),
    protector && `${fieldName("protector")}: ${playerName(protector)}`,
    damage > 0 && say(`${damage} damage`, `повреждений: ${damage}`),
    ...Object.entries(counters ?? {})
      .filter(([, count]) => count)
      .map(([kind, count]) => `${valueName("counters", kind)} × ${count}`)
      .sort(),
    host && say(`on ${called(host)}`, `прикреплена: ${called(host)}`),
  ];
  return [valueName("zone", zone ?? "battlefield"), ...notes.filter(Boolean)].join(", ");
}

function factsView(state, untold = []) {
  const told = Object.entries(state).filter(
    ([key, value]) => !untold.includes(key) && (value || ALWAYS_TOLD.includes(key)),
  );
  return facts(told.map(([key, value]) => [fieldName(key, "after"), shown(value)]));
}

function shown(value) {
  if (value === null) return null;
  if (typeof value === "boolean") return value ? say("yes", "да") : say("no", "нет");
  if (Array.isArray(value)) return joined(value.map(playerName));
  if (typeof value === "object") return joined(Object.entries(value).map(([name, amount]) => `${cardName(name)}: ${amount}`));
  return String(playerName(value));
}
