// The game after an event. Only what tells something is shown.

import { el, facts, joined, section, tag } from "../dom.js";
import { say } from "../language.js";
import { fieldName, valueName } from "../words/naming.js";

const MOST_TILES = 8;
const TONES = { won: "good", lost: "bad", drew: "caution", playing: "plain" };
// For these, "no" and 0 are news too.
const ALWAYS_TOLD = ["over", "life", "range", "information", "hand_size", "max_hand_size", "draws_first_turn"];
const OPENING_FACTS = ["hand_size", "draws_first_turn"];
const OPENING_EVENTS = ["start", "restart", "mulligan", "draw_step"];

export function aftermathView(after, eventType) {
  if (!after) return null;
  const { players, objects, effects, triggered, planar_controllers: planar, ...game } = after;
  const untold = OPENING_EVENTS.includes(eventType) ? [] : OPENING_FACTS;
  const panel = ([name, { status, ...state }]) => {
    const mark = status && tag(valueName("status", status), TONES[status]);
    const told = status === "lost" ? { life: state.life, poison: state.poison } : state;
    return el(
      "div.panel",
      el("h3", name, " ", mark),
      stateView(told, state.range === null ? [...untold, "in_range"] : untold),
    );
  };
  const all = [...Object.entries(players), ...Object.entries(objects)];
  const isOut = ([, { status }]) => status && status !== "playing";
  const [out, rest] = [all.filter(isOut), all.filter((each) => !isOut(each))];
  const isCrowd = rest.length > MOST_TILES;
  return section(
    say("After the event", "После события"),
    stateView({
      ...game,
      planar_controllers: planar.length > 1 ? planar : null,
      effects: effects.map((place) => place + 1),
      triggered: triggered.map(
        ({ ability, source, controller }) =>
          `${valueName("ability", ability)} (${[source, controller].filter(Boolean).join(", ")})`,
      ),
    }),
    el("div.tiles", (isCrowd ? out : [...out, ...rest]).map(panel)),
    isCrowd &&
      el(
        "details",
        el("summary", say("Players still in the game, and cards", "Оставшиеся игроки и карты")),
        el("div.tiles", rest.map(panel)),
      ),
  );
}

function stateView(state, untold = []) {
  const told = Object.entries(state).filter(
    ([key, value]) => !untold.includes(key) && (value || ALWAYS_TOLD.includes(key)),
  );
  return facts(told.map(([key, value]) => [fieldName(key, "after"), shown(key, value)]));
}

function shown(key, value) {
  if (value === null) return null;
  if (typeof value === "boolean") return value ? say("yes", "да") : say("no", "нет");
  if (Array.isArray(value)) return joined(value);
  if (typeof value === "object") return joined(Object.entries(value).map(([name, amount]) => `${name}: ${amount}`));
  return key === "zone" ? valueName(key, value) : String(value);
}
