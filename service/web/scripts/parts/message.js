// A sentence of the server's. It puts commands and the API's names in backticks; the page has its own words for those.

import { el } from "../dom.js";
import { knownName } from "../words/naming.js";

export function message(text) {
  return text.split(/`([^`]*)`/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const name = knownName(piece);
    return name ? el("q", name) : el("code", piece);
  });
}
