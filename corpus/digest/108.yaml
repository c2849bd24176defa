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
"108.2b":
  en: "A token is never a card, even when a card-shaped insert stands for it."
  ru: "Фишка не бывает картой, даже если ее обозначает вкладыш размером с карту."
"108.3":
  en: "A card's owner is whoever started with it in their deck or the command zone, or brought it in from outside. Whose property it is matters only for ante."
  ru: "Владелец карты — тот, кто начал с ней партию в колоде или зоне командования либо ввел ее извне. Чья это собственность, важно только при игре на ставку."
"108.3a":
  en: "With a single planar deck in Planechase, every card of it counts as owned by the planar controller."
  ru: "В Погоне по мирам с единой колодой миров владельцем всех ее карт считается контролирующий миры игрок."
"108.3b":
  en: "For effects that fetch your cards from outside the game: a card involved in some game is owned as 108.3 says, a sideboard card by whoever started with it in their sideboard, and any other by the person whose property it is."
  ru: "Для эффектов, которые берут ваши карты извне игры: владельца карты, участвующей в какой-либо партии, определяют по 108.3, картой из дополнительной колоды владеет начавший с ней партию, а любой другой — ее собственник."
"108.4":
  en: "A card has a controller only while it is a permanent or a spell."
  ru: "Карту кто-то контролирует, только пока она перманент или заклинание."
"108.4a":
  en: "Where a card has no controller, its owner is used in that role."
  ru: "Если карту никто не контролирует, вместо контролирующего игрока берут ее владельца."
"108.5":
  en: "The command zone is the only zone where a nontraditional card can start. Dungeons aside, no effect can bring one in from outside the game."
  ru: "Начать партию нетрадиционная карта может лишь в зоне командования. Ввести такую карту извне игры эффект не может, если только это не подземелье."
"108.6":
  en: "Section 2 describes the parts of a card."
  ru: "Части карты описаны в главе 2."
