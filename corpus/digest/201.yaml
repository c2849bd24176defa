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
