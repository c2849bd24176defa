# A model-written summary of section 309, not the official text.
"309":
  en: "Dungeons"
  ru: "Подземелья"
"309.1":
  en: "Dungeons are nontraditional cards with a card type of their own."
  ru: "Подземелья — нетрадиционные карты особого типа."
"309.4":
  en: "A dungeon is a set of rooms joined by arrows, and the venture marker shows which one its owner is in."
  ru: "Подземелье состоит из комнат, соединенных стрелками, а маркер углубления показывает, в какой из них находится владелец."
"309.4c":
  en: "A room's ability triggers when the venture marker moves into it. The dungeon's owner controls it."
  ru: "Способность комнаты срабатывает, когда в нее перемещают маркер углубления. Контролирует ее владелец подземелья."
"309.7":
  en: "A dungeon is completed when its card leaves the game."
  ru: "Подземелье считается пройденным, когда его карта удаляется из партии."
