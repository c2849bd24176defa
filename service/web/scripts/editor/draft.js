// A request as the editor holds it: `{game, kind, question}`.
//
// A reference is the player or the object itself, so that renaming one breaks nothing. A mapping is a list of pairs,
// so that it keeps its order and may be half filled in. Whatever the forms don't know is carried along untouched.

export const REFERENCES = ["player", "object", "target"];
// Free text that may also name a player or an object.
const LOOSE_FIELDS = ["choose.choice", "refer.to"];

const same = (value) => value;

export const nameOf = (value) => (value?.constructor === Object ? (value.name ?? value.id) : value);

export const isLoose = (owner, field) => LOOSE_FIELDS.includes(`${owner}.${field}`);

export const questionForm = ({ kind, question }, forms) => forms[kind][question.type];

export function candidates({ game }, kind) {
  return [...(kind === "object" ? [] : game.players), ...(kind === "player" ? [] : game.objects)];
}

export function labelOf(entity) {
  if (!entity?.id) return nameOf(entity);
  const name = entity.card && !entity.id.startsWith(entity.card) ? `${entity.card} (${entity.id})` : entity.id;
  return entity.controller ? `${name} · ${nameOf(entity.controller)}` : name;
}

/** Whether a field says more than leaving it out would. */
export function isStated(value, form) {
  if (value == null || value === form.default) return false;
  if (form.kind === "group") return Object.entries(form.fields).some(([name, field]) => isStated(value[name], field));
  return !Array.isArray(value) || value.length > 0;
}

/** Throws where the request has the wrong shape, as one from a link may. */
export function draftOf(request, forms) {
  const { game, action, event } = structuredClone(request);
  const draft = { game, kind: event ? "event" : "action", question: event ?? action ?? { type: "setup" } };
  game.players = game.players.map((player) => (typeof player === "string" ? { name: player } : player));
  game.objects = Object.entries(game.objects ?? {}).map(([id, object]) => ({ ...object, id }));
  game.effects ??= [];
  const named = new Map(candidates(draft, "target").map((entity) => [nameOf(entity), entity]));
  return rewrite(draft, forms, {
    reference: (name) => named.get(scalar(name)) ?? name,
    plain: scalar,
    pairsOf: Object.entries,
  });
}

export function requestOf(draft, forms) {
  const isWhole = (pair) => pair.every((part) => part !== undefined);
  const { game, kind, question } = rewrite({ ...draft, game: { ...draft.game } }, forms, {
    reference: nameOf,
    list: (items) => items.filter((item) => item !== undefined),
    map: (pairs) => Object.fromEntries(pairs.filter(isWhole)),
    group: (record, form) => ({ ...emptyCollections(form), ...record }),
  });
  return {
    game: { ...game, objects: Object.fromEntries(game.objects.map(({ id, ...object }) => [id, object])) },
    [kind]: question,
  };
}

/** Each field that named it is left blank, for the reader to fill in or remove. */
export function removeEntity(draft, forms, entity) {
  for (const key of ["players", "objects"]) draft.game[key] = draft.game[key].filter((each) => each !== entity);
  rewrite(draft, forms, { reference: (value) => (value === entity ? undefined : value) });
}

/** A name that no other player or object has. A bare number won't do: it would jump the order of the objects. */
export function freeName(draft, wanted, entity) {
  const taken = new Set(
    candidates(draft, "target")
      .filter((each) => each !== entity)
      .map(nameOf),
  );
  const stem = /^\d+$/.test(wanted) ? `#${wanted}` : wanted;
  let name = stem;
  for (let count = 2; taken.has(name); count += 1) name = `${stem} ${count}`;
  return name;
}

function scalar(value) {
  if (typeof value === "object") throw new TypeError("not a plain value");
  return value;
}

function emptyCollections({ fields }) {
  const required = Object.entries(fields).filter(([, field]) => field.required && ["list", "map"].includes(field.kind));
  return Object.fromEntries(required.map(([name, field]) => [name, field.kind === "list" ? [] : {}]));
}

/** Walks the draft by its forms. `group` says which record takes a group's new values: the same one, or a copy. */
function rewrite(draft, forms, { reference, group = same, plain = same, list = same, map = same, pairsOf = same }) {
  function visit(value, form, loose = false) {
    if (value == null) return undefined;
    if (form.kind === "list") return list(value.map((item) => visit(item, form.item, loose)));
    if (form.kind === "map")
      return map(pairsOf(value).map(([key, item]) => [visit(key, form.key), visit(item, form.value)]));
    if (form.kind !== "group") return loose || REFERENCES.includes(form.kind) ? reference(value) : plain(value);
    const record = group(value, form);
    for (const [name, field] of Object.entries(form.fields)) {
      if (value[name] != null) record[name] = visit(value[name], field, isLoose(value.type, name));
      else if (record[name] === null) delete record[name];
    }
    return record;
  }
  const { fields } = forms.game;
  const game = { kind: "group", fields: { ...fields, objects: { kind: "list", item: fields.objects.value } } };
  return Object.assign(draft, {
    game: visit(draft.game, game),
    question: visit(draft.question, questionForm(draft, forms)),
  });
}
