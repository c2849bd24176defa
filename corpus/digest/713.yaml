# A model-written summary of section 713, not the official text.
"713":
  en: "Substitute Cards"
  ru: "Карты-заменители"
"713.1":
  en: "A substitute card, with an ordinary back, can stand in for a double-faced or meld card."
  ru: "Карта-заменитель с обычной рубашкой может замещать двустороннюю или соединяемую карту."
