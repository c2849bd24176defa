# A model-written summary of the chapter headings, not the official text.
"1":
  en: "Game Concepts"
  ru: "Понятия игры"
"2":
  en: "Parts of a Card"
  ru: "Части карты"
"3":
  en: "Card Types"
  ru: "Типы карт"
"4":
  en: "Zones"
  ru: "Зоны"
"5":
  en: "Turn Structure"
  ru: "Структура хода"
"6":
  en: "Spells, Abilities, and Effects"
  ru: "Заклинания, способности и эффекты"
"7":
  en: "Additional Rules"
  ru: "Дополнительные правила"
"8":
  en: "Multiplayer Rules"
  ru: "Многопользовательские правила"
"9":
  en: "Casual Variants"
  ru: "Неформальные варианты"
