// What every view has round it: the sections, the language switch, the box, the edition and the footer.

import { currentAddress, go, href } from "./address.js";
import { get, getOnce, orProblem } from "./api.js";
import { button, el, fill, labelled } from "./dom.js";
import { saveNow } from "./drafts.js";
import { chooseLanguage, language, say } from "./language.js";
import { questionBox } from "./parts/box.js";

const SECTIONS = [
  { view: "", words: ["Ask", "Вопрос"], holds: ["", "ask", "search", "card"] },
  { view: "table", words: ["Table", "Стол"], holds: ["table"] },
  { view: "deck", words: ["Deck", "Колода"], holds: ["deck"] },
  { view: "rules", words: ["Rules", "Правила"], holds: ["rules", "rule", "glossary"] },
];

// The table and the deck are as they were left when one comes back from reading a rule.
const workLeft = new Map();
const navigation = el("nav.sections");
const editionSlot = el("div.edition");
let box;
let shownQuestion;

addEventListener("draftkept", () => drawNavigation(currentAddress()));

export function drawFrame({ onLanguage, onSkip }) {
  document.documentElement.lang = language();
  box = questionBox(box?.input.value ?? "");
  const brand = el("a.brand", { href: "#/" }, el("img", { src: "page/icon.svg", alt: "" }), "rulechain");
  fill(
    document.querySelector("header"),
    button(say("Skip to the content", "Перейти к содержимому"), onSkip, { class: "skip" }),
    el("div.bar", brand, navigation, languageSwitch(onLanguage)),
    el("div.asking", box.form, editionSlot),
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
  if (address.q !== shownQuestion || address.view === "") box.input.value = address.q ?? "";
  shownQuestion = address.q;
  drawNavigation(address);
  drawEditions();
}

function drawNavigation(address) {
  if (["table", "deck"].includes(address.view)) workLeft.set(address.view, { r: address.r, ruled: address.ruled });
  navigation.setAttribute("aria-label", say("Sections", "Разделы"));
  SECTIONS.forEach(({ view, words, holds }, index) => {
    // The links stay the same elements, so that none loses the focus.
    const link = navigation.children[index] ?? navigation.appendChild(el("a"));
    link.textContent = say(...words);
    link.href = href({ view, ...workLeft.get(view) });
    link.setAttribute("aria-current", holds.includes(address.view) ? "page" : "false");
  });
}

function languageSwitch(onLanguage) {
  const choose = async (code) => {
    await saveNow();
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

async function drawEditions() {
  const { editions = [], default: usual } = await orProblem(getOnce("v1/editions"));
  const shown = currentAddress().edition ?? usual;
  const ids = [...new Set([...editions.map((each) => each.id).reverse(), shown])];
  const options = ids.map((id) => el("option", { value: id, selected: id === shown }, id));
  const select = el("select", { onchange: () => changeEdition(select.value, usual) }, options);
  fill(editionSlot, ids.length > 1 && labelled(say("Edition", "Редакция"), select));
}

/** An open rule is followed to its number in the other edition. */
async function changeEdition(id, usual) {
  await saveNow();
  const address = currentAddress();
  const target = { ...address, edition: id === usual ? undefined : id };
  if (address.view === "rule") {
    const path = `v1/rules/${encodeURIComponent(address.subject)}/history`;
    const { history = [] } = await orProblem(get(path, { edition: address.edition }));
    const stage = history.find((each) => each.edition === id);
    if (stage)
      Object.assign(
        target,
        stage.number ? { subject: stage.number } : { view: "rules", subject: "", absent: address.subject },
      );
  }
  go(target);
}
