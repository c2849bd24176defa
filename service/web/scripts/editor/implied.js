// What the steps say of a card, where the reader says nothing: one that is cast is in a hand, one that is blocked
// is attacking. It is worked out for each ruling and never stored, so it changes with the steps.

import { draftOf, partsOf, requestOf } from "./draft.js";

const ZONES = { cast: "hand", play_land: "hand", use_opening_hand: "hand", resolve: "stack" };

export function impliedOf(object, { game, steps }) {
  const first = steps.find((step) => partsOf(step).includes(object));
  if (!first || object.zone !== undefined) return {};
  if (first.object === object && ZONES[first.type])
    return { zone: first.type === "cast" && object.commander ? "command" : ZONES[first.type] };
  const block = steps.find((step) => step.blockers?.some(([, attackers]) => attackers?.includes(object)));
  const hasAttack = () => steps.some(({ type }) => type === "attack") || game.objects.some((each) => each.attacking);
  return block && !hasAttack() ? { attacking: block.player } : {};
}

export function withImplied(request, forms) {
  const draft = draftOf(request, forms);
  const implied = draft.game.objects.map((object) => impliedOf(object, draft));
  draft.game.objects.forEach((object, index) => Object.assign(object, implied[index]));
  return requestOf(draft, forms);
}

/** For a request that was ruled on as it stands: there, a card with no zone is on the battlefield and no more. */
export function withNothingImplied(request, forms) {
  const draft = draftOf(request, forms);
  for (const object of draft.game.objects)
    if (Object.keys(impliedOf(object, draft)).length) object.zone = "battlefield";
  return requestOf(draft, forms);
}
