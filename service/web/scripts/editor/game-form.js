// The parts of the editor that state the game: the variant, the seats, the cards and the effects.

import { button, el } from "../dom.js";
import { say } from "../language.js";
import { fieldName } from "../words/naming.js";
import { details } from "./description.js";
import { candidates, freeName, nameOf, removeEntity } from "./draft.js";
import { recordFields } from "./fields.js";
import { item, part } from "./items.js";
import { isUntouched, seatName, usualPlayers } from "./seating.js";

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
    say("Game", "Партия"),
    recordFields(editor, game, { ...fields, options }, "game", {
      first: ["variant", "casual"],
      setters: { variant },
      more: say("Turn, step and options", "Ход, шаг и опции"),
    }),
  );
}

export function playersPart(editor) {
  const { draft, forms } = editor;
  const { players } = draft.game;
  const { fields } = forms.game.fields.players.item;
  const { name, ...others } = fields;
  const entry = (player, index) =>
    item(editor, players, index, {
      path: "game.players",
      title: say(`Seat ${index + 1}`, `Место ${index + 1}`),
      outline: () => [`${index + 1}. ${player.name}`, details(player, others)],
      fields: (path) =>
        recordFields(editor, player, fields, path, {
          first: ["name", "team", "life"],
          setters: { name: renaming(draft, player, "name") },
        }),
      remove: players.length > FEWEST_PLAYERS && (() => removeEntity(draft, forms, player)),
    });
  const add = () => {
    players.push({ name: freeName(draft, seatName(players.length)) });
    editor.redraw(`game.players.${players.length - 1}.name`);
  };
  return part(
    fieldName("players"),
    el(
      "p.quiet",
      say(
        "In turn order: each sits to the left of the one before.",
        "В порядке ходов: каждый следующий сидит слева от предыдущего.",
      ),
    ),
    players.map(entry),
    el("div.actions", button(say("Add a player", "Добавить игрока"), add, { "data-path": "add.game.players" })),
  );
}

export function cardsPart(editor) {
  const { draft, forms } = editor;
  const { objects } = draft.game;
  const unordered = forms.game.fields.objects.value.fields;
  const fields = { ...Object.fromEntries(COMMON_STATES.map((name) => [name, unordered[name]])), ...unordered };
  const { card, ...others } = fields;
  const entry = (object, index) =>
    item(editor, objects, index, {
      path: "game.objects",
      title: say(`Card ${index + 1}`, `Карта ${index + 1}`),
      outline: () => [
        object.card && !object.id.startsWith(object.card) ? `${object.card} (${object.id})` : object.id,
        details(object, others),
      ],
      fields: (path) => objectFields(editor, object, fields, path),
      remove: () => removeEntity(draft, forms, object),
    });
  const add = (name, stated, focus) => () => {
    objects.push({ id: freeName(draft, name), controller: draft.question.player ?? draft.game.players[0], ...stated });
    editor.redraw(`game.objects.${objects.length - 1}.${focus}`);
  };
  const plainCreature = { type_line: "Creature", power: "2", toughness: "2" };
  return part(
    fieldName("objects"),
    el(
      "p.quiet",
      say(
        "Only those that matter, oldest first. Unless you say otherwise, a permanent is untapped and has been there since the turn began.",
        "Только те, что важны, от старых к новым. Если не указано иное, перманент развёрнут и находится под контролем игрока с начала хода.",
      ),
    ),
    objects.map(entry),
    el(
      "div.actions",
      button(say("Add a card", "Добавить карту"), add(say("Card", "Карта"), {}, "card"), {
        "data-path": "add.game.objects",
      }),
      button(
        say("Add a plain creature", "Добавить простое существо"),
        add(say("Creature", "Существо"), plainCreature, "id"),
      ),
    ),
    effectsList(editor),
  );
}

/** Rulings call a card by its name, so its id follows the name; any other object's id is the reader's to choose. */
function objectFields(editor, object, fields, path) {
  const { draft } = editor;
  if (object.type_line !== undefined && object.card === undefined) {
    const setters = { id: renaming(draft, object, "id") };
    return recordFields(editor, object, { id: NAME, ...fields }, path, {
      first: ["id", "controller", "zone"],
      setters,
    });
  }
  const card = (name) => {
    object.card = name;
    object.id = freeName(draft, name?.slice(0, LONGEST_ID) ?? say("Card", "Карта"), object);
  };
  return recordFields(editor, object, fields, path, { first: ["card", "controller", "zone"], setters: { card } });
}

function effectsList(editor) {
  const { effects, players } = editor.draft.game;
  const { fields } = editor.forms.game.fields.effects.item;
  const entry = (effect, index) => {
    const title = say(`Effect ${index + 1}`, `Эффект ${index + 1}`);
    return item(editor, effects, index, {
      path: "game.effects",
      title,
      outline: () => [title, details(effect, fields)],
      fields: (path) => recordFields(editor, effect, fields, path, { first: Object.keys(fields) }),
      remove: () => effects.splice(index, 1),
    });
  };
  const add = () => {
    effects.push({ controller: players[0] });
    editor.redraw(`game.effects.${effects.length - 1}.card`);
  };
  const label = say(
    "+ A spell or ability that has resolved and still applies",
    "+ Разрешившееся заклинание или способность, чей эффект ещё действует",
  );
  return [effects.map(entry), button(label, add, { class: "link", "data-path": "add.game.effects" })];
}

function renaming(draft, entity, key) {
  return (name) => {
    if (name === undefined) return undefined;
    if (key === "id" && /^\d+$/.test(name))
      return say("Use a word, not only digits.", "Нужно слово, а не только цифры.");
    if (candidates(draft, "target").some((each) => each !== entity && nameOf(each) === name))
      return say("This name is taken.", "Это имя уже занято.");
    entity[key] = name;
    return undefined;
  };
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
