# A model-written summary of section 720, not the official text.
"720":
  en: "Omen Cards"
  ru: "Карты Знамений"
"720.1":
  en: "An omen card has a small second frame set into its text box."
  ru: "У карты Знамения в текстовое поле врезана вторая, меньшая рамка."
"720.2":
  en: "The inset on the left gives alternative characteristics that the card can have as a spell. The normal ones are in their usual places, with the text on the right."
  ru: "Врезка слева задает альтернативные характеристики, которые карта может иметь как заклинание. Обычные стоят на своих местах, а их текст — справа."
"720.2a":
  en: "An object \"has an Omen\" if it has those alternative characteristics, whether or not it is using them."
  ru: "У объекта «есть Знамение», если у него есть такие альтернативные характеристики, даже когда он их не использует."
"720.2b":
  en: "The Omen and its characteristics are copiable."
  ru: "Наличие Знамения и его характеристики входят в копируемые значения."
"720.2c":
  en: "An omen card counts as one card, for drawing, discarding and all else."
  ru: "Карта Знамения — одна карта: при взятии, сбросе и во всем остальном."
"720.3":
  en: "An omen card is cast either as itself or as its Omen, as the player chooses."
  ru: "Карту Знамения разыгрывают на выбор: как обычно или как Знамение."
"720.3a":
  en: "Whether it can be cast as an Omen depends on the Omen's characteristics alone."
  ru: "Можно ли разыграть карту как Знамение, определяют только по характеристикам Знамения."
"720.3b":
  en: "An Omen on the stack has none of the card's normal characteristics, only its own."
  ru: "У Знамения в стеке есть только альтернативные характеристики."
"720.3c":
  en: "A copy of an Omen spell is an Omen, with just those characteristics, and counts as cast as one for rules and effects about Omens."
  ru: "Копия заклинания Знамения — тоже Знамение, только с его характеристиками; к ней относятся правила и эффекты о заклинаниях, разыгранных как Знамение."
"720.3d":
  en: "A resolving Omen is shuffled into its owner's library rather than going to the graveyard."
  ru: "Разрешившееся Знамение не идет на кладбище, а втасовывается в библиотеку владельца."
"720.4":
  en: "Except as an Omen on the stack, the card has just its normal characteristics."
  ru: "Пока карта не лежит в стеке как Знамение, у нее только обычные характеристики."
"720.5":
  en: "An Omen's name is a valid choice of card name."
  ru: "Называя имя карты, можно выбрать имя Знамения."
