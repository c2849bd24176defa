# A model-written summary of section 404, not the official text.
"404":
  en: "Graveyard"
  ru: "Кладбище"
"404.1":
  en: "The graveyard is a player's discard pile, empty at first. Their countered, discarded, destroyed and sacrificed cards and resolved instants and sorceries go on top."
  ru: "Кладбище — стопка сброса игрока, поначалу пустая. Сверху на нее кладут его отмененные, сброшенные, уничтоженные и пожертвованные карты, а также разрешившиеся мгновенные заклинания и волшебство."
