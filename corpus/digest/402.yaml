# A model-written summary of section 402, not the official text.
"402":
  en: "Hand"
  ru: "Рука"
"402.3":
  en: "You may see and sort your own hand whenever you like. Other players' hands you may count, but not see."
  ru: "Свою руку можно смотреть и раскладывать как угодно. Карты в чужой руке можно пересчитать, но не посмотреть."
