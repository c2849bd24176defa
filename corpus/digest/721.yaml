# A model-written summary of section 721, not the official text.
"721":
  en: "Station Cards"
  ru: "Карты станций"
"721.1":
  en: "A station card has a banded text box with one or two station symbols, usually the station ability, and sometimes power/toughness boxes."
  ru: "У карты станции текстовое поле разбито на полосы с одним или двумя символами станции; обычно есть способность Станция, иногда — поля силы и выносливости."
