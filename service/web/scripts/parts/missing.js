// What the server lacks, and how to get it. A view says it once.

import { el } from "../dom.js";
import { say } from "../language.js";

export function missingNotice({ source, cards }) {
  const [hasRules, hasCards] = [source !== "digest", cards > 0];
  if (hasRules && hasCards) return null;
  const lack = hasRules
    ? say("No cards are imported, so no card is known by name.", "Карты не загружены, поэтому их названия неизвестны.")
    : hasCards
      ? say(
          "The official rules aren’t imported, so a model-written digest is quoted instead.",
          "Официальные правила не загружены, поэтому вместо них цитируется изложение, написанное моделью.",
        )
      : say(
          "The official rules and the cards aren’t imported: no card is known by name, and a model-written digest is quoted.",
          "Официальные правила и карты не загружены: названия карт неизвестны, а вместо правил цитируется изложение, написанное моделью.",
        );
  return el(
    "p.notice.missing",
    lack,
    say(" To get them, run ", " Чтобы загрузить их, выполните "),
    el("code", "rulechain fetch"),
    say(" on the computer that serves this page.", " на компьютере, где запущен сервер."),
  );
}
