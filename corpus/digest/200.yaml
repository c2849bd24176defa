# A model-written summary of section 200, not the official text.
"200":
  en: "General"
  ru: "Общие положения"
"200.1":
  en: "A card's parts run from its name, cost, picture, type line and text box to its numbers, symbols and small print. Some cards have a part more than once."
  ru: "Части карты — это ее имя, стоимость, иллюстрация, строка типа, текстовое поле, числа, символы и мелкий шрифт. У некоторых карт одна и та же часть встречается не раз."
