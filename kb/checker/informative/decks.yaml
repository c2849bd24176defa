"100.2c":
  en: Points to the Commander rules.
  ru: Отсылает к правилам «Командира».
"100.2d":
  en: Points to the rules for supplementary decks.
  ru: Отсылает к правилам о вспомогательных колодах.
"100.4":
  en: Defines a sideboard; its subrules set the limits.
  ru: Определяет дополнительную колоду; ограничения заданы в подпунктах.
"702.124":
  en: The heading of the partner rules.
  ru: Заголовок правил о Партнере.
"702.139":
  en: The heading of the companion rules.
  ru: Заголовок правил о Компаньоне.
"903.4a":
  en: Says when colour identity is fixed. It is always worked out from the printed card, so nothing is left to decide.
  ru: Говорит, когда фиксируется цветовая принадлежность. Она всегда определяется по напечатанной карте, так что решать нечего.
"903.5":
  en: Introduces the deck construction rules that its subrules state.
  ru: Вводит правила составления колоды, изложенные в подпунктах.
"903.12b":
  en: Says what is usual, and requires nothing. The card pool of Brawl comes from the card data.
  ru: Описывает обычную практику и ничего не требует. Карты, разрешённые в «Схватке», берутся из данных о картах.
