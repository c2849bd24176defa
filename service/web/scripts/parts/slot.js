// A place for an answer from the server. It shows the wait, with a way to cancel it, and then the answer or the failure.

import { latest } from "../api.js";
import { announce, button, el, fill } from "../dom.js";
import { say } from "../language.js";
import { problemView } from "./problem.js";

export function slot(node, outer) {
  const requests = latest(outer);

  function clear(...content) {
    requests.stop();
    node.removeAttribute("aria-busy");
    return fill(node, content);
  }

  /** `show` puts the result of `work` on the screen. `failure` holds the options of a problem's view. */
  function load(work, show = (content) => fill(node, content), failure = {}) {
    const retry = () => load(work, show, failure);
    const cancel = () => {
      const title = say("Cancelled", "Отменено");
      const again = button(say("Try again", "Повторить"), retry);
      clear(el("div.problem", el(failure.heading ?? "h2", title), again));
      again.focus();
      announce(title);
    };
    node.setAttribute("aria-busy", "true");
    const label = say("Waiting for the server…", "Ждём ответа сервера…");
    fill(
      node,
      el("div.progress", el("progress", { "aria-label": label }), label, button(say("Cancel", "Отмена"), cancel)),
    );
    return requests.run(work, (result) => {
      node.removeAttribute("aria-busy");
      if (!(result instanceof Error)) return show(result);
      fill(node, problemView(result, { ...failure, retry }));
      return failure.after?.(result);
    });
  }

  return { node, load, clear };
}

/** A part of a view that comes by itself, so that its delay or failure doesn't hold up the rest. */
export function later(outer, work) {
  const place = slot(el("div"), outer);
  place.load(work, undefined, { heading: "h3" });
  return place.node;
}
