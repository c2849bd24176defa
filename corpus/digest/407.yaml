# A model-written summary of section 407, not the official text.
"407":
  en: "Ante"
  ru: "Ставка"
"407.1":
  en: "Ante, playing to keep cards, is an optional variation allowed only where law and other rules permit. The Tournament Rules ban it."
  ru: "Игра на ставку, когда карты достаются победителю, необязательна и допустима, лишь если ее не запрещают закон и другие правила. Турнирные правила ее запрещают."
"407.2":
  en: "In an ante game, once the starting player is known and before anyone draws, each player antes a random card of their deck. Anyone may look at the ante, and the winner comes to own all of it."
  ru: "При игре на ставку, когда начинающий известен, но карты еще не взяты, каждый кладет в зону ставки случайную карту своей колоды. Смотреть эти карты могут все, а достаются они победителю."
"407.3":
  en: "Only the few ante cards can move cards in or out of the ante or change ownership. Without ante, they are barred from decks and sideboards and can't be brought in from outside the game."
  ru: "Только немногие карты для игры на ставку могут менять состав ставки или владельца карты. Без ставки их нельзя класть в основную и дополнительную колоды и вводить в партию извне."
"407.4":
  en: "Anteing moves an object from wherever it is to the ante zone, and only its owner can do it."
  ru: "Поставить объект — значит переместить его из любой зоны в зону ставки; сделать это может только его владелец."
