// What a penalty's ruling says beyond any ruling, and the infractions that a story may be.

import { href } from "../address.js";
import { el, section } from "../dom.js";
import { languageOf, say } from "../language.js";
import { valueName } from "../words/naming.js";
import { sourceNote } from "./rule-text.js";

export const penaltyName = (penalty) => valueName("penalty", penalty);

export function penaltyParts({ penalty, likely_penalty: likely, remedy, remedy_source: source, edition }) {
  return {
    title: penalty ? penaltyName(penalty) : undefined,
    note: likely && [el("strong", say("Likely penalty: ", "Вероятное наказание: ")), penaltyName(likely)],
    remedy:
      remedy &&
      section(
        say("Remedy", "Как исправить"),
        el("p.quoted", { lang: languageOf(remedy) }, remedy),
        sourceNote({ source }),
      ),
    basis: say(`Policy of ${edition}`, `Редакция от ${edition}`),
  };
}

export function candidatesView(infractions) {
  const candidate = ({ id, name, sign }) =>
    el("li", el("a", { href: href({ view: "penalty", subject: id }) }, el("small", `${id} ${name}`), " ", sign));
  return section(
    say("Which infraction is it? That is your call", "Какое это нарушение, решает судья"),
    infractions.length > 0 && el("ul.examples", infractions.map(candidate)),
  );
}
