// The drawn table from one player's seat, with the same facts in words.

import { el, facts, fill, labelled } from "../dom.js";
import { languageOf, say } from "../language.js";
import { message } from "../parts/message.js";
import { playerName } from "../words/names.js";
import { valueName } from "../words/naming.js";
import { drawTable } from "./drawing.js";

export function tableFigure() {
  const picture = el("div");
  const select = el("select", { onchange: () => look(select.value) });
  const words = el("div", { "aria-live": "polite" });
  const chooser = labelled(say("Seen by", "Глазами игрока"), select);
  const node = el("figure.figure", picture, el("figcaption", chooser, words));
  chooser.hidden = true;
  let table;
  let actor;

  function look(name) {
    const viewer = table.seats.find((seat) => seat.name === name) ?? table.seats[0];
    select.value = viewer.name;
    const label = `${valueName("variant", table.variant)}. ${say("Clockwise", "По часовой стрелке")}: ${table.seats.map(seatWords).join("; ")}.`;
    fill(picture, drawTable(table.seats, viewer, { label, onPick: look }));
    const names = (list) =>
      list
        .filter((each) => each !== viewer.name)
        .map(playerName)
        .join(", ") || say("nobody", "никого");
    const key = (kind, text) => [el(`span.key.${kind}`, { "aria-hidden": "true" }), text];
    const reach =
      viewer.range === null
        ? say("In range (unlimited)", "В радиусе (не ограничен)")
        : say(`Within range ${viewer.range}`, `В радиусе ${viewer.range}`);
    const told = el(
      "div",
      facts([
        [key("range", reach), names(viewer.in_range)],
        [key("attack", say("May attack", "Может атаковать")), names(viewer.may_attack)],
      ]),
      el(
        "p.quiet",
        say(
          "By seats, teams and range alone; cards may forbid more. Turns go clockwise; numbers are life totals, and ▸ marks whose turn it is.",
          "Учтены только места, команды и радиус; карты могут запрещать больше. Ходы идут по часовой стрелке, числа — жизни, ▸ — чей ход.",
        ),
      ),
    );
    // A live region would read it all again at every keystroke.
    if (told.textContent !== words.textContent) fill(words, told);
  }

  /** The view follows the acting player until the reader picks another. */
  function show(overview, acting) {
    chooser.hidden = overview instanceof Error;
    if (overview instanceof Error) {
      const cause = overview.errors?.[0]?.cause ?? overview.message;
      fill(picture);
      fill(
        words,
        el(
          "p.notice",
          say("The table can’t be drawn yet: ", "Стол пока нельзя нарисовать: "),
          el("span", { lang: languageOf(cause) }, message(cause)),
        ),
      );
      return;
    }
    const viewer = acting !== actor && acting ? acting : select.value;
    [table, actor] = [overview, acting];
    fill(
      select,
      table.seats.map(({ name }) => el("option", { value: name }, playerName(name))),
    );
    look(viewer);
  }

  return { node, show };
}

/** The drawing reads no card, so a card that is half filled in mustn't stop it. */
export function seatsAlone({ objects, effects, players, ...game }) {
  const seat = ({ commander_damage, mana, counters, ...player }) => player;
  return { ...game, players: players.map((player) => (typeof player === "string" ? player : seat(player))) };
}

function seatWords({ name, team, role, life, left, active }) {
  const notes = [
    team !== null && `${say("team", "команда")} ${team}`,
    role && valueName("role", role),
    left ? say("has left", "вне партии") : life !== null && `${say("life", "жизни")} ${life}`,
    active && say("active", "активный игрок"),
  ];
  return [playerName(name), ...notes.filter(Boolean)].join(", ");
}
