// A rule's text in both languages, each marked with where it comes from and how far it can be trusted.

import { href } from "../address.js";
import { el, tag } from "../dom.js";
import { language, ownLanguageFirst, say } from "../language.js";

const SOURCES = {
  official: ["Official text", "Официальный текст"],
  translation: ["Translation", "Перевод"],
  digest: ["Model-written digest", "Изложение, написанное моделью"],
};

/** A chain cites a rule that the edition lacks as "2014-02-01/810.7b". */
export function ruleLink(reference, label = reference) {
  const [subject, edition] = reference.split("/").reverse();
  return el("a.number", { href: href({ view: "rule", subject, ...(edition && { edition }) }) }, label);
}

export const sourceName = (source) => say(...SOURCES[source]);

/** Under an excerpt. The official text needs none. */
export function sourceNote({ source, status }) {
  return (
    source !== "official" && el("p.source", sourceName(source), status === "outdated" && say(", outdated", ", устарел"))
  );
}

/** A heading or a short line in the reader's language, where there is one. */
export function inOwnLanguage(text, longest = Infinity) {
  const lang = text[language()] ? language() : "en";
  const whole = text[lang].text;
  return el("span", { lang }, whole.length > longest ? `${whole.slice(0, longest).replace(/\s+\S*$/, "")}…` : whole);
}

/** The server counts `start` and `end` in code points. */
export function spliced(text, spans, wrap) {
  const characters = [...text];
  const pieces = [];
  let position = 0;
  for (const span of spans) {
    if (span.start < position) continue;
    pieces.push(
      characters.slice(position, span.start).join(""),
      wrap(characters.slice(span.start, span.end).join(""), span),
    );
    position = span.end;
  }
  return [...pieces, characters.slice(position).join("")];
}

export function withReferences(text, spans = []) {
  return spliced(text, spans, (words, { rules }) => (rules.length ? ruleLink(rules[0], words) : words));
}

export function bilingual(text, references = {}) {
  const versions = ownLanguageFirst().filter((lang) => text[lang]?.text);
  return el(
    "div.bilingual",
    versions.map((lang) => version(text[lang], lang, references[lang])),
  );
}

function version(passage, lang, spans) {
  const isOutdated = passage.status === "outdated";
  return el(
    "div.version",
    el(
      "p.source",
      tag(lang.toUpperCase(), "code"),
      " ",
      passage.source && sourceName(passage.source),
      origin(passage),
      isOutdated && [" ", tag(say("outdated", "устарел"), "caution")],
    ),
    el("p.quoted", { lang, class: isOutdated && "outdated" }, withReferences(passage.text, spans)),
    passage.errata?.map((erratum) =>
      aside(say("Error in the translation", "Ошибка в переводе"), erratum[language()], language()),
    ),
    isOutdated &&
      (passage.digest
        ? aside(
            say("The rule now, in the model-written digest", "Как правило звучит сейчас (изложение модели)"),
            passage.digest,
            "ru",
          )
        : el(
            "p.aside",
            say(
              "This edition's English is worded otherwise. Go by the English.",
              "В этой редакции английский текст звучит иначе. Ориентируйтесь на него.",
            ),
          )),
  );
}

function origin({ source, number, edition }) {
  if (source === "translation" && edition) return say(` of ${number}, ${edition}`, ` правила ${number}, ${edition}`);
}

function aside(title, text, lang) {
  return el("p.aside", el("strong", title, ": "), el("span", { lang }, text));
}
