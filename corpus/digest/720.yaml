# A model-written summary of section 720, not the official text.
"720":
  en: "Omen Cards"
  ru: "Карты Знамений"
"720.1":
  en: "An omen card has a small second frame set into its text box."
  ru: "У карты Знамения в текстовое поле врезана вторая, меньшая рамка."
"720.3":
  en: "An omen card is cast either as itself or as its Omen, as the player chooses."
  ru: "Карту Знамения разыгрывают на выбор: как обычно или как Знамение."
