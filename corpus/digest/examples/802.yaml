# A model-written summary of the examples of section 802, not the official text.
"802.2a/1":
  en: "You attack one player with Runeclaw Bear and another with a mountainwalker. Only the latter player's Mountains matter for blocking it."
  ru: "Вы атакуете одного игрока «Руннолапым Медведем», а другого — существом со Знанием гор. Можно ли заблокировать это существо, зависит только от Гор второго игрока."
