// What every view has round it: the sections, the language switch, the box, the edition and the footer.

import { currentAddress, go, href } from "./address.js";
import { latest } from "./api.js";
import { button, el, fill, labelled } from "./dom.js";
import { chooseLanguage, language, say } from "./language.js";
import { questionBox } from "./parts/box.js";

const SECTIONS = [
  { view: "", words: ["Ask", "Вопрос"], holds: ["", "ask", "search", "card"] },
  { view: "table", words: ["Table", "Стол"], holds: ["table"] },
  { view: "deck", words: ["Deck", "Колода"], holds: ["deck"] },
  { view: "penalty", words: ["Penalty", "Наказание"], holds: ["penalty"] },
  { view: "rules", words: ["Rules", "Правила"], holds: ["rules", "rule", "glossary", "changes", "policy"] },
];

const navigation = el("nav.sections");
const editionSlot = el("div.edition");
const editions = latest();
let box;

export function drawFrame({ onLanguage, onSkip }) {
  document.documentElement.lang = language();
  box = questionBox();
  const brand = el("a.brand", { href: "#/" }, el("img", { src: "page/icon.svg", alt: "" }), el("span", "rulechain"));
  fill(
    document.querySelector("header"),
    button(say("Skip to the content", "Перейти к содержимому"), onSkip, { class: "skip" }),
    el("div.bar", brand, navigation, editionSlot, languageSwitch(onLanguage)),
    el("div.asking", box.form),
  );
  fill(
    document.querySelector("footer"),
    el(
      "p",
      say(
        "rulechain is unofficial fan content, not approved or endorsed by Wizards of the Coast. Magic: The Gathering, its rules and its cards belong to Wizards of the Coast.",
        "rulechain — неофициальный фанатский проект, не одобренный и не поддерживаемый Wizards of the Coast. Magic: The Gathering, её правила и карты принадлежат Wizards of the Coast.",
      ),
    ),
    el(
      "p",
      say(
        "The digest is a model-written summary, not the official text. The head judge has the last word.",
        "Краткое изложение правил написано языковой моделью и не является официальным текстом. Последнее слово — за главным судьёй.",
      ),
      " ",
      el("a", { href: "openapi.json" }, "API"),
    ),
  );
}

export function followAddress(address) {
  box.follow(address.q);
  drawNavigation(address);
  editions.run((api) => api.getOnce("v1/editions"), drawEditions);
}

function drawNavigation(address) {
  navigation.setAttribute("aria-label", say("Sections", "Разделы"));
  SECTIONS.forEach(({ view, words, holds }, index) => {
    // The links stay the same elements, so that none loses the focus.
    const link = navigation.children[index] ?? navigation.appendChild(el("a"));
    link.textContent = say(...words);
    link.href = href({ view });
    link.setAttribute("aria-current", holds.includes(address.view) ? "page" : "false");
  });
}

function languageSwitch(onLanguage) {
  const choose = (code) => {
    chooseLanguage(code);
    onLanguage();
    document.querySelector(`.languages [lang=${code}]`).focus();
  };
  const choice = (code, short, name) =>
    button(short, () => choose(code), {
      lang: code,
      "aria-label": `${short}: ${name}`,
      "aria-pressed": String(code === language()),
    });
  return el(
    "div.languages",
    { role: "group", "aria-label": say("Language", "Язык") },
    choice("en", "EN", "English"),
    choice("ru", "РУ", "Русский"),
  );
}

function drawEditions({ editions: imported = [], default: usual }) {
  const shown = currentAddress().edition ?? usual;
  const ids = [...new Set([...imported.map((each) => each.id).reverse(), shown])];
  const options = ids.map((id) => el("option", { value: id, selected: id === shown }, id));
  const select = el("select", { onchange: () => changeEdition(select.value, shown, usual) }, options);
  fill(editionSlot, ids.length > 1 && labelled(say("Edition", "Редакция"), select));
}

/** An open rule's view follows it from the edition that it is `numbered` in. */
function changeEdition(id, shown, usual) {
  const address = currentAddress();
  const numbered = address.view === "rule" ? (address.numbered ?? shown) : undefined;
  go({ ...address, absent: undefined, numbered, edition: id === usual ? undefined : id });
}
