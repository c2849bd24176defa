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

/** Nobody has changed the players or given them cards, so another variant may seat its own. */
export function isUntouched({ players, objects, effects }, variant) {
  const usual = usualPlayers(variant);
  const isUsual = ({ name, team, ...details }, seat) =>
    NAMES[seat].includes(name) &&
    team === usual[seat].team &&
    Object.values(details).every((value) => value == null || value.length === 0);
  return objects.length + effects.length === 0 && players.length === usual.length && players.every(isUsual);
}
