# A model-written summary of section 201, not the official text.
"201":
  en: "Name"
  ru: "Имя"
"201.1":
  en: "A card's name is at its top left."
  ru: "Имя карты напечатано слева вверху."
"201.2":
  en: "Whatever language a card is printed in, its name is the English one."
  ru: "На каком бы языке ни была напечатана карта, ее именем считается английское."
"201.6":
  en: "On a card with an alternate name, the real name is in the secondary title bar. Only that one counts, in deck building and in play, and the alternate name in its text means it."
  ru: "У карты с альтернативным именем настоящее имя стоит во второй строке имени. Только оно учитывается в колоде и в игре, и его же означает альтернативное имя в тексте карты."
