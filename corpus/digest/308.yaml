# A model-written summary of section 308, not the official text.
"308":
  en: "Kindreds"
  ru: "Племенные карты"
"308.1":
  en: "A kindred card always has a second card type, and is cast and resolves as that type."
  ru: "У племенной карты всегда есть второй тип, и она разыгрывается и разрешается по его правилам."
"308.2":
  en: "A kindred card's subtypes follow the dash, usually one word each, and it may have several. They are the creature types, listed in 205.3m."
  ru: "Подтипы племенной карты стоят после тире, обычно по слову на каждый; их может быть несколько. Это типы существ; список — в 205.3m."
"308.3":
  en: "Older cards printed with the type \"tribal\" are kindred cards in Oracle."
  ru: "На старых племенных картах напечатано прежнее английское название этого типа; в Оракле оно исправлено."
