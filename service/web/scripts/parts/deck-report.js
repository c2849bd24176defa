// What a deck ruling says beyond any ruling. A line's number leads to that line of the list.

import { bullets, button, disclosure, el, facts, joined, section } from "../dom.js";
import { say } from "../language.js";
import { learnNames } from "../words/names.js";
import { colorNames } from "../words/naming.js";
import { cardLink } from "./hits.js";
import { ruleLink } from "./rule-text.js";

export async function deckDetails(api, ruling, list, health) {
  const line = (number) =>
    number && [
      " ",
      button(say(`line ${number}`, `строка ${number}`), () => selectLine(list, number), { class: "link" }),
    ];
  const quoted = (lines) => bullets(lines.map((each) => [el("q", each.text), line(each.line)]));
  const cards = (names) => joined(names.map((name) => cardLink(name)));
  const { deck, game_changers: changers } = ruling;
  const suggested = ruling.unknown_cards.flatMap(({ suggestions }) => suggestions);
  await learnNames(api, [...deck.commanders, deck.companion, ...(changers ?? []), ...suggested]);
  return [
    section(
      say("Violations", "Нарушения"),
      bullets(ruling.violations.map((each) => [ruleLink(each.rule), " ", each.because, each.lines.map(line)])),
    ),
    section(
      say("Unknown cards", "Неизвестные карты"),
      health.cards > 0 &&
        bullets(
          ruling.unknown_cards.map((each) => [
            el("q", each.name),
            line(each.line),
            each.suggestions.length > 0 && [say(". Nearest: ", ". Возможно: "), cards(each.suggestions)],
          ]),
        ),
    ),
    section(say("Lines that weren’t read", "Непрочитанные строки"), quoted(ruling.unread_lines)),
    section(say("Not part of the deck", "Не входит в колоду"), quoted(ruling.set_aside)),
    section(
      say("The deck as read", "Как прочитана колода"),
      facts([
        [say("Name", "Название"), deck.title],
        [say("Cards", "Карт"), deck.size],
        [say("Sideboard", "Дополнительная колода"), deck.sideboard || null],
        [say("Commander", "Командир"), cards(deck.commanders)],
        [say("Companion", "Компаньон"), deck.companion && cardLink(deck.companion)],
        [say("Color identity", "Цветовая принадлежность"), deck.color_identity && colorNames(deck.color_identity)],
        [
          say("Game Changers", "Карты Game Changers"),
          changers && (changers.length ? cards(changers) : say("none", "нет")),
        ],
        [
          say("Ban list from", "Список запретов из"),
          joined(ruling.card_data.map(({ name, date }) => (date ? `${name} (${date})` : name))),
        ],
      ]),
      ruling.passed_over.length > 0 &&
        disclosure(say("Titles, headings and comments", "Названия, заголовки и комментарии"), () =>
          quoted(ruling.passed_over),
        ),
    ),
  ];
}

function selectLine(list, number) {
  const lines = list.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  list.focus();
  list.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  list.scrollTop = (list.scrollHeight * (number - 3)) / lines.length;
}
