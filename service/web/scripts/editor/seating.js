// The usual table of each variant, to start from.

import { say } from "../language.js";

const NAMES = [
  ["Anna", "Анна"],
  ["Boris", "Борис"],
  ["Vera", "Вера"],
  ["Gleb", "Глеб"],
  ["Dina", "Дина"],
  ["Egor", "Егор"],
  ["Zoya", "Зоя"],
  ["Ivan", "Иван"],
  ["Kira", "Кира"],
  ["Lev", "Лев"],
];
// One letter a seat: its team, or a dot for none.
const SEATS = {
  two_player: "..",
  grand_melee: "..........",
  team_vs_team: "AABB",
  emperor: "AAABBB",
  two_headed_giant: "AABB",
  alternating_teams: "ABCABC",
};

export const seatName = (seat) => (seat < NAMES.length ? say(...NAMES[seat]) : `${say("Player", "Игрок")} ${seat + 1}`);

export function usualPlayers(variant) {
  return [...(SEATS[variant] ?? "....")].map((team, seat) => ({ name: seatName(seat), ...(team !== "." && { team }) }));
}

/** Each seat's team, for at least this many players; null for a variant that has no teams. */
export function usualTeams(variant, count) {
  if (!SEATS[variant]?.includes("A")) return null;
  const letter = (team) => (team < 26 ? String.fromCharCode(65 + team) : String(team + 1));
  const seats = (step, fewest, teamOf) =>
    Array.from({ length: Math.max(fewest, Math.ceil(count / step) * step) }, (_, seat) => seat).map((seat, _, all) =>
      letter(teamOf(seat, all.length)),
    );
  if (variant === "emperor") return seats(3, 6, (seat) => Math.floor(seat / 3));
  if (variant === "alternating_teams") return seats(2, 4, (seat, all) => seat % (all / 2));
  return seats(2, 4, (seat, all) => Math.floor((2 * seat) / all));
}

/** Nobody has changed the players or given them cards, so another variant may seat its own. */
export function isUntouched({ players, objects, effects }, variant) {
  const usual = usualPlayers(variant);
  const isUsual = ({ name, team, ...details }, seat) =>
    NAMES[seat].includes(name) &&
    team === usual[seat].team &&
    Object.values(details).every((value) => value == null || value.length === 0);
  return objects.length + effects.length === 0 && players.length === usual.length && players.every(isUsual);
}
