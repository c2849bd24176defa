# Model-written definitions of the glossary terms under K, not the official text.
"Keyword Ability":
  en: "An ability given by name alone, such as trample or kicker, whose full meaning is in the rules, with or without reminder text."
  ru: "Способность, обозначенная одним названием, например Пробивной удар или Усилитель. Ее полный смысл дан в правилах, есть ли на карте напоминание или нет."
"Keyword Action":
  en: "An instruction word to which the rules give an exact meaning, such as sacrifice, scry or exile."
  ru: "Слово-указание, за которым правила закрепили точный смысл, например «пожертвовать», «предсказать» или «изгнать»."
"Keyword Counter":
  en: "A counter named for a keyword, such as a flying counter. The permanent or card has that ability while the counter is on it."
  ru: "Жетон, названный по ключевому слову, например жетон Полета. Пока он лежит на перманенте или карте, у них есть эта способность."
"Kicker, Kicked":
  en: "A static ability. Kicker is an extra cost that you may choose to pay, once, as you cast the spell, for a better result. Choosing to pay any of its kicker costs makes the spell \"kicked\"."
  ru: "Статическая способность. Усилитель — дополнительная стоимость, которую можно один раз заплатить при разыгрывании ради лучшего результата. Заклинание получает Усилитель, если игрок объявил, что платит хотя бы одну из таких стоимостей."
"Kindred":
  en: "A card type, formerly \"tribal\", that lets a noncreature card have creature types. It always comes with another type, which decides how the card is cast and whether it is a permanent."
  ru: "Тип карты, который позволяет не-существу иметь типы существ. Он всегда идет вместе с другим типом, и от того зависит, как карту разыгрывают и перманент ли она."
