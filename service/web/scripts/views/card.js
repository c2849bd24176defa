// A card: its Oracle text, how much of it is understood, its keywords' rules, legality and rulings.

import { get } from "../api.js";
import { bullets, el, facts, joined, section, tag } from "../dom.js";
import { language, say } from "../language.js";
import { cardLink, rulingsList } from "../parts/hits.js";
import { bilingual, ruleLink } from "../parts/rule-text.js";
import { shareButton } from "../parts/share.js";

const LEGALITIES = {
  legal: { words: ["legal", "разрешена"], tone: "good" },
  restricted: { words: ["restricted", "ограничена"], tone: "caution" },
  banned: { words: ["banned", "запрещена"], tone: "bad" },
  not_legal: { words: ["not legal", "не входит в формат"], tone: "plain" },
};

export async function cardView({ subject, edition }) {
  const card = await get(`v1/cards/${encodeURIComponent(subject)}`, { edition, lang: language() });
  const unread = card.faces.flatMap((face) => face.sentences).filter((sentence) => sentence.status === "unread");
  const node = el(
    "div.column",
    card.correction &&
      el(
        "p.notice",
        card.correction.message,
        " ",
        joined(card.correction.suggestions.filter((name) => name !== card.name).map((name) => cardLink(name))),
      ),
    el(
      "h1",
      el("span", { lang: "en" }, card.name),
      " ",
      card.russian_name && el("span.quiet", { lang: "ru" }, card.russian_name),
    ),
    !card.complete &&
      el("p.notice", say("The card data lacks one of this card’s faces.", "В данных нет одной из сторон этой карты.")),
    card.faces.map((face) => faceView(face, card.faces.length > 1)),
    facts([
      [say("Mana value", "Мановая ценность"), card.mana_value],
      [
        say("Color identity", "Цветовая принадлежность"),
        card.color_identity && (card.color_identity.join("") || say("colorless", "бесцветная")),
      ],
    ]),
    el("div.actions", shareButton()),
    section(
      say("Sentences that rulechain can’t read", "Предложения, которые rulechain не понимает"),
      bullets(
        unread.map((sentence) => sentence.text),
        { lang: "en" },
      ),
      unread.length > 0 &&
        el(
          "p.quiet",
          say(
            "Where one of them may matter, the verdict is unknown.",
            "Если такое предложение может повлиять на ответ, решение не выносится.",
          ),
        ),
    ),
    section(say("Keywords", "Ключевые слова"), card.faces.flatMap((face) => face.keywords).map(keywordView)),
    section(say("Official rulings", "Официальные разъяснения"), rulingsList(card.rulings)),
    section(say("Formats", "Форматы"), legalitiesView(Object.entries(card.legalities ?? {}))),
  );
  return { title: card.name, node };
}

function faceView(face, isNamed) {
  const numbers = [
    face.power !== null && `${face.power}/${face.toughness}`,
    face.loyalty,
    face.defense,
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
    isNamed && el("h2", { lang: "en" }, face.name),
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

function keywordView({ name, rule, rules }) {
  return el(
    "details",
    el("summary", el("span", { lang: "en" }, name), ` ${rule}`),
    rules.length
      ? rules.map((each) => el("div.subrule", el("h3", ruleLink(each.rule)), bilingual(each.text)))
      : el("p", ruleLink(rule)),
  );
}

function legalitiesView(legalities) {
  const dates = [...new Set(legalities.map(([, { date }]) => date).filter(Boolean))].join(", ");
  const mark = (status) =>
    LEGALITIES[status] ? tag(say(...LEGALITIES[status].words), LEGALITIES[status].tone) : status;
  return [
    dates &&
      el(
        "p.quiet",
        say(
          `By card data of ${dates}. Ban lists may have changed since.`,
          `По данным от ${dates}. С тех пор списки запретов могли измениться.`,
        ),
      ),
    facts(legalities.map(([format, { status }]) => [el("span", { lang: "en" }, format), mark(status)])),
  ];
}
