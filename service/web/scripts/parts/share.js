// Copying the link to what is on the screen.

import { announce, button, el, fill, labelled } from "../dom.js";
import { say } from "../language.js";

export function shareButton() {
  const outcome = el("div.shared");
  async function copy() {
    try {
      await navigator.clipboard.writeText(location.href);
      announce(fill(outcome, say("Link copied", "Ссылка скопирована")).textContent);
    } catch {
      // A page served over plain HTTP, as on a venue's network, has no clipboard.
      const input = el("input", { type: "text", readonly: true, value: location.href });
      fill(outcome, labelled(say("Copy this link", "Скопируйте эту ссылку"), input));
      input.focus();
      input.select();
    }
  }
  return [button(say("Copy link", "Копировать ссылку"), copy), outcome];
}
