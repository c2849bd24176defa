// The parts of the editor that state the game: the variant, the seats, the cards and the effects.

import { button, el, fill } from "../dom.js";
import { say } from "../language.js";
import { fieldName, valueName } from "../words/naming.js";
import { details } from "./description.js";
import { BLANK, freeName, removeEntity, shownName, titleOf } from "./draft.js";
import { recordFields } from "./fields.js";
import { impliedOf } from "./implied.js";
import { items, part } from "./items.js";
import { isUntouched, seatName, usualPlayers, usualTeams } from "./seating.js";

const FEWEST_PLAYERS = 2;
const LONGEST_ID = 190;
const COMMON_STATES = [
  "tapped",
  "summoning_sick",
  "commander",
  "token",
  "attacking",
  "attached_to",
  "blocking",
  "counters",
];
const NAME = { kind: "text", required: true };

export function variantPart(editor) {
  const { game } = editor.draft;
  const { players, objects, effects, options, ...fields } = editor.forms.game.fields;
  const variant = (value) => {
    const reseats = isUntouched(game, game.variant);
    game.variant = value;
    if (reseats) reseat(editor);
  };
  return part(
    "game",
    say("Game", "Партия"),
    recordFields(editor, game, { ...fields, options }, "game", {
      first: ["variant", "casual"],
      setters: { variant },
      more: say("Turn, step and options", "Ход, шаг и опции"),
    }),
    teamsOffer(editor),
  );
}

/** Where the players were edited, the variant doesn't reseat them unasked. */
function teamsOffer(editor) {
  const { draft } = editor;
  const offer = el("div.notice");
  const seat = (teams) => {
    const { players } = draft.game;
    while (players.length < teams.length) players.push({ name: freeName(draft, seatName(players.length)) });
    players.forEach((player, place) => (player.team = teams[place]));
    editor.redraw("game.variant");
  };
  const refresh = () => {
    const { variant, players } = draft.game;
    const teams = usualTeams(variant, players.length);
    const isTeamed = (player) => player.team !== undefined;
    const lacksTeams = teams && (!players.every(isTeamed) || players.length < usualTeams(variant, 0).length);
    const hasStrayTeams = variant && !teams && players.some(isTeamed);
    offer.hidden = !lacksTeams && !hasStrayTeams;
    if (offer.hidden) return;
    const added = (teams?.length ?? 0) - players.length;
    const words = lacksTeams
      ? say("This variant is played in teams.", "В этом варианте играют командами.")
      : say("This variant has no teams.", "В этом варианте нет команд.");
    const label = lacksTeams
      ? say("Seat them in teams", "Рассадить по командам")
      : say("Remove the teams", "Убрать команды");
    fill(
      offer,
      el("p", words, added > 0 && say(` Players to be added: ${added}.`, ` Будет добавлено игроков: ${added}.`)),
      button(label, () => seat(teams ?? [])),
    );
  };
  editor.onChange(refresh);
  refresh();
  return offer;
}

export function playersPart(editor) {
  const { draft, forms } = editor;
  const { players } = draft.game;
  const { fields } = forms.game.fields.players.item;
  const { name, ...others } = fields;
  const entry = (player, index) => ({
    title: say(`Seat ${index + 1}`, `Место ${index + 1}`),
    outline: () => [`${index + 1}. ${shownName(player)}`, details(player, others)],
    fields: (path) =>
      recordFields(editor, player, fields, path, {
        first: ["name", "team", "life"],
        setters: { name: (name) => (player.name = freeName(draft, name ?? seatName(index), player)) },
      }),
    remove: players.length > FEWEST_PLAYERS && (() => removeEntity(draft, forms, player)),
  });
  const add = () => {
    players.push({ name: freeName(draft, seatName(players.length)) });
    editor.redraw(`game.players.${players.length - 1}.name`);
  };
  return part(
    "game.players",
    fieldName("players"),
    el(
      "p.quiet",
      say(
        "In turn order: each sits to the left of the one before.",
        "В порядке ходов: каждый следующий сидит слева от предыдущего.",
      ),
    ),
    items(editor, players, "game.players", entry),
    el("div.actions", button(say("Add a player", "Добавить игрока"), add)),
  );
}

export function cardsPart(editor) {
  const { draft, forms } = editor;
  const { objects } = draft.game;
  const unordered = forms.game.fields.objects.value.fields;
  const fields = { ...Object.fromEntries(COMMON_STATES.map((name) => [name, unordered[name]])), ...unordered };
  // With no default, "on the battlefield" can be told from "wherever the steps need it".
  fields.zone = { ...fields.zone, default: undefined };
  const { card, ...others } = fields;
  const entry = (object, index) => ({
    title: say(`Card ${index + 1}`, `Карта ${index + 1}`),
    outline: () => [titleOf(object), details({ ...object, ...impliedOf(object, draft) }, others)],
    fields: (path) => objectFields(editor, object, fields, path),
    remove: () => removeEntity(draft, forms, object),
  });
  const add = (name, stated, focus) => () => {
    objects.push({
      id: freeName(draft, name),
      controller: draft.steps.at(-1)?.player || draft.game.players[0],
      ...stated,
    });
    editor.redraw(`game.objects.${objects.length - 1}.${focus}`);
  };
  const plainCreature = { type_line: "Creature", power: "2", toughness: "2" };
  return part(
    "game.objects",
    fieldName("objects"),
    el(
      "p.quiet",
      say(
        "Only those that matter, oldest first. Unless you say otherwise, a permanent is untapped and has been there since the turn began.",
        "Только те, что важны, от старых к новым. Если не указано иное, перманент развёрнут и находится под контролем игрока с начала хода.",
      ),
    ),
    items(editor, objects, "game.objects", entry),
    el(
      "div.actions",
      button(say("Add a card", "Добавить карту"), add(say("Card", "Карта"), { card: BLANK }, "card")),
      button(
        say("Add a plain creature", "Добавить простое существо"),
        add(say("Creature", "Существо"), plainCreature, "id"),
      ),
    ),
    effectsList(editor),
  );
}

export function setId(draft, object, name) {
  object.id = freeName(draft, name?.slice(0, LONGEST_ID) ?? say("Card", "Карта"), object);
}

/** Rulings call a card by its name, so its id follows the name; any other object's id is the reader's to choose. */
function objectFields(editor, object, fields, path) {
  const { draft } = editor;
  const blanks = {
    zone: () =>
      valueName("zone", impliedOf(object, draft).zone ?? "battlefield") + say(" (assumed)", " (по умолчанию)"),
  };
  if (object.type_line !== undefined && object.card === undefined) {
    const id = (name) => setId(draft, object, name);
    const first = ["id", "controller", "zone"];
    return recordFields(editor, object, { id: NAME, ...fields }, path, { first, setters: { id }, blanks });
  }
  const card = (name) => {
    object.card = name ?? (object.type_line ? undefined : BLANK);
    setId(draft, object, name);
  };
  const typeLine = (line) => {
    object.type_line = line;
    object.card ||= line ? undefined : BLANK;
  };
  const setters = { card, type_line: typeLine };
  return recordFields(editor, object, fields, path, { first: ["card", "controller", "zone"], setters, blanks });
}

function effectsList(editor) {
  const { effects, players } = editor.draft.game;
  const { fields } = editor.forms.game.fields.effects.item;
  const entry = (effect, index) => {
    const title = say(`Effect ${index + 1}`, `Эффект ${index + 1}`);
    return {
      title,
      outline: () => [title, details(effect, fields)],
      fields: (path) => recordFields(editor, effect, fields, path, { first: Object.keys(fields) }),
    };
  };
  const add = () => {
    effects.push({ controller: players[0] });
    editor.redraw(`game.effects.${effects.length - 1}.card`);
  };
  const label = say(
    "+ A spell or ability that has resolved and still applies",
    "+ Разрешившееся заклинание или способность, чей эффект ещё действует",
  );
  return [items(editor, effects, "game.effects", entry), button(label, add, { class: "link" })];
}

function reseat(editor) {
  const { draft, forms } = editor;
  const usual = usualPlayers(draft.game.variant);
  for (const extra of draft.game.players.slice(usual.length)) removeEntity(draft, forms, extra);
  draft.game.players = usual.map(({ name, team }, seat) =>
    Object.assign(draft.game.players[seat] ?? { name }, { team }),
  );
  editor.redraw("game.variant");
}
