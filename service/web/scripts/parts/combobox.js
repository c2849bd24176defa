// Card-name completion for a text field, as an ARIA combobox. Nothing is picked until the reader picks it.

import { get, orProblem } from "../api.js";
import { announce, el, fill, newId } from "../dom.js";
import { say } from "../language.js";

const PAUSE = 120;
const MOST_NAMES = 6;
const LONGEST_NAME = 200;

/** `starts(text)` gives the places in the text before the caret where a name may begin, likeliest first. */
export function withCardNames(input, starts = null) {
  const list = el("ul.options", { id: newId(), role: "listbox", hidden: true, "aria-label": say("Cards", "Карты") });
  let offers = [];
  let active = -1;
  let timer;
  let round = 0;

  function show(found) {
    offers = found;
    fill(
      list,
      found.map((offer) => option(offer, () => pick(offer))),
    );
    list.hidden = found.length === 0;
    input.setAttribute("aria-expanded", String(!list.hidden));
    highlight(-1);
    if (found.length) announce(say(`Card names offered: ${found.length}`, `Предложено названий карт: ${found.length}`));
  }

  function close() {
    clearTimeout(timer);
    round += 1;
    show([]);
  }

  function highlight(index) {
    active = index;
    [...list.children].forEach((item, place) => item.setAttribute("aria-selected", String(place === index)));
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[index].id);
  }

  function pick({ name, start, end }) {
    input.setRangeText(name, start, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    close();
  }

  async function look() {
    const mine = ++round;
    const end = starts ? input.selectionStart : input.value.length;
    const typed = input.value.slice(0, end);
    const places = (starts?.(typed) ?? [0]).filter((start) => end - start > 1 && end - start <= LONGEST_NAME);
    const found = await Promise.all(places.map((start) => namesFrom(typed, start)));
    if (mine === round) show(found.find((names) => names.length) ?? []);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    round += 1;
    highlight(-1);
    timer = setTimeout(look, PAUSE);
  });
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length) {
      event.preventDefault();
      highlight(active < 0 && step < 0 ? offers.length - 1 : (active + step + offers.length) % offers.length);
    } else if (step) look();
    else if (event.key === "Enter" && active >= 0) {
      event.preventDefault();
      pick(offers[active]);
    } else if (event.key === "Enter" || event.key === "Escape") close();
  });
  const roles = { role: "combobox", "aria-autocomplete": "list", "aria-expanded": "false", "aria-controls": list.id };
  for (const [name, value] of Object.entries({ ...roles, autocomplete: "off" })) input.setAttribute(name, value);
  return el("div.combobox", input, list);
}

async function namesFrom(typed, start) {
  const { names = [] } = await orProblem(get("v1/cards", { prefix: typed.slice(start), limit: MOST_NAMES }));
  return names.map((each) => ({ ...each, start, end: typed.length }));
}

function option({ name, lang, card }, onclick) {
  // The field must keep the focus, or the list would close before the click lands.
  const onmousedown = (event) => event.preventDefault();
  return el(
    "li",
    { id: newId(), role: "option", lang, onclick, onmousedown },
    name,
    card !== name && [" ", el("small", { lang: "en" }, card)],
  );
}
