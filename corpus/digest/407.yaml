# A model-written summary of section 407, not the official text.
"407":
  en: "Ante"
  ru: "Ставка"
"407.1":
  en: "Ante, playing to keep cards, is an optional variation allowed only where law and other rules permit. The Tournament Rules ban it."
  ru: "Игра на ставку, когда карты достаются победителю, необязательна и допустима, лишь если ее не запрещают закон и другие правила. Турнирные правила ее запрещают."
"407.3":
  en: "Only the few ante cards can move cards in or out of the ante or change ownership. Without ante, they are barred from decks and sideboards and can't be brought in from outside the game."
  ru: "Только немногие карты для игры на ставку могут менять состав ставки или владельца карты. Без ставки их нельзя класть в основную и дополнительную колоды и вводить в партию извне."
