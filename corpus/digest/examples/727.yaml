# A model-written summary of the examples of section 727, not the official text.
"727.2/1":
  en: "Living Wish brings in a creature card from outside, and the game is restarted. That card starts the new game in its player's library."
  ru: "Living Wish вводит карту существа извне, а затем партия начинается заново. Новую партию эта карта начнет в библиотеке своего игрока."
