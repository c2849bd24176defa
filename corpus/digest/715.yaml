# A model-written summary of section 715, not the official text.
"715":
  en: "Adventurer Cards"
  ru: "Карты с Приключением"
"715.1":
  en: "An adventurer card has a small second frame set into its text box."
  ru: "У карты с Приключением в текстовое поле врезана вторая, меньшая рамка."
"715.2":
  en: "The inset on the left gives alternative characteristics that the card can have as a spell. The normal ones are in their usual places, with the text on the right."
  ru: "Врезка слева задает альтернативные характеристики, которые карта может иметь как заклинание. Обычные стоят на своих местах, а их текст — справа."
"715.2a":
  en: "An object \"has an Adventure\" if it has those alternative characteristics, whether or not it is using them."
  ru: "У объекта «есть Приключение», если у него есть такие альтернативные характеристики, даже когда он их не использует."
"715.2b":
  en: "The Adventure and its characteristics are copiable."
  ru: "Наличие Приключения и его характеристики входят в копируемые значения."
"715.2c":
  en: "An adventurer card counts as one card, for drawing, discarding and all else."
  ru: "Карта с Приключением — одна карта: при взятии, сбросе и во всем остальном."
"715.3":
  en: "An adventurer card is played either as itself or as its Adventure, as the player chooses."
  ru: "Карту с Приключением разыгрывают на выбор: как обычно или как Приключение."
"715.3a":
  en: "Whether it can be cast as an Adventure depends on the Adventure's characteristics alone."
  ru: "Можно ли разыграть карту как Приключение, определяют только по характеристикам Приключения."
"715.3b":
  en: "An Adventure on the stack has none of the card's normal characteristics, only its own."
  ru: "У Приключения в стеке есть только альтернативные характеристики."
"715.3c":
  en: "A copy of an Adventure spell is an Adventure, with just those characteristics, and counts as cast as one for rules and effects about Adventures."
  ru: "Копия заклинания Приключения — тоже Приключение, только с его характеристиками; к ней относятся правила и эффекты о заклинаниях, разыгранных как Приключение."
"715.3d":
  en: "A resolving Adventure is exiled instead of going to the graveyard. Its controller may then play the card from exile, though that permission doesn't cover the Adventure again."
  ru: "Разрешившееся Приключение идет не на кладбище, а в изгнание. Оттуда контролировавший его игрок может разыграть карту, но на само Приключение это разрешение не распространяется."
"715.4":
  en: "Except as an Adventure on the stack, the card has just its normal characteristics."
  ru: "Пока карта не лежит в стеке как Приключение, у нее только обычные характеристики."
"715.5":
  en: "An Adventure's name is a valid choice of card name."
  ru: "Называя имя карты, можно выбрать имя Приключения."
