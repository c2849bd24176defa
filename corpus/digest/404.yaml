# A model-written summary of section 404, not the official text.
"404":
  en: "Graveyard"
  ru: "Кладбище"
"404.1":
  en: "The graveyard is a player's discard pile, empty at first. Their countered, discarded, destroyed and sacrificed cards and resolved instants and sorceries go on top."
  ru: "Кладбище — стопка сброса игрока, поначалу пустая. Сверху на нее кладут его отмененные, сброшенные, уничтоженные и пожертвованные карты, а также разрешившиеся мгновенные заклинания и волшебство."
"404.2":
  en: "A graveyard is one face-up pile that anyone may look through at any time. Its order normally can't be changed, though tournament rules may let you reorder your own."
  ru: "Кладбище — одна стопка рубашкой вниз, которую любой игрок может просмотреть когда угодно. Менять порядок карт обычно нельзя, но турнирные правила могут разрешать это на своем кладбище."
"404.3":
  en: "Cards that reach one graveyard together are ordered as their owner likes."
  ru: "Карты, попавшие на одно кладбище одновременно, владелец кладет в любом порядке."
