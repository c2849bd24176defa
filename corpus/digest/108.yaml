# A model-written summary of section 108, not the official text.
"108":
  en: "Cards"
  ru: "Карты"
"108.2":
  en: "The word \"card\" covers only Magic cards and the objects they represent."
  ru: "Слово «карта» относится только к картам Magic и представленным ими объектам."
"108.2a":
  en: "Decks are made of traditional, standard-sized cards. Nontraditional ones, which may be larger or have other backs, never go in a deck, though some formats use them in supplementary decks."
  ru: "Колоды состоят из традиционных карт обычного размера. Нетрадиционные, которые бывают крупнее или с другой рубашкой, в колоду не кладут, но в некоторых форматах они идут во вспомогательные колоды."
