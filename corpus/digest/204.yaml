# A model-written summary of section 204, not the official text.
"204":
  en: "Color Indicator"
  ru: "Индикатор цвета"
"204.1":
  en: "A color indicator is the colored dot left of the type line, mostly on nonland cards that have no mana cost."
  ru: "Индикатор цвета — цветной кружок слева от строки типа; обычно он есть у карт без мана-стоимости, не являющихся землями."
"204.2":
  en: "A color indicator gives its object every color that it shows."
  ru: "Индикатор цвета дает объекту все показанные на нем цвета."
