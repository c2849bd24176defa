# A model-written summary of section 402, not the official text.
"402":
  en: "Hand"
  ru: "Рука"
"402.1":
  en: "The hand holds the cards a player has drawn or otherwise received. It normally starts at seven."
  ru: "В руке игрок держит взятые или иначе полученные карты. В начале партии их обычно семь."
"402.2":
  en: "Maximum hand size is normally seven. You may hold more, but discard down to it in your cleanup step."
  ru: "Максимальный размер руки обычно равен семи. Держать можно и больше, но на своем шаге очистки лишнее сбрасывают."
"402.3":
  en: "You may see and sort your own hand whenever you like. Other players' hands you may count, but not see."
  ru: "Свою руку можно смотреть и раскладывать как угодно. Карты в чужой руке можно пересчитать, но не посмотреть."
