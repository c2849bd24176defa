# A model-written summary of section 905, not the official text.
"905":
  en: "Conspiracy Draft"
  ru: "Драфт с заговорами"
"905.1":
  en: "In Conspiracy Draft, players draft their decks, by default from boosters of the Conspiracy sets, and then play a multiplayer game."
  ru: "В драфте с заговорами игроки набирают колоды из бустеров, по умолчанию выпусков Conspiracy, а затем играют многопользовательскую партию."
"905.1a":
  en: "A draft usually has three rounds, with one booster per player in each. Players take one card at a time, face down, and pass the rest on until none are left."
  ru: "В драфте обычно три раунда, в каждом игрок открывает по бустеру. Из бустера берут по одной карте рубашкой вверх и передают остаток дальше, пока карты не кончатся."
