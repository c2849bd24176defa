// A rule's text in both languages, each marked with where it comes from and how far it can be trusted.

import { href } from "../address.js";
import { disclosure, el, tag } from "../dom.js";
import { language, ownLanguageFirst, say } from "../language.js";

const SOURCES = {
  official: ["Official text", "Официальный текст"],
  translation: ["Translation", "Перевод"],
  digest: ["Model-written digest", "Изложение, написанное моделью"],
};

/** A chain cites a rule that the edition lacks as "2014-02-01/810.7b", and tournament policy as "IPG 2.5". */
export function ruleLink(reference, label = reference) {
  if (/^(MTR|IPG|JAR) /.test(reference))
    return el("a.number", { href: href({ view: "policy", subject: reference }) }, label);
  const [subject, edition] = reference.split("/").reverse();
  return el("a.number", { href: href({ view: "rule", subject, ...(edition && { edition }) }) }, label);
}

export const sourceName = (source) => say(...SOURCES[source]);

/** Under an excerpt. The official text needs none. */
export function sourceNote({ source, status }) {
  return (
    source !== "official" &&
    el("p.source", sourceName(source), status === "outdated" && say(", outdated", ", текст устарел"))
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

/** A span is a reference to `rules` or to a policy `target`, or else `isHeading`. */
export function withReferences(text, spans = []) {
  return spliced(text, spans, (words, { rules = [], target = rules[0], isHeading }) =>
    isHeading ? el("strong.part-name", words) : target ? ruleLink(target, words) : words,
  );
}

export function bilingual(text, references = {}) {
  const versions = ownLanguageFirst().filter((lang) => text[lang]?.text);
  return [
    el(
      "div.bilingual",
      versions.map((lang) => version(text[lang], lang, references[lang])),
    ),
    language() === "ru" && text.en?.text && !text.ru?.text && el("p.source", "Русского текста нет."),
  ];
}

/** The beginning of a text in one language. All of it, in both, is a tap away. */
export function ownLanguageAlone(text, own) {
  const lang = text[own]?.text ? own : "en";
  const passage = text[lang];
  if (!passage?.text) return null;
  // An outdated translation is no ground for a ruling.
  const shown = passage.status === "outdated" && passage.digest ? { text: passage.digest, source: "digest" } : passage;
  return el(
    "div.brief",
    el("div.excerpt", el("p.quoted", { lang }, shown.text), sourceNote(shown), passage === shown && errataOf(passage)),
    disclosure(say("In full, and in Russian", "Полностью и по-английски"), () => bilingual(text)),
  );
}

function errataOf(passage) {
  return passage.errata?.map((erratum) =>
    aside(say("Error in the translation", "Ошибка в переводе"), erratum[language()], language()),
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
      isOutdated && [
        " ",
        tag(
          passage.source === "digest" ? say("may be outdated", "могло устареть") : say("outdated", "устарел"),
          "caution",
        ),
      ],
    ),
    el("p.quoted", { lang, class: isOutdated && "outdated" }, withReferences(passage.text, spans)),
    errataOf(passage),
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
