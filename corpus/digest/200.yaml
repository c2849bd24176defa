# A model-written summary of section 200, not the official text.
"200":
  en: "General"
  ru: "Общие положения"
"200.1":
  en: "A card's parts are its name, mana cost, picture, color indicator, type line, set symbol and text box; power and toughness, loyalty, defense, and hand and life modifiers; and the artist credit, legal text and collector number. Some cards have a part more than once."
  ru: "Части карты — это имя, мана-стоимость, иллюстрация, индикатор цвета, строка типа, символ выпуска и текстовое поле; сила и выносливость, верность, оборона, модификаторы руки и жизни; имя художника, юридический текст и коллекционный номер. У некоторых карт одна и та же часть встречается не раз."
"200.2":
  en: "Certain parts of a card double as the object's characteristics, which 109.3 lists."
  ru: "Некоторые части карты служат и характеристиками объекта; те перечислены в 109.3."
"200.3":
  en: "Tokens, and copies of cards or spells, have only those parts of a card that are characteristics."
  ru: "У фишек и у копий карт и заклинаний бывают лишь те части карты, которые являются характеристиками."
