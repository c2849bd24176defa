// Card-name completion for a text field, as an ARIA combobox. Nothing is picked until the reader picks it.

import { latest } from "../api.js";
import { announce, el, fill, newId } from "../dom.js";
import { say } from "../language.js";

const PAUSE = 120;
const MOST_NAMES = 6;
const LONGEST_NAME = 200;
const CLOSING_KEYS = ["Enter", "Escape", "ArrowLeft", "ArrowRight", "Home", "End"];

/** `starts(text)` gives the places in the text before the caret where a name may begin, likeliest first. */
export function withCardNames(input, starts = null) {
  const list = el("ul.options", { id: newId(), role: "listbox", hidden: true, "aria-label": say("Cards", "Карты") });
  let offers = [];
  let active = -1;
  let timer;
  const lookUps = latest();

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
    lookUps.stop();
    show([]);
  }

  function highlight(index) {
    active = index;
    [...list.children].forEach((item, place) => item.setAttribute("aria-selected", String(place === index)));
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[index].id);
  }

  const caret = () => (starts ? input.selectionStart : input.value.length);

  function pick({ name, start, known }) {
    input.setRangeText(name, start, nameEnd(input.value, start, caret(), known), "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    close();
  }

  function look() {
    const [text, end] = [input.value, caret()];
    const places = (starts?.(text.slice(0, end)) ?? [0]).filter(
      (start) => end - start > 1 && end - start <= LONGEST_NAME,
    );
    lookUps.run(
      (api) => offersAt(api, text, places, end),
      (found) => show(found instanceof Error ? [] : found),
    );
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    lookUps.stop();
    // Until the next names come, only those that still fit may be picked.
    const fits = ({ name, start }) => caret() > start && begins(name, input.value.slice(start, caret()));
    show(offers.filter(fits));
    timer = setTimeout(look, PAUSE);
  });
  input.addEventListener("pointerdown", close);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length) {
      event.preventDefault();
      highlight(active < 0 && step < 0 ? offers.length - 1 : (active + step + offers.length) % offers.length);
    } else if (step) look();
    else if (event.key === "Enter" && (active >= 0 || (!starts && offers.length))) {
      event.preventDefault();
      pick(offers[active] ?? offers.find(({ name }) => begins(input.value, name)) ?? offers[0]);
    } else if (CLOSING_KEYS.includes(event.key) && (starts || event.key !== "Enter")) close();
  });
  const roles = { role: "combobox", "aria-autocomplete": "list", "aria-expanded": "false", "aria-controls": list.id };
  for (const [name, value] of Object.entries({ ...roles, autocomplete: "off" })) input.setAttribute(name, value);
  return el("div.combobox", input, list);
}

const begins = (text, start) => text.toLowerCase().startsWith(start.toLowerCase());

async function offersAt(api, text, places, end) {
  const namesFrom = async (start, to) =>
    (await api.get("v1/cards", { prefix: text.slice(start, to).slice(0, LONGEST_NAME), limit: MOST_NAMES })).names;
  const found = await Promise.all(places.map((start) => namesFrom(start, end)));
  const place = found.findIndex((names) => names.length);
  if (place < 0) return [];
  // The name that is being corrected may be none of those that are offered for its beginning.
  const onward = text.slice(end).match(/^\S*\s+[\p{L}\d]+/u)?.[0].length;
  const others = onward ? await namesFrom(places[place], end + onward) : [];
  const known = [...found[place], ...others].map(({ name }) => name);
  return found[place].map((each) => ({ ...each, start: places[place], known }));
}

/** Where the name that the caret is in ends: after its word, and after the words that go on as a `known` name does. */
function nameEnd(text, start, caret, known) {
  const wordEnd = caret + text.slice(caret).match(/^(?:[\p{L}\d]|['’-](?=\p{L}))*/u)[0].length;
  const typedWords = text.slice(start, wordEnd).split(/\s+/).length;
  const tails = known.map((name) => name.replace(new RegExp(`^(?:\\S+\\s+){${typedWords - 1}}[^\\s,]+`), ""));
  const fits = (tail) => begins(text.slice(wordEnd), tail) && !/^\p{L}/u.test(text.slice(wordEnd + tail.length));
  return wordEnd + Math.max(0, ...tails.filter(fits).map((tail) => tail.length));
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
