# A model-written summary of section 205, not the official text.
"205":
  en: "Type Line"
  ru: "Строка типа"
"205.1":
  en: "The type line, under the picture, gives a card's card types and any subtypes and supertypes."
  ru: "В строке типа под иллюстрацией указаны типы карты, а также ее подтипы и супертипы, если они есть."
"205.1a":
  en: "Setting a card type normally replaces the old ones, except instant and sorcery, and subtypes that fit no remaining type go too. Setting a subtype replaces the others of its kind."
  ru: "Заданный эффектом тип карты обычно заменяет прежние, кроме мгновенного заклинания и волшебства, а подтипы, не подходящие оставшимся типам, пропадают. Заданный подтип заменяет другие того же рода."
"205.2":
  en: "Card Types"
  ru: "Типы карт"
"205.2a":
  en: "Card types are creature, land, artifact, enchantment, planeswalker, battle, instant, sorcery and kindred, along with conspiracy, dungeon, phenomenon, plane, scheme and vanguard."
  ru: "Типы карт — это существо, земля, артефакт, чары, planeswalker, битва, мгновенное заклинание, волшебство и племенная карта, а также заговор, подземелье, феномен, мир, козни и авангард."
"205.3":
  en: "Subtypes"
  ru: "Подтипы"
"205.3a":
  en: "A type line may list one or more subtypes."
  ru: "В строке типа может стоять один или несколько подтипов."
"205.3m":
  en: "Creature types are the subtypes that creatures and kindred cards share. Each is one word, except Time Lord."
  ru: "Типы существ — это подтипы, общие для существ и племенных карт. По-английски каждый состоит из одного слова, кроме Time Lord."
"205.4":
  en: "Supertypes"
  ru: "Супертипы"
"205.4a":
  en: "Supertypes come before the card types. They are legendary, basic, snow, world and ongoing."
  ru: "Супертипы стоят перед типами карты. Это «легендарный», «базовый», «снежный», «мировой» и «длительный»."
"205.4c":
  en: "A land is basic only if it has that supertype; a basic land type isn't enough. Old printings of the basic lands count, through Oracle."
  ru: "Земля базовая, только если у нее есть этот супертип; базового типа земли недостаточно. Старые издания базовых земель считаются таковыми по Ораклу."
"205.4d":
  en: "Legendary permanents fall under the legend rule."
  ru: "На легендарные перманенты распространяется правило легенд."
"205.4e":
  en: "Casting a legendary instant or sorcery requires controlling a creature or planeswalker that is legendary."
  ru: "Легендарное мгновенное заклинание или волшебство можно разыграть, лишь контролируя легендарное существо или легендарного planeswalker'а."
"205.4g":
  en: "A permanent is snow only if it has that supertype, whatever its name."
  ru: "Перманент снежный, только если у него есть этот супертип, как бы он ни назывался."
