# A model-written summary of section 731, not the official text.
"731":
  en: "Day and Night"
  ru: "День и ночь"
"731.1":
  en: "A game starts as neither day nor night. Once daybound, nightbound or an effect makes it one, it is always exactly one of the two."
  ru: "В начале партии нет ни дня, ни ночи. Как только из-за Дневной или Ночной формы либо эффекта наступит одно из двух, дальше всегда будет либо день, либо ночь."
"731.1a":
  en: "\"Day becomes night\", or the reverse, means that the game loses the one designation and gains the other."
  ru: "«День становится ночью» и наоборот означает, что игра теряет одно обозначение и получает другое."
"731.2":
  en: "The untap step's second action is to check, from the previous turn, whether day or night changes."
  ru: "Вторым действием шага разворота игра проверяет по предыдущему ходу, не должны ли смениться день и ночь."
"731.2a":
  en: "Day turns to night if the last turn's active player cast no spell in it. With shared team turns, nobody on that team may have cast one."
  ru: "День сменяется ночью, если активный игрок прошлого хода не разыграл в нем ни одного заклинания. При общих ходах команды нужно, чтобы их не разыграл никто из той команды."
"731.2b":
  en: "Night turns to day if the last turn's active player cast at least two spells in it. With shared team turns, some one member of that team must have cast that many."
  ru: "Ночь сменяется днем, если активный игрок прошлого хода разыграл в нем хотя бы два заклинания. При общих ходах команды нужно, чтобы столько разыграл кто-то один из той команды."
"731.2c":
  en: "When it is neither day nor night, there is no check and no change."
  ru: "Если нет ни дня, ни ночи, проверки нет и ничего не меняется."
