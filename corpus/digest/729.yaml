# A model-written summary of section 729, not the official text.
"729":
  en: "Subgames"
  ru: "Подыгры"
"729.1":
  en: "Shahrazad has the players play a game within the game."
  ru: "Карта Shahrazad заставляет игроков сыграть партию внутри партии."
