# A model-written summary of section 711, not the official text.
"711":
  en: "Leveler Cards"
  ru: "Карты с уровнями"
"711.1":
  en: "A leveler has a banded text box with two level symbols, and three power/toughness boxes."
  ru: "У карты с уровнями текстовое поле разбито на полосы с двумя символами уровня, а полей силы и выносливости три."
