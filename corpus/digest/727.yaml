# A model-written summary of section 727, not the official text.
"727":
  en: "Restarting the Game"
  ru: "Начало партии заново"
"727.1":
  en: "A restart, which Karn Liberated can cause, ends the game with no win, loss or draw. Everyone still in it starts a new game in the usual way, except as the subrule says."
  ru: "Когда партия начинается заново (это делает Karn Liberated), прежняя кончается без победы, поражения и ничьей. Все оставшиеся начинают новую обычным порядком, с исключением из подпункта."
"727.1a":
  en: "Whoever controlled the restarting spell or ability goes first in the new game."
  ru: "В новой партии первым ходит тот, кто контролировал перезапустившее игру заклинание или способность."
