# A model-written summary of section 108, not the official text.
"108":
  en: "Cards"
  ru: "Карты"
"108.1":
  en: "A card's wording is its Oracle text, which can be looked up in Gatherer."
  ru: "Действующий текст карты — ее текст в Оракле; его можно найти в базе Gatherer."
"108.2":
  en: "The word \"card\" covers only Magic cards and the objects they represent."
  ru: "Слово «карта» относится только к картам Magic и представленным ими объектам."
"108.2a":
  en: "Decks are made of traditional, standard-sized cards. Nontraditional ones, which may be larger or have other backs, never go in a deck, though some formats use them in supplementary decks."
  ru: "Колоды состоят из традиционных карт обычного размера. Нетрадиционные, которые бывают крупнее или с другой рубашкой, в колоду не кладут, но в некоторых форматах они идут во вспомогательные колоды."
"108.3":
  en: "A card's owner is whoever started with it in their deck or the command zone, or brought it in from outside. Whose property it is matters only for ante."
  ru: "Владелец карты — тот, кто начал с ней партию в колоде или зоне командования либо ввел ее извне. Чья это собственность, важно только при игре на ставку."
"108.4":
  en: "A card has a controller only while it is a permanent or a spell."
  ru: "Карту кто-то контролирует, только пока она перманент или заклинание."
