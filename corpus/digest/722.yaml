# A model-written summary of section 722, not the official text.
"722":
  en: "Preparation Cards"
  ru: "Карты подготовки"
"722.1":
  en: "A preparation card has a small second frame set into its text box."
  ru: "У карты подготовки в текстовое поле врезана вторая, меньшая рамка."
"722.3":
  en: "A preparation card's inset spell can't be cast from the card itself; it only defines copies that can be cast."
  ru: "Саму карту подготовки нельзя разыграть как заклинание из ее врезки: врезка лишь задает характеристики копий, которые можно разыгрывать."
