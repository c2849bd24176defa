// A card: its Oracle text, how much of it is understood, its keywords' rules, legality and rulings.

import { orProblem } from "../api.js";
import { el, facts, joined, section, tag } from "../dom.js";
import { language, say } from "../language.js";
import { cardLink, inBothLanguages, rulingsList } from "../parts/hits.js";
import { bilingual, ruleLink } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";
import { cardName, learnNames } from "../words/names.js";
import { colorNames, formatName, layoutName } from "../words/naming.js";

const LEGALITIES = {
  legal: { words: ["legal", "разрешена"], tone: "good" },
  restricted: { words: ["restricted", "ограничена"], tone: "caution" },
  banned: { words: ["banned", "запрещена"], tone: "bad" },
  not_legal: { words: ["not legal", "не входит в формат"], tone: "plain" },
};

const lacking = () => el("span.quiet", say("not in the card data", "нет в данных"));

export async function cardView({ subject, edition }, api) {
  const card = await api.get(`v1/cards/${encodeURIComponent(subject)}`, { edition });
  const keywords = card.faces.flatMap((face) => face.keywords);
  const [{ terms = [] }] = await Promise.all([
    language() === "ru" && keywords.length > 0 ? orProblem(api.getOnce("page/glossary", { edition })) : {},
    learnNames(api, [...card.faces.map(({ name }) => name), ...(card.correction?.suggestions ?? [])]),
  ]);
  const sentences = card.faces.flatMap((face) => face.sentences);
  const colorsOf = ({ name, colors }) => [
    card.faces.length > 1 && `${cardName(name)}: `,
    colors ? colorNames(colors) : lacking(),
  ];
  const node = el(
    "div.column",
    card.correction &&
      el(
        "p.notice",
        card.correction.message,
        " ",
        joined(card.correction.suggestions.filter((name) => name !== card.name).map((name) => cardLink(name))),
      ),
    el("h1", inBothLanguages(card.name, card.russian_name)),
    !card.complete &&
      el("p.notice", say("The card data lacks one of this card’s faces.", "В данных нет одной из сторон этой карты.")),
    card.faces.map((face) => faceView(face, card.faces.length > 1)),
    facts([
      [say("Mana value", "Мановая ценность"), card.mana_value ?? lacking()],
      [say("Colors", "Цвета"), joined(card.faces.map(colorsOf), "; ")],
      [
        say("Color identity", "Цветовая принадлежность"),
        card.color_identity ? colorNames(card.color_identity) : lacking(),
      ],
      [say("Layout", "Вид карты"), layoutName(card.layout)],
      [say("Russian name", "Русское название"), !card.russian_name && lacking()],
      [say("Game Changer", "Карта Game Changer"), card.game_changer && say("yes", "да")],
    ]),
    el("div.actions", shareButton()),
    section(
      say("What rulechain can play", "Что rulechain умеет разыгрывать"),
      sentences.length > 0 && el("ul.hits", sentences.map(sentenceView)),
      sentences.some(({ status }) => status === "unread") &&
        el(
          "p.quiet",
          say(
            "Where an unread sentence may matter, the verdict is unknown.",
            "Если непонятое предложение может повлиять на ответ, решение не выносится.",
          ),
        ),
    ),
    section(
      say("Keywords", "Ключевые слова"),
      keywords.map((keyword) => keywordView(keyword, terms)),
    ),
    section(say("Official rulings", "Официальные разъяснения"), rulingsList(card.rulings) || el("p", lacking())),
    section(say("Scryfall’s notes, not official", "Заметки Scryfall, неофициальные"), rulingsList(card.notes)),
    section(
      say("Formats", "Форматы"),
      card.legalities ? legalitiesView(Object.entries(card.legalities)) : el("p", lacking()),
    ),
  );
  return { title: card.name, node };
}

function sentenceView({ text, status }) {
  const mark =
    status === "played" ? tag(say("played", "разыгрывается"), "good") : tag(say("unread", "не понято"), "caution");
  return el("li", mark, " ", el("span", { lang: "en" }, text));
}

function faceView(face, isNamed) {
  const numbers = [
    face.power !== null && `${face.power}/${face.toughness}`,
    face.loyalty,
    face.defense ?? (/\bBattle\b/.test(face.type_line) && say("defense not in the card data", "защиты нет в данных")),
    face.hand_modifier && `${face.hand_modifier}/${face.life_modifier}`,
  ];
  const side = (lang, source, line, text) =>
    el(
      "div.version",
      el("p.source", tag(lang.toUpperCase(), "code"), " ", source),
      el("p", { lang }, el("strong", line)),
      el("p.quoted", { lang }, text),
    );
  return [
    isNamed && el("h2", cardName(face.name)),
    el(
      "div.bilingual",
      side(
        "en",
        say("Oracle text", "Текст Oracle"),
        [face.mana_cost, face.type_line, ...numbers].filter(Boolean).join(" · "),
        face.text,
      ),
      face.russian_text &&
        side(
          "ru",
          say("As once printed; may be outdated", "Напечатанный текст; мог устареть"),
          face.russian_type_line,
          face.russian_text,
        ),
    ),
  ];
}

function keywordView({ name, rule, rules }, terms) {
  const russian = terms.find(({ term }) => term.toLowerCase() === name.toLowerCase())?.term_ru;
  return el(
    "details",
    el("summary", inBothLanguages(name, russian), ` ${rule}`),
    rules.length
      ? rules.map((each) => el("div.subrule", el("h3", ruleLink(each.rule)), bilingual(each.text)))
      : el("p", ruleLink(rule)),
  );
}

function legalitiesView(legalities) {
  const dates = [...new Set(legalities.map(([, { date }]) => date).filter(Boolean))].join(", ");
  const mark = (status, stale) =>
    LEGALITIES[status] ? tag(say(...LEGALITIES[status].words), stale ? "plain" : LEGALITIES[status].tone) : status;
  return [
    legalities.some(([, { stale }]) => stale)
      ? el(
          "p.notice",
          say(
            `This is how it stood on ${dates || "an unknown day"}, which is too long ago to speak for today. To refresh it, run `,
            `Так было на ${dates || "неизвестную дату"}, и на сегодня эти данные не годятся. Чтобы обновить их, выполните `,
          ),
          el("code", "rulechain fetch"),
          ".",
        )
      : dates && el("p.quiet", say(`By card data of ${dates}.`, `По данным от ${dates}.`)),
    facts(legalities.map(([format, { status, stale }]) => [formatName(format), mark(status, stale)])),
  ];
}
