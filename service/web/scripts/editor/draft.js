// A request as the editor works on it: `{game, steps, playsOn}`, and a story's other fields.
//
// A reference is the player or the object itself, so that renaming one breaks nothing. A mapping is a list of pairs,
// so that it keeps its order and may be half filled in. Whatever the forms don't know is carried along untouched.
// Nothing is dropped on the way to a request and back: what is half filled in stays so, and the server would refuse it.

import { cardName, playerName } from "../words/names.js";

export const REFERENCES = ["player", "object", "target"];
/** In place of a reference whose player or card was removed, and of a card's name that is yet to be typed. */
export const BLANK = "";
/** Whether a step is an "action" or an "event": a few types are both. */
export const KIND = Symbol("kind");
// Free text that may also name a player or an object.
const LOOSE_FIELDS = ["choose.choice", "refer.to"];

const same = (value) => value;

export const nameOf = (value) => (value?.constructor === Object ? (value.name ?? value.id) : value);

export const isLoose = (owner, field) => LOOSE_FIELDS.includes(`${owner}.${field}`);

export const kindInStory = (type, forms) => (type in forms.action && type !== "mulligan" ? "action" : "event");

export function stepForm({ type, [KIND]: kind }, forms) {
  return (kind === kindInStory(type, forms) && forms.step[type]) || forms[kind][type];
}

export function candidates({ game }, kind) {
  return [...(kind === "object" ? [] : game.players), ...(kind === "player" ? [] : game.objects)];
}

export function labelOf(entity) {
  if (!entity?.id) return shownName(entity);
  return entity.controller ? `${titleOf(entity)} · ${shownName(entity.controller)}` : titleOf(entity);
}

export function titleOf({ card, id }) {
  if (!card) return id;
  return id.startsWith(card) ? cardName(card) + id.slice(card.length) : `${cardName(card)} (${id})`;
}

/** Of a player, a card, or a name that stands for one. */
export function shownName(value) {
  const name = value?.card || nameOf(value);
  return typeof name === "string" ? playerName(cardName(name)) : name;
}

/** Whether a field says more than leaving it out would. */
export function isStated(value, form) {
  if (value == null || value === form.default) return false;
  if (form.kind === "group") return Object.entries(form.fields).some(([name, field]) => isStated(value[name], field));
  return !Array.isArray(value) || value.length > 0;
}

/** Throws where the request has the wrong shape, as one from a link may. */
export function draftOf(request, forms) {
  const { game, action, event, steps = [], ...rest } = withoutNulls(request);
  const story = Object.entries(rest).filter(([name]) => name in forms.story.fields);
  const draft = { game, queries: [], choices: [], ...Object.fromEntries(story) };
  draft.steps = (event || action ? [event ?? action] : steps).map((step) => ({
    ...step,
    [KIND]: event ? "event" : action ? "action" : kindInStory(step.type, forms),
  }));
  draft.playsOn = steps.length === 1 && draft.steps[0][KIND] === "event";
  game.players = game.players.map((player) => (typeof player === "string" ? { name: player } : player));
  game.objects = Object.entries(game.objects ?? {}).map(([id, object]) => ({ ...object, id }));
  game.effects ??= [];
  const named = new Map(candidates(draft, "target").map((entity) => [nameOf(entity), entity]));
  return rewrite(draft, forms, {
    reference: (name) => named.get(scalar(name)) ?? name,
    plain: scalar,
    pairsOf: (map) => (Array.isArray(map) ? map : Object.entries(map)),
  });
}

/** A lone action is asked as an `action` and a lone event as an `event`, unless only a story can hold them. */
export function requestOf(draft, forms) {
  const isWhole = (pairs) => pairs.every(([key, value]) => key && value !== undefined);
  const isMapping = (pairs) => isWhole(pairs) && new Set(pairs.map(([key]) => key)).size === pairs.length;
  const { game, steps, playsOn, ...story } = rewrite({ ...draft }, forms, {
    reference: nameOf,
    map: (pairs) => (isMapping(pairs) ? Object.fromEntries(pairs) : pairs),
    group: (record, form) => ({ ...emptyCollections(form), ...record }),
  });
  const stated = Object.entries(story).filter(([name, value]) => isStated(value, forms.story.fields[name]));
  const isLone = steps.length === 1 && stated.length === 0 && standsAlone(draft, forms);
  return {
    game: { ...game, objects: Object.fromEntries(game.objects.map(({ id, ...object }) => [id, object])) },
    ...(isLone ? { [steps[0][KIND]]: alone(steps[0], forms) } : { steps, ...Object.fromEntries(stated) }),
  };
}

/** Each field that named it is left blank, for the reader to fill in or remove. Returns how many there were. */
export function removeEntity(draft, forms, entity) {
  for (const key of ["players", "objects"]) draft.game[key] = draft.game[key].filter((each) => each !== entity);
  let count = 0;
  const reference = (value) => {
    if (value !== entity) return value;
    count += 1;
    return BLANK;
  };
  rewrite(draft, forms, { reference });
  return count;
}

/** A name that no other player or object has. A bare number won't do: it would jump the order of the objects. */
export function freeName(draft, wanted, entity) {
  const taken = new Set(
    candidates(draft, "target")
      .filter((each) => each !== entity)
      .map(nameOf),
  );
  const stem = /^\d+$/.test(wanted) && !entity?.name ? `#${wanted}` : wanted;
  let name = stem;
  for (let count = 2; taken.has(name); count += 1) name = `${stem} ${count}`;
  return name;
}

/** The form of a whole draft. That of a step depends on its type, and is given by `formOf`. */
export function draftForm(forms) {
  const { fields } = forms.game;
  const game = { kind: "group", fields: { ...fields, objects: { kind: "list", item: fields.objects.value } } };
  const steps = { kind: "list", item: { formOf: (step) => stepForm(step, forms) } };
  return { kind: "group", fields: { game, steps, ...forms.story.fields } };
}

/** Everything that a step holds, however deep: among it, the players and objects that it names. */
export const partsOf = (step) => Object.values(step).flat(Infinity);

function standsAlone({ steps: [step], playsOn }, forms) {
  const own = forms[step[KIND]][step.type]?.fields;
  if (!own) return false;
  const isName = (value) => typeof value === "string" && value !== BLANK;
  const namesObjects = (form) => form && (REFERENCES.includes(form.kind) || namesObjects(form.item ?? form.key));
  // Only a story knows of moments and faces, and of objects that appear along the way.
  const needsStory = ([name, form]) =>
    name in own ? namesObjects(form) && [step[name]].flat(Infinity).some(isName) : isStated(step[name], form);
  return !(playsOn && step[KIND] === "event") && !Object.entries(stepForm(step, forms).fields).some(needsStory);
}

/** Without a story's fields, which may linger unstated. */
function alone(step, forms) {
  const [own, all] = [forms[step[KIND]][step.type].fields, stepForm(step, forms).fields];
  return Object.fromEntries(Object.entries(step).filter(([name]) => name in own || !(name in all)));
}

const withoutNulls = (request) => JSON.parse(JSON.stringify(request), (_, value) => value ?? undefined);

function scalar(value) {
  if (typeof value === "object") throw new TypeError("not a plain value");
  return value;
}

function emptyCollections({ fields }) {
  const required = Object.entries(fields).filter(([, field]) => field.required && ["list", "map"].includes(field.kind));
  return Object.fromEntries(required.map(([name, field]) => [name, field.kind === "list" ? [] : {}]));
}

/** Walks the draft by its forms. `group` says which record takes a group's new values: the same one, or a copy. */
function rewrite(draft, forms, { reference, group = same, plain = same, map = same, pairsOf = same }) {
  function visit(value, given, loose = false) {
    if (value === undefined) return undefined;
    const form = given.formOf?.(value) ?? given;
    if (form.kind === "any") return value;
    if (form.kind === "list") {
      if (!Array.isArray(value)) throw new TypeError("not a list");
      return Array.from(value, (item) => visit(item, form.item, loose));
    }
    if (form.kind === "map")
      return map(pairsOf(value).map(([key, item]) => [visit(key, form.key), visit(item, form.value)]));
    if (form.kind !== "group") return loose || REFERENCES.includes(form.kind) ? reference(value) : plain(value);
    const record = group(value, form);
    for (const [name, field] of Object.entries(form.fields)) {
      if (value[name] !== undefined) record[name] = visit(value[name], field, isLoose(value.type, name));
    }
    return record;
  }
  return visit(draft, draftForm(forms));
}
