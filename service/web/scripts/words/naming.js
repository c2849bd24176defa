// What the page calls the fields, values, actions and events of a request. One that has no entry keeps its own name.

import { say } from "../language.js";
import { LAYOUTS, OTHER_FORMATS } from "./cards.js";
import { FIELDS } from "./fields.js";
import { ACTIONS, EVENTS } from "./questions.js";
import { VALUES } from "./values.js";

export const fieldName = (name, owner) => lookUp(FIELDS, owner, name);

export const valueName = (field, value) => lookUp(VALUES, field, String(value));

export const stepName = (kind, type) => lookUp(kind === "event" ? EVENTS : ACTIONS, kind, type);

export const layoutName = (layout) => lookUp(LAYOUTS, "layout", layout);

export function formatName(format) {
  const name = Object.hasOwn(OTHER_FORMATS, format) ? OTHER_FORMATS[format] : valueName("format", format);
  return name[0].toUpperCase() + name.slice(1);
}

const COLORS = { W: "white", U: "blue", B: "black", R: "red", G: "green" };

export function colorNames(letters) {
  const colors = Object.keys(COLORS).filter((letter) => letters.includes(letter));
  return colors.map((letter) => valueName("color", COLORS[letter])).join(", ") || valueName("color", "colorless");
}

/** The page's word for a name of the API's, if it has one. */
export function knownName(name) {
  const table = [FIELDS, VALUES, ACTIONS, EVENTS].find((each) => Object.hasOwn(each, name));
  return table && say(...table[name]).replace(/ \(.*\)$/, "");
}

/** An entry for "owner.name" comes before the one for "name". */
function lookUp(table, owner, name) {
  const key = [`${owner}.${name}`, name].find((each) => Object.hasOwn(table, each));
  return key ? say(...table[key]) : name.replaceAll("_", " ");
}
