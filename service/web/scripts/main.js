// Shows the view that the address names. A view returns `{title, node}`, and may add `focus` and `announcement`.

import { currentAddress } from "./address.js";
import { Problem } from "./api.js";
import { announce, el, fill } from "./dom.js";
import { forgetDraft, saveBeforeLeaving } from "./drafts.js";
import { drawFrame, followAddress } from "./frame.js";
import { say } from "./language.js";
import { problemTitle, problemView } from "./parts/problem.js";
import { askView } from "./views/ask.js";
import { cardView } from "./views/card.js";
import { contentsView } from "./views/contents.js";
import { deckView } from "./views/deck.js";
import { glossaryView } from "./views/glossary.js";
import { homeView } from "./views/home.js";
import { ruleView } from "./views/rule.js";
import { searchView } from "./views/search.js";
import { tableView } from "./views/table.js";

const VIEWS = new Map([
  ["", homeView],
  ["ask", askView],
  ["search", searchView],
  ["rules", contentsView],
  ["rule", ruleView],
  ["glossary", glossaryView],
  ["card", cardView],
  ["table", tableView],
  ["deck", deckView],
]);

const main = document.querySelector("main");
const places = new Map();
let latest;

async function show({ moveFocus, scrolled }) {
  const address = (latest = currentAddress());
  forgetDraft();
  followAddress(address);
  main.setAttribute("aria-busy", "true");
  const view = await (VIEWS.get(address.view) ?? noSuchView)(address).catch((error) => failureView(error, address));
  if (address !== latest) return;
  main.removeAttribute("aria-busy");
  fill(main, view.node);
  document.title = view.title ? `${view.title} · rulechain` : "rulechain";
  announce(view.announcement ?? "");
  if (moveFocus) {
    if (view.focus || moveFocus === "always") focusOn(view.focus ?? main.querySelector("h1"));
    scrollTo(0, scrolled ?? 0);
    if (scrolled === undefined) view.focus?.parentNode.scrollIntoView({ block: "nearest" });
  }
  history.replaceState({ seen: true }, "");
}

/** Back and Forward return to the place that was left. */
function addressChanged({ oldURL, newURL }) {
  places.set(oldURL, scrollY);
  show({ moveFocus: "always", scrolled: newURL && history.state?.seen ? places.get(newURL) : undefined });
}

function focusOn(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

async function noSuchView() {
  throw new Problem({ status: 404, detail: say("The page has no such address.", "На странице нет такого адреса.") });
}

function failureView(error, address) {
  if (!(error instanceof Problem)) reportError(error);
  const title = problemTitle(error);
  return { title, node: el("div.column", problemView(error, { heading: "h1", address })) };
}

function redraw() {
  drawFrame({ onLanguage: redraw, onSkip: () => focusOn(main.querySelector("h1") ?? main) });
  return show({ moveFocus: latest ? false : "to a ruling" });
}

addEventListener("click", saveBeforeLeaving);
addEventListener("hashchange", addressChanged);
history.scrollRestoration = "manual";
redraw();
