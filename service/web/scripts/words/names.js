// What the page calls a card or a player. A request keeps its own names; only what is shown changes.

import { orProblem } from "../api.js";
import { language, languageOf, say } from "../language.js";

const MOST_NAMES = 100;
const ROLES = { you: ["You", "Вы"], opponent: ["Opponent", "Оппонент"], teammate: ["Teammate", "Напарник"] };
// Of several alike objects, the second is "ID (2)" or "ID 2".
const NUMBERED = /^(.*?)( \(\d+\)| #?\d+)?$/s;

const russian = new Map();

/** Until it is done, or if it fails, cards go by the names that they came with. */
export async function learnNames(api, cards) {
  if (language() !== "ru") return;
  const plain = cards.filter((name) => typeof name === "string").flatMap((name) => [name, name.match(NUMBERED)[1]]);
  const wanted = [...new Set(plain)].filter((name) => name && !russian.has(name) && languageOf(name) === "en");
  if (!wanted.length) return;
  const asked = wanted.slice(0, MOST_NAMES);
  const { names } = await orProblem(api.get("page/russian-names", { names: asked.join("\n") }));
  if (names) for (const name of asked) russian.set(name, Object.hasOwn(names, name) && names[name]);
}

export const cardsOf = ({ game }) => Object.values(game?.objects ?? {}).map(({ card }) => card);

export function cardName(name) {
  if (language() !== "ru") return name;
  const [, plain, number = ""] = name.match(NUMBERED);
  return russian.get(name) || (russian.get(plain) || plain) + number;
}

/** The players of a worded question are "you", "opponent", "opponent 2" and "teammate". */
export function playerName(name) {
  const [, role, number = ""] = String(name).match(/^(you|opponent|teammate)( \d+)?$/) ?? [];
  return role ? say(...ROLES[role]) + number : name;
}
