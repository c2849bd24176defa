// The page's language: the reader's choice, or else the browser's.

const LANGUAGES = ["en", "ru"];
const KEY = "rulechain.language";

let chosen = remembered();

export const chosenLanguage = () => chosen;

export function language() {
  return chosen ?? navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? "en";
}

export function chooseLanguage(code) {
  chosen = code;
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

export const sayIn = (lang, en, ru) => (lang === "ru" ? ru : en);

export const say = (en, ru) => sayIn(language(), en, ru);

export const ownLanguageFirst = () => say(["en", "ru"], ["ru", "en"]);

/** For a screen reader's voice, where the server doesn't say which language a text is in. */
export function languageOf(text) {
  const count = (letters) => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Cyrillic}/gu) > count(/\p{Script=Latin}/gu) ? "ru" : "en";
}

function remembered() {
  try {
    return LANGUAGES.find((code) => code === localStorage.getItem(KEY)) ?? null;
  } catch {
    return null;
  }
}
