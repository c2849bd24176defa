// The parts of the editor that state the game: the variant, the seats, the cards and the effects.

import { button, el } from "../dom.js";
import { say } from "../language.js";
import { fieldName } from "../words/naming.js";
import { candidates, freeName, nameOf, removeEntity } from "./draft.js";
import { fieldFor, iconButton, recordFields, slotOf } from "./fields.js";
import { isUntouched, seatName, usualPlayers } from "./seating.js";

const FEWEST_PLAYERS = 2;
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
  const entry = (player, index) => {
    const path = `game.players.${index}`;
    const title = say(`Seat ${index + 1}`, `Место ${index + 1}`);
    const remove = players.length > FEWEST_PLAYERS && (() => removeEntity(draft, forms, player));
    const setters = { name: renaming(draft, player, "name") };
    return item(
      editor,
      { title, path, list: players, index, remove },
      recordFields(editor, player, forms.game.fields.players.item.fields, path, { first: ["name", "team"], setters }),
    );
  };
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
  const fields = { id: NAME, ...forms.game.fields.objects.value.fields };
  const entry = (object, index) => {
    const path = `game.objects.${index}`;
    const isDescribed = object.type_line !== undefined && object.card === undefined;
    // Rulings call a card by its name, so its id follows the name. The field for the id is then left out.
    const card = (name) =>
      void Object.assign(object, { card: name, id: name ? freeName(draft, name.slice(0, 190), object) : object.id });
    const { id, ...withoutId } = fields;
    const options = isDescribed
      ? { first: ["id", "controller", "zone"], setters: { id: renaming(draft, object, "id") } }
      : { first: ["card", "controller", "zone"], setters: { card } };
    const title = say(`Card ${index + 1}`, `Карта ${index + 1}`);
    const remove = () => removeEntity(draft, forms, object);
    return item(
      editor,
      { title, path, list: objects, index, remove },
      recordFields(editor, object, isDescribed ? fields : withoutId, path, options),
    );
  };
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

function effectsList(editor) {
  const { effects, players } = editor.draft.game;
  const entry = (effect, index) => {
    const path = `game.effects.${index}`;
    const title = say(`Effect ${index + 1}`, `Эффект ${index + 1}`);
    const fields = Object.entries(editor.forms.game.fields.effects.item.fields).map(([name, form]) =>
      fieldFor(editor, slotOf(effect, name, form, path)),
    );
    return item(
      editor,
      { title, path, list: effects, index, remove: () => effects.splice(index, 1) },
      el("div.fields", fields),
    );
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

export function part(title, ...content) {
  return el("section.panel", el("h2", title), content);
}

function item(editor, { title, path, list, index, remove }, fields) {
  const listPath = path.replace(/\.\d+$/, "");
  const mover = (sign, step, label) => {
    const move = () => {
      const place = (index + step + list.length) % list.length;
      list.splice(place, 0, ...list.splice(index, 1));
      editor.redraw(`move${step}.${listPath}.${place}`);
    };
    return list.length > 1 && iconButton(sign, `${label}: ${title}`, move, { "data-path": `move${step}.${path}` });
  };
  const drop = () => {
    remove();
    editor.redraw(`add.${listPath}`);
  };
  const tools = [
    mover("↑", -1, say("Move up", "Поднять")),
    mover("↓", 1, say("Move down", "Опустить")),
    remove && iconButton("✕", `${say("Remove", "Убрать")}: ${title}`, drop),
  ];
  return el(
    "div.item",
    { role: "group", "aria-label": title, "data-path": path },
    el("div.item-head", el("h3", title), tools),
    fields,
  );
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
