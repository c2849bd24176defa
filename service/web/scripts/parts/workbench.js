// A form and the ruling on it. The form's state is in its store, and the address follows the store.
// Any edit takes the ruling away, even one that is still on its way.

import { rewriteAddress } from "../address.js";
import { announce, button, el, fill, focusOn } from "../dom.js";
import { say } from "../language.js";
import { pack, unpack } from "../packing.js";
import { storeOf } from "../store.js";
import { slot } from "./slot.js";

// Safari refuses changes of address that come too often.
const PAUSE = 500;

/** `blank()` is the state of an empty form. `check(state)` throws at a wrong shape, which a link may have. */
export async function workbench({ view, r, ruled }, api, { blank, check }) {
  const store = storeOf(view);
  if (r) {
    const linked = await unpack(r, check);
    api.signal.throwIfAborted();
    store.set(linked);
    store.isRuled = Boolean(ruled);
  }
  const outcome = slot(el("div.outcome"), api);
  const undo = button(say("Undo", "Отменить"), () => restore(() => store.undo()));
  const redo = button("↷", () => restore(() => store.redo()), {
    "aria-label": say("Redo", "Вернуть"),
    title: say("Redo", "Вернуть"),
  });
  let parts;
  let timer;
  let version = 0;

  const bench = {
    outcome,
    state: () => store.value ?? blank(),
    edit(state, field) {
      store.set(state, field);
      changed();
    },
    /** An edit that the form didn't make itself, and so must be drawn anew for. */
    replace: (state) => restore(() => store.set(state)),
    rule,
    bar: (...actions) => el("div.toolbar", undo, redo, actions),
    restart: (label) => button(label, () => bench.replace(null)),
    /**
     * `form` is drawn from the state by `draw()`. `judge(api)` gives `{node, announcement}`. `refusal()` may give a
     * view of why the form can't be ruled on yet. A form that `isLive` is ruled on after every edit.
     * Returns what to do once the view is on the screen.
     */
    attach(given) {
      parts = given;
      parts.form.noValidate = true;
      parts.form.addEventListener("submit", (event) => {
        event.preventDefault();
        rule();
      });
      // Enter in a field would rule on what is half typed.
      parts.form.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
      });
      parts.draw();
      showHistory();
      return () => (store.isRuled || parts.isLive ? rule({ isAsked: false }) : store.value && keepSoon());
    },
  };

  function restore(change) {
    change();
    parts.draw();
    changed();
  }

  function showHistory() {
    // A disabled button would drop the focus.
    undo.setAttribute("aria-disabled", String(!store.canUndo));
    redo.setAttribute("aria-disabled", String(!store.canRedo));
  }

  function changed() {
    version += 1;
    store.isRuled = false;
    showHistory();
    // Back still leads to the ruling that was edited.
    rewriteAddress({ view }, { isNewEntry: (before) => before.ruled });
    if (parts.isLive) return rule({ isAsked: false });
    const { top } = parts.form.getBoundingClientRect();
    outcome.clear();
    // The form stays put under the reader's finger.
    scrollBy(0, parts.form.getBoundingClientRect().top - top);
    return keepSoon();
  }

  function keepSoon() {
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE);
  }

  async function keep({ isAsked = false } = {}) {
    clearTimeout(timer);
    const mine = version;
    const packed = store.value && (await pack(store.value));
    if (mine !== version || api.signal.aborted) return;
    const address = { view, r: packed, ruled: store.isRuled && 1 };
    rewriteAddress(address, { isNewEntry: (before) => isAsked && !before.ruled });
  }

  function rule({ isAsked = true } = {}) {
    const refusal = parts.refusal?.();
    if (refusal) {
      outcome.clear(refusal.node);
      if (!parts.isLive) refusal.focus?.focus();
      return keepSoon();
    }
    if (isAsked && !parts.form.reportValidity()) return undefined;
    store.isRuled = !parts.isLive;
    const work = async (asking) => {
      await keep({ isAsked });
      return parts.judge(asking);
    };
    const show = ({ node, announcement }) => {
      const follows = isFollowed();
      fill(outcome.node, node);
      announce(announcement);
      if (follows) reveal();
    };
    const loading = outcome.load(work, show, { locate: parts.locate, after: () => isFollowed() && reveal() });
    if (isAsked) {
      focusOn(outcome.node);
      outcome.node.scrollIntoView({ block: "nearest" });
    }
    return loading;
  }

  /** A late answer doesn't pull the reader away from where they have gone. */
  const isFollowed = () => !parts.isLive && document.activeElement.matches("body, h1, .outcome, .outcome *");

  function reveal() {
    focusOn(outcome.node.querySelector("h2"));
    showWhole(outcome.node.querySelector(".first-screen, .problem"));
  }

  return bench;
}

/** As much of it as fits, from its top. */
export function showWhole(node) {
  node?.scrollIntoView({ block: node.offsetHeight > innerHeight ? "start" : "nearest" });
}
