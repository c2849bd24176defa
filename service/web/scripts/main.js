// Shows the view that the address names. A view returns `{title, node}`, and may add `announcement` and `shown`,
// which is called once it is on the screen. Or it returns `{redirect}`, another address.

import { currentAddress, rewriteAddress } from "./address.js";
import { Problem } from "./api.js";
import { announce, fill, focusOn } from "./dom.js";
import { drawFrame, followAddress } from "./frame.js";
import { say } from "./language.js";
import { problemTitle } from "./parts/problem.js";
import { slot } from "./parts/slot.js";
import { showWhole } from "./parts/workbench.js";
import { askView } from "./views/ask.js";
import { cardView } from "./views/card.js";
import { changesView } from "./views/changes.js";
import { contentsView } from "./views/contents.js";
import { deckView } from "./views/deck.js";
import { glossaryView } from "./views/glossary.js";
import { homeView } from "./views/home.js";
import { penaltyView } from "./views/penalty.js";
import { policyView } from "./views/policy.js";
import { ruleView } from "./views/rule.js";
import { searchView } from "./views/search.js";
import { tableView } from "./views/table.js";

const VIEWS = new Map([
  ["", homeView],
  ["ask", askView],
  ["search", searchView],
  ["rules", contentsView],
  ["rule", ruleView],
  ["changes", changesView],
  ["glossary", glossaryView],
  ["policy", policyView],
  ["card", cardView],
  ["table", tableView],
  ["deck", deckView],
  ["penalty", penaltyView],
]);

const main = document.querySelector("main");
const screen = slot(main);
const places = new Map();

function show({ movesFocus, scrolled }) {
  const address = currentAddress();
  followAddress(address);
  announce("");

  function arrive(title) {
    document.title = title ? `${title} · rulechain` : "rulechain";
    history.replaceState({ seen: true }, "");
    // The reader may have begun their next question while they waited.
    if (document.activeElement.matches(".unsent *")) return;
    if (movesFocus) focusOn(main.querySelector("h1"));
    scrollTo(0, scrolled ?? 0);
    if (scrolled === undefined) showWhole(main.querySelector(".first-screen"));
  }

  async function present(view) {
    if (view.redirect) {
      rewriteAddress(view.redirect);
      return show({ movesFocus, scrolled });
    }
    fill(main, view.node);
    announce(view.announcement ?? "");
    arrive(view.title);
    const [first] = main.children;
    await view.shown?.();
    // Only now is the view as long as it was when it was left.
    const isUntouched = first.isConnected && !document.activeElement.matches("input, select, textarea");
    return view.shown && scrolled && isUntouched && scrollTo(0, scrolled);
  }

  const failure = { heading: "h1", address, after: (error) => arrive(problemTitle(error)) };
  screen.load((api) => (VIEWS.get(address.view) ?? noSuchView)(address, api), present, failure);
}

/** Back and Forward return to the place that was left. */
function addressChanged({ oldURL, newURL }) {
  places.set(oldURL, scrollY);
  show({ movesFocus: true, scrolled: newURL && history.state?.seen ? places.get(newURL) : undefined });
}

async function noSuchView() {
  throw new Problem({ status: 404, detail: say("The page has no such address.", "На странице нет такого адреса.") });
}

function redraw() {
  drawFrame({ onLanguage: redraw, onSkip: () => focusOn(main.querySelector("h1") ?? main) });
  show({ movesFocus: false });
}

addEventListener("hashchange", addressChanged);
history.scrollRestoration = "manual";
redraw();
