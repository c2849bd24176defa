// What the page calls the fields, values, actions and events of a request. One that has no entry keeps its own name.

import { say } from "../language.js";
import { FIELDS } from "./fields.js";
import { ACTIONS, EVENTS } from "./questions.js";
import { VALUES } from "./values.js";

export const fieldName = (name, owner) => lookUp(FIELDS, owner, name);

export const valueName = (field, value) => lookUp(VALUES, field, String(value));

export const questionName = (kind, type) => lookUp(kind === "event" ? EVENTS : ACTIONS, kind, type);

/** An entry for "owner.name" comes before the one for "name". */
function lookUp(table, owner, name) {
  const key = [`${owner}.${name}`, name].find((each) => Object.hasOwn(table, each));
  return key ? say(...table[key]) : name.replaceAll("_", " ");
}
