# A model-written summary of section 715, not the official text.
"715":
  en: "Adventurer Cards"
  ru: "Карты с Приключением"
"715.1":
  en: "An adventurer card has a small second frame set into its text box."
  ru: "У карты с Приключением в текстовое поле врезана вторая, меньшая рамка."
"715.3":
  en: "An adventurer card is played either as itself or as its Adventure, as the player chooses."
  ru: "Карту с Приключением разыгрывают на выбор: как обычно или как Приключение."
"715.3d":
  en: "A resolving Adventure is exiled instead of going to the graveyard. Its controller may then play the card from exile, though that permission doesn't cover the Adventure again."
  ru: "Разрешившееся Приключение идет не на кладбище, а в изгнание. Оттуда контролировавший его игрок может разыграть карту, но на само Приключение это разрешение не распространяется."
