# A model-written summary of section 121, not the official text.
"121":
  en: "Drawing a Card"
  ru: "Взятие карты"
"121.1":
  en: "To draw is to move your library's top card to your hand. It happens in your draw step as a turn-based action, and through costs and effects."
  ru: "Взять карту — значит переложить верхнюю карту своей библиотеки в руку. Это делают на своем шаге взятия карты как действие, обусловленное ходом, а также по стоимостям и эффектам."
"121.2":
  en: "Drawing several cards is that many separate draws of one."
  ru: "Несколько карт берут по одной, и каждое взятие отдельное."
"121.2c":
  en: "When several players must draw, the active player finishes drawing first, and the others follow in turn order."
  ru: "Если карты должны взять несколько игроков, сначала все свои берет активный, затем остальные в порядке ходов."
"121.4":
  en: "Trying to draw from an empty library loses the game when state-based actions are next checked."
  ru: "Попытка взять карту из пустой библиотеки приводит к поражению при ближайшей проверке действий, вызванных состоянием."
