# A model-written summary of section 727, not the official text.
"727":
  en: "Restarting the Game"
  ru: "Начало партии заново"
"727.1":
  en: "A restart, which Karn Liberated can cause, ends the game with no win, loss or draw. Everyone still in it starts a new game in the usual way, except as the subrule says."
  ru: "Когда партия начинается заново (это делает «Карн Освобожденный»), прежняя кончается без победы, поражения и ничьей. Все оставшиеся начинают новую обычным порядком, с исключением из подпункта."
"727.1a":
  en: "Whoever controlled the restarting spell or ability goes first in the new game."
  ru: "В новой партии первым ходит тот, кто контролировал перезапустившее игру заклинание или способность."
"727.2":
  en: "Every card in the old game at its end is in the new one, including phased-out and nontraditional cards and those brought in from outside. Owners stay the same, wherever the cards are."
  ru: "В новую партию переходят все карты, бывшие в прежней к ее концу, включая карты в противофазе, нетрадиционные и введенные извне. Владельцы не меняются, где бы карты ни оказались."
"727.3":
  en: "A player with under seven cards in their library can't draw a full opening hand, and so loses in the new game's first upkeep, mulligans or not."
  ru: "Игрок, у которого в библиотеке меньше семи карт, не сможет взять начальную руку и проиграет на первом шаге поддержки новой партии, сколько бы ни пересдавал."
"727.4":
  en: "The restarting effect finishes, with any further instructions, just before the first untap step. What that triggers waits for the next priority, usually in the first upkeep."
  ru: "Перезапустивший партию эффект завершается, вместе с остальными своими указаниями, перед самым первым шагом разворота. Сработавшие от этого способности ждут ближайшего приоритета, обычно на первом шаге поддержки."
"727.5":
  en: "An effect can leave cards out of the restart; they don't start in their owners' decks."
  ru: "Эффект может исключить карты из перезапуска; новую партию они начинают не в колодах владельцев."
"727.5a":
  en: "A commander left out of the restart doesn't start in the command zone, but is still its deck's commander."
  ru: "Исключенный из перезапуска командир начинает новую партию не в зоне командования, но остается командиром своей колоды."
"727.6":
  en: "Restarting a subgame leaves the main game alone, and the restarted subgame's winner and loser are the ones that count there."
  ru: "Перезапуск подыгры не затрагивает основную партию, и для ее эффектов победителя и проигравшего определяет новая подыгра."
"727.7":
  en: "A restart takes in every player, whatever the ranges of influence."
  ru: "Заново партию начинают все игроки, независимо от радиусов влияния."
